// Draws the server's replies. Text only ever enters the page as text nodes, so markup in a report stays text.

import { choicesFor, same } from "./choices.js";

const NEEDS = {
  changed: "Report changed", unresolved: "Unresolved", disputed: "Disputed", flagged: "Flagged", uncertain: "Hedged",
};
const SIGNS = { present: "+", below: "(+)", uncertain: "?", absent: "−", not_mentioned: "" };
const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

export const $ = (id) => document.getElementById(id);
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const spaced = (code) => code.replaceAll("_", " ");
const shade = ({ state, below_threshold }) => (below_threshold ? "below" : state ?? "");
const number = (count) => element("strong", {}, count.toLocaleString("en"));

function element(tag, { state, ...properties }, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  if (state !== undefined) made.dataset.state = state;
  made.append(...children.filter(Boolean));
  return made;
}

function languageName(code) {
  try {
    return LANGUAGES.of(code);
  } catch {
    return code; // a pack's own code, which need not be a language tag
  }
}

export function say(text, failed = false) {
  Object.assign($("message"), { textContent: text, className: failed ? "failed" : "" });
}

export function drawSetup({ blind, release, pack, reviewer, limits, filters, targets }) {
  document.body.classList.toggle("blind", blind);
  $("mode").textContent = blind ? "Blind sample" : "Review";
  $("release").textContent = `${pack} · ${release}`;
  Object.assign($("reviewer"), { value: reviewer, maxLength: limits.reviewer });
  $("note").maxLength = limits.note;
  const words = { target: (name) => targets[name].name, language: languageName };
  for (const [column, names] of Object.entries(filters ?? {})) {
    const word = words[column] ?? ((name) => capital(spaced(name)));
    $(`filter-${column}`).append(...names.map((name) => new Option(word(name), name)));
  }
}

export function drawCounts({ left, urgent, decided }, blind, listing) {
  const parts = blind ? [number(decided), " of ", number(decided + left), " answered"]
    : listing ? [number(left), " decided, with these filters"]
    : [number(urgent), " to look at first  ·  ", number(left), " open  ·  ", number(decided), " decided"];
  $("counts").replaceChildren(...parts);
  Object.assign($("progress"), { hidden: !blind, max: decided + left || 1, value: decided });
}

// `on` holds what the buttons do.
export function drawItem(item, setup, on) {
  $("pair").hidden = !item;
  $("empty").hidden = Boolean(item);
  $("note").disabled = $("skip").disabled = !item?.target;
  $("choices").replaceChildren(...(item?.target ? choiceButtons(item, setup, on) : []));
  if (!item) return drawEmpty(setup);
  const target = setup.targets[item.target];
  $("report-id").textContent = item.report_id;
  $("language").textContent = item.label ? languageName(item.label.language) : "";
  $("target").textContent = target?.name ?? "In quarantine";
  $("definition").textContent = target?.definition ?? `This report was not read, and has no labels: ${spaced(item.quarantine)}.`;
  $("need").textContent = item.decision ? "" : NEEDS[item.need] ?? "";
  $("notices").replaceChildren(...notices(item, on));
  $("targets").replaceChildren(...(item.targets ?? []).map((each) => targetButton(each, item, setup, on)));
  $("machine").hidden = !item.label;
  $("guide").hidden = !setup.blind;
  if (item.label) drawMachine(item, setup.release);
  if (setup.blind) drawGuide(target);
  drawReport(item);
}

function drawEmpty({ blind }) {
  const [title, text] = blind
    ? ["The sample is complete", "Thank you. label-factory evaluate --on blind now measures the labels against your answers."]
    : ["Nothing is left here", "Change the filters to see other pairs. The next run applies the decisions."];
  $("empty-title").textContent = title;
  $("empty-text").textContent = text;
}

const piece = ({ text, marks }) => element("span", { className: marks.join(" ") }, text);

function drawReport({ segments, label }) {
  const report = $("report");
  report.lang = label?.language ?? "";
  report.replaceChildren(...segments.map(piece));
  report.scrollTop = $("side").scrollTop = 0;
  (report.querySelector(".mention") ?? report.querySelector(".aside, .statement"))?.scrollIntoView({ block: "center" });
  $("targets").querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
}

const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? element("code", {}, part) : part));

function drawMachine({ label, votes, steps, segments, decision }, release) {
  $("before").textContent = decision ? `In release ${release}` : "";
  $("label").parentElement.dataset.state = shade(label);
  $("label").textContent = capital(label.words);
  $("figures").textContent = `Tier ${spaced(label.tier)} · weight ${label.weight} · score ${label.score.toFixed(2)}`;
  const none = element("li", { className: "set_aside" }, "No source found anything about this target.");
  $("votes").replaceChildren(...(votes.length ? votes.map((vote, at) => voteCard(vote, at, segments, label)) : [none]));
  $("steps").replaceChildren(...steps.map((step) => element("li", {}, ...withCode(step))));
}

function voteCard(vote, at, segments, label) {
  const places = segments.flatMap((segment, place) => (segment.votes.includes(at) ? [place] : []));
  const spans = () => places.map((place) => $("report").children[place]);
  const point = (pointed) => () => spans().forEach((span) => span.classList.toggle("pointed", pointed));
  const who = vote.section && vote.section !== "body" ? `${vote.who}, ${spaced(vote.section)}` : vote.who;
  return element(
    "li",
    {
      className: `${vote.status} ${places.length ? "placed" : ""}`,
      state: shade(vote),
      onmouseenter: point(true),
      onmouseleave: point(false),
      onclick: () => spans()[0]?.scrollIntoView({ block: "center", behavior: "smooth" }),
    },
    element("div", { className: "voter" }, element("b", {}, who), element("small", {}, vote.origin)),
    vote.quote.length && element("blockquote", { lang: label.language }, ...vote.quote.map(piece)),
    element("p", { className: "muted" }, vote.says),
  );
}

function notices({ decision, outdated, flag, label }, on) {
  const notice = (kind, ...children) => element("p", { className: `notice ${kind}` }, ...children);
  const told = ({ reviewer, words, created }) => [
    element("bdi", {}, reviewer), " decided ", element("strong", {}, words),
    ` on ${new Date(created).toLocaleDateString("en-GB", { dateStyle: "medium" })}.`,
  ];
  const note = (record) => record.note && element("q", {}, record.note);
  const withdraw = element("button", { className: "link", onclick: on.withdraw }, "Withdraw");
  return [
    decision && notice("decided", ...told(decision), withdraw, note(decision)),
    outdated && notice("", "The report has changed since ", ...told(outdated), note(outdated)),
    !decision && label?.tier === "reviewed" && notice("", "The decision in this release has been withdrawn."),
    flag && notice("", `This report is flagged: ${flag}.`),
  ].filter(Boolean);
}

function targetButton(each, item, { targets }, on) {
  const [state, { name }] = [shade(each), targets[each.target]];
  const sign = each.value === null ? SIGNS[state] : `${each.value}`;
  const title = `${name}: ${each.words}${each.decided ? ", decided" : ""}`;
  return element(
    "button",
    { state, title, ariaLabel: title, ariaCurrent: each.target === item.target, onclick: () => on.show(each.target) },
    sign && element("b", {}, sign), name, each.decided && " ✓",
  );
}

function choiceButtons(item, { targets }, on) {
  const shown = item.decision ?? item.label;
  const button = (name, key, properties) => element("button", properties, name, key && element("kbd", {}, capital(key)));
  const choices = choicesFor(targets[item.target]).map(({ name, key, meaning, reading }) => button(name, key, {
    state: shade(reading),
    title: meaning,
    ariaPressed: Boolean(shown && same(shown, reading)),
    onclick: () => on.decide(reading),
  }));
  return shown ? [button(item.decision ? "Keep" : "Accept", "Enter", { id: "accept", onclick: on.accept }), ...choices] : choices;
}

function drawGuide(target) {
  const explained = choicesFor(target).filter(({ meaning }) => meaning);
  $("meanings").replaceChildren(...explained.flatMap(({ name, meaning, reading }) => [
    element("dt", { state: shade(reading) }, name), element("dd", {}, meaning),
  ]));
}
