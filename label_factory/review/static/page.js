// What each key and button does.

import { choicesFor, keyOf, readingOf, same } from "./choices.js";
import { Refusal, ask } from "./server.js";
import { $, drawCounts, drawItem, drawSetup, say } from "./view.js";

const COLUMNS = ["target", "language", "tier", "state"];
const decided = []; // this tab's decisions, for undoing
let setup;
let item = null;
let rank = 0; // our place in the queue
let browsing = false; // the pair was looked up, and deciding it does not move on
let busy = false;
let refilter = false; // a filter changed during an action

const filters = () => Object.fromEntries(COLUMNS.map((column) => [column, $(`filter-${column}`).value]));
const pairOf = ({ report_id, target }) => ({ report_id, target });
const named = ({ report_id, target }) => `${setup.targets[target].name} in ${report_id}`;

// One action at a time. A key pressed meanwhile is dropped, since it would decide a pair that nobody has seen.
const action = (work) => async (...values) => {
  if (busy) return;
  document.body.ariaBusy = busy = true;
  try {
    await work(...values);
  } catch (error) {
    say(error instanceof Refusal ? error.message : "The page failed. Reload it.", true);
    if (!(error instanceof Refusal)) throw error;
  } finally {
    document.body.ariaBusy = busy = false;
    if (refilter) {
      refilter = false;
      on.filter();
    }
  }
};

function draw(reply, lookedUp) {
  [item, browsing] = [reply.item, lookedUp];
  $("note").value = "";
  $("back").hidden = !browsing;
  $("undo").disabled = !decided.length;
  drawCounts(reply.counts, setup.blind, filters().tier === "reviewed");
  drawItem(item, setup, on);
  document.activeElement.blur();
  $("report").focus({ preventScroll: true }); // so that the arrow and page keys scroll it
}

async function next(start) {
  const reply = await ask("next", { ...filters(), start });
  rank = reply.rank ?? 0;
  draw(reply, false);
}

async function look(pair, lookedUp = true) {
  if (setup.blind) return next(0);
  draw(await ask("look", { ...pairOf(pair), filters: filters() }), lookedUp);
}

// If someone else got there first, their decision is shown in place of being overwritten.
async function save(name, pair, more) {
  try {
    return await ask(name, { ...pairOf(pair), reviewer: $("reviewer").value, ...more });
  } catch (error) {
    if (error.stale) {
      const [note, own] = [$("note").value, pair === item];
      await look(pair, browsing || !own);
      if (own && !setup.blind) $("note").value = note;
    }
    throw error;
  }
}

async function decide(reading) {
  if (!$("reviewer").value.trim()) {
    $("reviewer").focus();
    throw new Refusal("Enter your name first. Nothing was saved.");
  }
  const note = $("note").value;
  const { saved } = await save("decide", item, { ...reading, note, seen: item.decision?.id });
  decided.push({ ...pairOf(item), saved, note, rank, browsing });
  const choice = choicesFor(setup.targets[item.target]).find((each) => same(each.reading, reading));
  say(`Saved: ${named(item)}, ${choice?.name.toLowerCase() ?? reading.state}.`);
  await (browsing ? look(item) : next(rank + 1));
}

// Keeping a decision saves nothing, or it would take the place of its reviewer's name and note.
async function accept() {
  if (!item?.label) return;
  if (!item.decision || $("note").value) await decide(readingOf(item.decision ?? item.label));
  else if (!browsing) await next(rank + 1);
}

async function undo() {
  const last = decided.at(-1);
  if (!last) return;
  try {
    await save("undo", last, { seen: last.saved });
  } catch (error) {
    if (error.stale) decided.pop();
    throw error;
  }
  decided.pop();
  rank = last.rank;
  say(`Undone: ${named(last)}.`);
  await look(last, last.browsing);
  $("note").value = last.note;
}

async function withdraw() {
  const { id } = item.decision;
  await save("undo", item, { seen: id });
  const own = decided.findIndex(({ saved }) => saved === id);
  if (own >= 0) decided.splice(own, 1);
  say(`Withdrawn: ${named(item)}.`);
  await look(item, browsing);
}

const moving = (work) => action((...values) => {
  say("");
  return work(...values);
});

const on = {
  decide: action(decide),
  accept: action(accept),
  undo: action(undo),
  withdraw: action(withdraw),
  skip: moving(() => next(browsing ? rank : rank + 1)),
  back: moving(() => browsing && next(rank)),
  show: moving((target) => look({ ...item, target })),
  find: moving(() => $("find").value && look({ report_id: $("find").value, target: filters().target })),
  filter: moving(() => next(0)),
};

function neighbour(step) {
  const names = item?.targets?.map(({ target }) => target);
  if (names) on.show(names.at((names.indexOf(item.target) + step) % names.length));
}

const KEYS = {
  z: on.undo,
  c: () => $("note").focus(),
  d: () => document.documentElement.classList.toggle("dark"),
  "?": () => $("help").showModal(),
};
const SIGHTED_KEYS = {
  enter: on.accept,
  s: on.skip,
  escape: on.back,
  arrowleft: () => neighbour(-1),
  arrowright: () => neighbour(1),
  "/": () => $("find").select(),
};

function pressed(event) {
  const [key, { target }] = [keyOf(event), event];
  if (!setup || $("help").open || event.isComposing) return;
  if (target.matches("input, select")) {
    if (key === "enter" && target === $("find")) on.find();
    else if (key === "escape" || (key === "enter" && target.matches("input"))) target.blur();
    return;
  }
  if (event.altKey || ((event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey))) return;
  if (key === "enter" && target.matches("button")) return;
  const choice = item?.target && choicesFor(setup.targets[item.target]).find((each) => each.key === key);
  const act = choice ? () => on.decide(choice.reading) : KEYS[key] ?? (!setup.blind && SIGHTED_KEYS[key]);
  if (!act) return;
  event.preventDefault();
  if (!event.repeat) act(); // a key that is held down decides one pair
}

document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
document.addEventListener("keydown", pressed);
// A clicked button takes no focus, or Enter would press it again. The second half of a double click decides nothing.
document.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
$("choices").addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
for (const [id, act] of Object.entries({ skip: on.skip, undo: on.undo, back: on.back, theme: KEYS.d, "show-help": KEYS["?"] })) {
  $(id).addEventListener("click", () => act());
}
$("help").addEventListener("click", () => $("help").close());
$("filters").addEventListener("change", ({ target }) => {
  target.classList.toggle("set", Boolean(target.value));
  refilter = busy;
  on.filter();
});

action(async () => {
  setup = await ask("setup");
  drawSetup(setup);
  await next(0);
})();
