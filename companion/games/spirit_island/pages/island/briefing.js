/** Beside the map, in words: what is coming, what Next will do, and what it has just done. */

import { button } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
/** @import {Child} from "/static/lib/render.js" */
/** @import {Table} from "/static/shell/table.js" */
/** @import {Choice, Event, Happening, Outlook, Preview} from "../models.js" */
import { t, tn } from "/static/lib/words.js";
import { byHandList } from "../by-hand.js";
import { todoList } from "../checklist.js";
import { sendMove, stateOf } from "../game.js";
import { takenChoices } from "../taken.js";
import { endWarning } from "./end-ahead.js";
import { openLand } from "./land.js";
import { islandState } from "./state.js";

/** The "now" column, around the board's own `list`. @param {Table} table @param {Child} list */
export function briefing(table, list) {
  const { phase, todo } = stateOf(table);
  // Fast Powers are the time to Defend, so the forecast comes before lines that only teach.
  const forecastFirst = phase === "fast" && todo.every(({ teaching }) => teaching);
  const parts = () => (forecastFirst ? [ahead(table), list] : [list, ahead(table)]);
  return [justDone(table), stepInHand(table) ?? parts()];
}

/** @param {Table} table */
function ahead(table) {
  const { island, phase } = islandState(table);
  return h(
    "div.briefing",
    null,
    phase === "setup" && unplaced(table),
    island.preview && preview(table, island.preview),
    !island.preview && phase !== "setup" && forecast(table),
    !island.carried_out?.fresh && lastStep(table),
  );
}

/** What has just happened on the map, to be copied to the real board. @param {Table} table */
function justDone(table) {
  const { island } = islandState(table);
  const inHand = island.preview && nextCarriesOut(table);
  const last = island.carried_out?.fresh && !inHand && lastStep(table);
  return [takenChoices(table), last && h("div.briefing.just-done", null, last)];
}

/** Says that Next goes through several steps, and offers to take one. @param {Table} table */
function carryOn(table) {
  const { carry_on } = islandState(table).island;
  if (!carry_on || carry_on.steps.includes("time_passes")) return null;
  return h(
    "p.carry-on",
    null,
    h("span", null, t("Next carries out {steps}.", { steps: carry_on.label })),
    button(t("One step only"), () => sendMove(table, { type: "advance" }), { class: "live-only" }),
  );
}

/** The seats whose starting Presence is not on the map. @param {Table} table */
function unplaced(table) {
  const names = islandState(table).island.without_presence;
  const text = t("Tap a land to add the starting Presence of {names}.", {
    names: names.join(", "),
  });
  return names.length > 0 && h("p", null, text);
}

/** How the table's screen is laid out around the map. @param {Table} table */
export function boardClass(table) {
  const { island, phase, step, outcome } = islandState(table);
  const briefed = !outcome && (island.preview || (phase !== "setup" && step !== "explore"));
  const toFollow = step === "explore" && island.carried_out?.fresh && island.carried_out.in_passing;
  const choosing = toFollow || (nextCarriesOut(table) && island.preview?.choices.length);
  return ["with-map", briefed && "briefed", choosing && "choosing"].filter(Boolean).join(" ");
}

/** @param {Table} table */
function nextCarriesOut(table) {
  const { phase, step } = islandState(table);
  return phase === "invader" && !(step === "explore" && stateOf(table).invaders.to_draw);
}

/** A step that Next will carry out: its preview comes first, and the automatic rules are folded.
 * @param {Table} table */
export function stepInHand(table) {
  const { island } = islandState(table);
  const { invaders } = stateOf(table);
  // The board draws an offered ending above this.
  const todo = stateOf(table).todo.filter(({ ending }) => !ending);
  if (!island.preview || !nextCarriesOut(table)) return null;
  const urgent = todo.filter(
    ({ handled, kind, command, cards }) =>
      handled === "by_hand" ||
      kind === "escalation" ||
      command ||
      cards.some((id) => id in invaders.unnamed),
  );
  const rest = todo.filter((item) => !urgent.includes(item));
  const rules = urgent.length > 0 && todoList(table, urgent);
  const stopsEarly = island.preview.certain || island.preview.flips;
  const later = island.forecast.happenings.filter(
    ({ slot }) => slot !== stateOf(table).step && island.carry_on?.steps.includes(slot),
  );
  return [
    h(
      "div.briefing",
      null,
      preview(table, island.preview, rules),
      // The preview stops at a certain ending and at the Blight card's flip, so show the rest.
      stopsEarly && forecast(table),
      later.length > 0 && [h("h2.label", null, t("And then")), landList(table, later)],
      !stopsEarly && carryOn(table),
      lastStep(table),
    ),
    rest.length > 0 &&
      h(
        "details.applied",
        null,
        h("summary", null, t("Rules applied for you")),
        todoList(table, rest),
      ),
  ];
}

/** @param {Outlook} outlook @param {boolean} [toFlip] the sums stop at the Blight card's flip */
function total({ happenings, blight, flips, fear }, toFlip) {
  const dahan = happenings.reduce((sum, { dahan_lost }) => sum + dahan_lost, 0);
  const sums = [
    blight && t("{blight} Blight", { blight }),
    dahan && tn(dahan, "{n} Dahan lost", "{n} Dahan lost"),
    fear && t("{fear} Fear", { fear }),
  ];
  const text = sums.filter(Boolean).join(", ");
  const flip = flips && h("b", null, " ", t("The Blight card will flip."));
  const sum = toFlip
    ? t("In all: {text}, up to the flip.", { text })
    : t("In all: {text}.", { text });
  return text && h("p.in-all", null, sum, flip);
}

/**
 * The lines land by land, each land with its choices. The other choices come last.
 * @param {Table} table @param {Event[]} lines @param {Choice[]} [choices]
 */
function lineList(table, lines, choices = []) {
  /** @type {{land: string, lines: Event[]}[]} */
  const blocks = [];
  for (const line of lines) {
    const last = blocks.at(-1);
    const [land, text] = [line.land ?? "", line.brief || line.text];
    const follows = last?.land && !line.heading && [last.land, ""].includes(land);
    if (follows) last.lines.push({ ...line, text });
    else blocks.push({ land, lines: [{ ...line, text }] });
  }
  const home = (/** @type {Choice} */ { key }) =>
    blocks.find(({ land }) => land && key.split("/").includes(land));
  const fields = (/** @type {object | undefined} */ block) =>
    choices.filter((it) => home(it) === block).map((it) => choiceField(table, it));
  const items = blocks.map((block) => {
    const said = block.lines.map(({ text, kind, heading }) =>
      h("p", { class: heading ? "card" : kind }, text),
    );
    return h(
      "li",
      null,
      block.land && h("b", null, block.land),
      h("div", null, said, fields(block)),
    );
  });
  return [h("ul.lines", null, items), fields(undefined)];
}

/** @param {Choice} choice */
const isOrder = ({ key }) => key.endsWith("/order");

/** @param {Table} table @param {Preview} step @param {Child} [rules] those to do by hand */
function preview(table, step, rules) {
  return h(
    "section",
    { "aria-label": t("About to happen") },
    h("h2.label", null, t("About to happen")),
    step.choices.filter(isOrder).map((it) => choiceField(table, it)),
    total(step, step.flips),
    endWarning(step),
    rules,
    lineList(
      table,
      step.lines,
      step.choices.filter((it) => !isOrder(it)),
    ),
  );
}

/** @param {Table} table @param {Choice} choice */
function choiceField(table, choice) {
  const { key, question, answers, chosen } = choice;
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = async ({ target }) => {
    if (!(await sendMove(table, { type: "choose", key, answer: target.value })))
      target.value = chosen;
  };
  // The answers to the order change with the order, so none of them stays the suggestion.
  const suggests = !isOrder(choice);
  const options = answers.map(({ id, label }, index) =>
    h("option", { key: id, value: id }, label, suggests && !index && ` · ${t("suggested")}`),
  );
  const select = h("select", { value: chosen, onchange }, options);
  return h("label.field", { key }, h("span", null, question), select);
}

/** The step that was carried out last, for the real board to catch up with. @param {Table} table */
function lastStep(table) {
  const last = islandState(table).island.carried_out;
  if (!last) return null;
  return h(
    "details",
    { key: `${last.title}/${last.fresh}`, open: last.fresh },
    h("summary", null, t("Last carried out: {title}", { title: last.title })),
    lineList(table, last.lines),
  );
}

/** @param {Happening} happening */
function inShort({ action, text, stopped, blight, defend_needed, dahan_lost }) {
  if (action !== "ravage" || stopped) return text;
  if (!blight)
    return dahan_lost
      ? tn(dahan_lost, "No Blight, {n} Dahan lost.", "No Blight, {n} Dahan lost.")
      : t("No Blight.");
  const harm = { blight, defend: defend_needed };
  return dahan_lost
    ? tn(
        dahan_lost,
        "{blight} Blight (Defend {defend} stops it), {n} Dahan lost.",
        "{blight} Blight (Defend {defend} stops it), {n} Dahan lost.",
        harm,
      )
    : t("{blight} Blight (Defend {defend} stops it).", harm);
}

/** @param {Table} table @param {Happening[]} some */
function landList(table, some) {
  const { uncertain } = islandState(table).island;
  const items = some.map((it, index) => {
    const name = uncertain.includes(it.land) ? `${it.land}?` : it.land;
    const words = [h("b", null, name), " ", h("span", null, inShort(it))];
    return h(
      "li",
      { key: `${it.land}/${index}`, class: it.blight && "threatened" },
      button(words, () => openLand(table, it.land), { class: it.blight && "harm" }),
    );
  });
  return some.length ? h("ul.outlook", null, items) : h("p.hint", null, t("Nothing."));
}

/** @param {Table} table */
function forecast(table) {
  const { island, step } = islandState(table);
  const { happenings, next_turn } = island.forecast;
  if (step === "explore") return null;

  const builds = happenings.filter(({ action }) => action === "build");
  const towns = happenings.filter(({ action, adds }) => action === "ravage" && adds.length);
  const ravages = happenings.filter((it) => ![...builds, ...towns].includes(it));
  const lands = (/** @type {Happening[]} */ some) => ({
    lands: some.map(({ land }) => land).join(", "),
  });
  return h(
    "section",
    { "aria-label": t("Forecast") },
    carryOn(table),
    h("h2.label", null, next_turn ? t("Next turn's Ravage") : t("Coming Ravage")),
    !island.preview?.certain && [total(island.forecast), endWarning(island.forecast)],
    landList(table, ravages),
    towns.length > 0 && h("p", null, t("+1 Town in {lands}.", lands(towns))),
    h("h2.label", null, next_turn ? t("Next turn's Build") : t("Coming Build")),
    landList(table, builds),
    byHandList(island.forecast.by_hand),
  );
}
