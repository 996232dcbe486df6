/** @import {Table} from "/static/shell/table.js" */

import { button } from "/static/lib/controls.js";
import { icon } from "/static/lib/icons.js";
import { h } from "/static/lib/render.js";
import { t } from "/static/lib/words.js";
import { go } from "/static/shell/routes.js";
import { travelButton } from "/static/shell/travel.js";
import { art } from "./art.js";
import { openCalculator, openStartCombat } from "./combat/index.js";
import { openCorrect } from "./correct.js";
import { openDayCards } from "./day-cards.js";
import { openStop } from "./ending.js";
import { nameOf, sendMove, stateOf } from "./game.js";
import { takeSpace } from "./pyramid.js";

const ACTION_KEYS = { a: "pray", v: "evolve", b: "buy", r: "recruit", g: "move" };

/** The dock's buttons, each with its key. @param {Table} table */
function moves(table) {
  const { track, day_is_open, combat, likely_attacker } = stateOf(table);
  const attacker = likely_attacker ?? undefined;
  const fight = {
    key: "c",
    label: t("Combat"),
    sign: art("combat"),
    off: !day_is_open || Boolean(combat),
    run: () => openStartCombat(table, { attacker }),
  };
  const card = {
    key: "d",
    label: t("Day card"),
    sign: art("card"),
    off: !day_is_open,
    run: () => openDayCards(table),
  };
  return [
    ...(track === "troops" ? [] : [fight]),
    ...(track === "score" ? [] : [card]),
    {
      key: "k",
      label: t("Calculator"),
      sign: art("sums"),
      off: false,
      run: () => openCalculator(table),
    },
    {
      key: "e",
      label: t("Correct"),
      sign: icon("edit"),
      off: false,
      run: () => openCorrect(table),
    },
  ];
}

/** @param {Table} table */
function next(table) {
  const { next, outcome } = stateOf(table);
  if (outcome)
    return {
      word: t("Story"),
      hint: t("of this game"),
      quiet: false,
      run: () => go(`history/${table.view.game_id}`),
    };
  const run = () => sendMove(table, { type: "advance" });
  if (next.skips) return { word: t("Skip"), hint: next.skips, quiet: true, run };
  return { word: t("Next"), hint: next.label, quiet: Boolean(next.blocked), run };
}

/** A stray tap on the clock must not skip an entry or settle a Combat. @param {Table} table */
export function nextOnClock(table) {
  const { word, hint, quiet, run } = next(table);
  const { combat, outcome, title } = stateOf(table);
  const needsBoard = !outcome && (quiet || Boolean(combat));
  return { word, hint: needsBoard ? title : hint, run, needsBoard };
}

/** @param {Table} table */
function nextButton(table) {
  const { word, hint, quiet, run } = next(table);
  const words = h("span", null, h("b", null, word), " ", h("small", null, hint));
  return button([words, icon("next")], run, {
    title: stateOf(table).title, // so that the tap guard sees another player's Next as new
    class: quiet ? "dock-next k-next" : "dock-next k-next primary",
    "aria-label": hint ? t("{name}: {text}", { name: word, text: hint }) : word,
  });
}

/** @param {Table} table */
const tools = (table) =>
  moves(table).map(({ label, sign, off, run }) => button([sign, label], run, { disabled: off }));

/** @param {Table} table */
export function dock(table) {
  return h(
    "div.dock-buttons.k-dock",
    null,
    h("div", null, tools(table)),
    h("div", null, travelButton(table, "undo"), travelButton(table, "redo"), nextButton(table)),
  );
}

/** A seat's page has no dock, so the dock's buttons stand on the page. @param {Table} table */
export function seatMoves(table) {
  const { current } = stateOf(table);
  const mine = !next(table).quiet && (!current || current === table.seat);
  return h(
    "div.dock-buttons.k-dock.k-inline",
    null,
    mine && h("div", null, nextButton(table)),
    h("div", null, tools(table)),
  );
}

/** @param {Table} table */
export function shortcuts(table) {
  const actions = Object.entries(ACTION_KEYS).map(([key, kind]) => ({
    key,
    label: nameOf(table, kind),
    run: () => takeSpace(table, kind),
  }));
  return [
    { key: "n", label: t("Next"), run: next(table).run },
    ...(stateOf(table).track === "score" ? [] : actions),
    ...moves(table).filter(({ off }) => !off),
    { key: "w", label: t("Stop the game here"), run: () => openStop(table) },
  ];
}
