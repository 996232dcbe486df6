/** The parts of a panel, as the TV draws them. */
/** @import {Card, Meter, OneCard, Panel, Side} from "../models.js" */
import { face } from "../lib/controls.js";
import { h } from "../lib/render.js";
import { t, tn } from "../lib/words.js";

const MOST_PIPS = 30;
const MOST_NOTES = 6;
const MOST_ROWS = 6; // of scores
const LONG_QUESTION = 120; // characters, with its answers: such a one is set smaller
const WIDE = 0.25; // of the screen: such a card has room for a shape beside its word
const LEAD_WEIGHT = 1.5; // how much wider the most important card is

/** @param {Panel} panel */
export function heading(panel) {
  const { stamp, headline, detail, prompt, players } = withoutRepeat(panel);
  return h(
    "div",
    null,
    h("p.label", null, stamp),
    h("h1", { style: { "--letters": headline.length || 1 } }, isolated(headline, players)),
    (!prompt || (detail && detail !== prompt)) && h("p.detail", null, isolated(detail, players)),
    prompt && h("p.prompt", null, isolated(prompt, players)),
  );
}

/** A prompt that repeats the start of a headline like "Explore, then Slow Powers" replaces it.
 * @param {Panel} panel @returns {Panel} */
function withoutRepeat(panel) {
  const { headline, short_headline: first, detail, prompt, scores } = panel;
  if (scores || !headline.startsWith(`${first}, `) || !prompt?.includes(first)) return panel;
  const then = headline.slice(`${first}, `.length);
  return { ...panel, headline: prompt, prompt: then, detail: detail === prompt ? "" : detail };
}

/**
 * Why a scan was refused, and the oldest open question with its numbered answers.
 * @param {Pick<Panel, "question" | "refusal">} overlay @param {Panel["players"]} players
 */
export function asked({ question, refusal }, players) {
  if (!question && !refusal) return null;
  const { text = "", answers = [], more = 0 } = question ?? {};
  const letters = [refusal, text, ...answers].join("").length;
  const waiting = tn(more, "{n} more question waits", "{n} more questions wait");
  return h(
    "section.asked",
    { role: "status", "aria-label": t("Question"), class: letters > LONG_QUESTION && "long" },
    refusal && h("p.refusal", null, isolated(refusal, players)),
    text !== refusal && text && h("h2", null, isolated(text, players)),
    answers.length > 0 &&
      h(
        "ol",
        null,
        answers.map((answer, index) =>
          h("li", null, h("b", null, index + 1), h("span", null, isolated(answer, players))),
        ),
      ),
    more > 0 && h("p.more", null, waiting),
  );
}

/**
 * Each name in an element of its own: in plain text, right-to-left names swap places.
 * @param {string} text @param {Panel["players"]} players
 */
function isolated(text, players) {
  const names = players
    .filter(({ name }) => /[^ -~]/.test(name))
    .map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .sort((one, other) => other.length - one.length);
  if (!names.length) return text;
  const parts = text.split(new RegExp(`(${names.join("|")})`));
  return parts.map((part, index) => (index % 2 ? h("bdi", null, part) : part));
}

/** @param {Panel} panel */
export function board({ cards, cards_now, sides, meters, scores, notes = [] }) {
  const shown = cards_now.length ? cards_now : cards;
  return [
    shown.length > 0 && places(shown),
    notes.length > 0 && noteList(notes),
    sides.length > 0 && h("div.sides", null, sides.map(side)),
    scores
      ? scoreList(meters)
      : h(
          "div.meters",
          { class: !shown.length && meters.length > 0 && "no-cards" },
          meters.map(meter),
        ),
  ];
}

/** @param {string[]} notes */
function noteList(notes) {
  const fit = notes.length > MOST_NOTES ? MOST_NOTES - 1 : MOST_NOTES;
  const lines = notes.slice(0, fit);
  if (notes.length > fit)
    lines.push(tn(notes.length - fit, "{n} more on the tablet", "{n} more on the tablet"));
  return h(
    "ul.notes",
    { class: lines.length > 2 && "many", "aria-label": t("In force") },
    lines.map((line) => h("li", null, line)),
  );
}

/** @param {Card[]} all the most important first */
function places(all) {
  const sized = all.map((place, index) => {
    const cards = place.each.length ? place.each : [place];
    const weight = index ? 1 : LEAD_WEIGHT;
    return { place, cards, weight, share: weight * cards.length, lead: !index };
  });
  const detailed = all.some(({ detail }) => detail);
  const shares = sized.reduce((sum, { share }) => sum + share, 0);
  sized.sort((one, other) => one.place.position - other.place.position);
  return h(
    "div.cards",
    { style: { "--shares": shares } },
    sized.map(({ place: { label, detail }, cards, weight, share, lead }) =>
      h(
        "section.place",
        {
          key: label,
          "aria-label": label,
          class: `${lead ? "lead" : ""} ${weight / shares >= WIDE ? "wide" : ""}`,
          style: { "--weight": weight, "--share": share },
        },
        h("h2.label", null, label),
        h("div.pile", null, cards.map(card)),
        detailed && h("p.place-detail", null, detail),
      ),
    ),
  );
}

/** @param {OneCard} card */
function card({ faces, note }) {
  return h(
    "div.card",
    { style: { "--faces": faces.length || 1 } },
    h("div.faces", { class: !faces.length && "empty" }, faces.map(face)),
    h("p", null, note),
  );
}

/** @param {Side} side */
function side({ role, name, colour, status, won, cards: [main, ...more], figures, note }) {
  return h(
    "section.side",
    { key: role, "aria-label": role, class: won && "won", style: { "--accent": colour } },
    h(
      "div",
      null,
      h("div.side-row", null, h("p.label", null, role), h("p.status", null, status)),
      h("h2.name", null, h("bdi", null, name)),
    ),
    h("p.played", null, main && h("b", null, main), more.join(", ")),
    h(
      "div.side-row",
      null,
      figures.map(([word, value]) => h("p", null, h("b", null, value), ` ${word}`)),
      h("p", null, note),
    ),
  );
}

/** @param {Meter} it */
function meter(it) {
  return h(
    "section.meter",
    { "aria-label": it.label, style: { "--accent": it.colour } },
    h("h2.label", null, it.label),
    count(it),
    pips(it),
    h("p", null, it.note),
  );
}

/** @param {Meter[]} meters */
function scoreList(meters) {
  const many = meters.length > MOST_ROWS;
  const style = { "--rows": Math.ceil(meters.length / (many ? 2 : 1)) };
  return h("div.scores", { class: many && "many", style }, meters.map(score));
}

/** @param {Meter} it */
function score(it) {
  return h(
    "section.score",
    { "aria-label": it.label, style: { "--accent": it.colour } },
    h("h2.name", null, h("bdi", null, it.label)),
    pips(it),
    count(it),
    h("p.note", null, it.note),
  );
}

/** @param {Meter} meter */
function count({ value, maximum }) {
  return h("p.count", null, h("b", null, value), maximum !== 0 && ` / ${maximum}`);
}

/** @param {Meter} meter */
function pips({ value, maximum }) {
  const length = Math.min(maximum, MOST_PIPS);
  const each = Array.from({ length }, (_, index) =>
    h("i", { class: index < (value / maximum) * length && "full" }),
  );
  return h("div.pips", null, each);
}
