// What a reviewer can say of a target, and the key for each.

const choice = (key, name, meaning, state, more = {}) => (
  { key, name, meaning, reading: { state, below_threshold: false, value: null, ...more } }
);

const FOUND = [
  choice("p", "Present", "Stated, and it meets the definition.", "present"),
  choice("b", "Below threshold", "Stated, but milder or smaller than the definition.", "present", { below_threshold: true }),
];
const OTHERS = [
  choice("u", "Uncertain", "Left open: possible, suspected, not excluded.", "uncertain"),
  choice("a", "Absent", "Denied, resolved, or the structure is called normal.", "absent"),
  choice("n", "Not mentioned", "Nothing is said, or only in the history, the question, or of the other side.", "not_mentioned"),
];

export function choicesFor({ scale }) {
  if (!scale) return [...FOUND, ...OTHERS];
  const grades = Array.from({ length: scale[1] - scale[0] + 1 }, (_, step) => scale[0] + step);
  const graded = (value) => choice(/^\d$/.test(value) ? `${value}` : "", `Grade ${value}`, "", "present", { value });
  return [...grades.map(graded), ...OTHERS];
}

export const readingOf = ({ state, below_threshold, value }) => ({ state, below_threshold, value });

export const same = (one, other) => JSON.stringify(readingOf(one)) === JSON.stringify(readingOf(other));

// On a Greek or Cyrillic keyboard a key types another letter, so its place counts instead.
export function keyOf({ key, code }) {
  const foreign = key.length === 1 && key > "\x7f";
  return (foreign ? code.replace(/^(Key|Digit)/, "") : key).toLowerCase();
}
