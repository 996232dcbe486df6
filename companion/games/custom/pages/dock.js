/** @import {Table} from "/static/shell/table.js" */
import { button } from "/static/lib/controls.js";
import { icon } from "/static/lib/icons.js";
import { h } from "/static/lib/render.js";
import { t } from "/static/lib/words.js";
import { go } from "/static/shell/routes.js";
import { travelButton } from "/static/shell/travel.js";
import { openCorrect, openOrder } from "./correct.js";
import { openEnding } from "./ending.js";
import { playerOf, sendMove, stateOf } from "./game.js";

/** What the dock, the menu and the keys offer beside Next. @param {Table} table */
export function tools(table) {
  const { players, phases, outcome } = stateOf(table);
  const ordered = players.length > 1 && phases.some((it) => it.has_turns) && !outcome;
  const order = { key: "o", label: t("Turn order"), icon: "seat", run: () => openOrder(table) };
  return [
    ...(ordered ? [order] : []),
    { key: "e", label: t("Correct"), icon: "edit", run: () => openCorrect(table) },
    {
      key: "w",
      label: outcome ? t("Result") : t("End game"),
      icon: "flag",
      run: () => openEnding(table),
    },
  ];
}

/** @param {Table} table */
export function next(table) {
  const { outcome, next_label, can_pass } = stateOf(table);
  const story = () => go(`history/${table.view.game_id}`);
  if (outcome) return { word: t("Story"), hint: t("of this game"), run: story };
  return {
    word: t("Next"),
    hint: next_label,
    run: () => sendMove(table, { type: "advance" }),
    other: can_pass ? { label: t("Pass"), run: () => pass(table) } : undefined,
  };
}

/** @param {Table} table */
const pass = (table) => sendMove(table, { type: "pass" });

/** Pass, where the phase has it, and Next. @param {Table} table */
function turnButtons(table) {
  const { title, can_pass, current } = stateOf(table);
  const { word, hint, run } = next(table);
  const name = playerOf(table, current)?.name ?? "";
  const words = h("span", null, h("b", null, word), " ", h("small", null, hint));
  return [
    can_pass &&
      button(t("Pass"), () => pass(table), {
        class: "c-pass",
        "aria-label": t("{action}: {name}", { action: t("Pass"), name }),
      }),
    button([words, icon("next")], run, {
      title, // so that the tap guard sees another player's Next as new
      class: "dock-next c-next primary",
      "aria-label": t("{action}: {name}", { action: word, name: hint }),
    }),
  ];
}

/** @param {Table} table */
export function dock(table) {
  const buttons = tools(table).map((it) =>
    button([icon(it.icon), it.label], it.run, { key: it.key }),
  );
  const big = button([icon("timer"), t("Clock")], () => go("clock"));
  return h(
    "div.dock-buttons.c-dock",
    null,
    h("div", null, !stateOf(table).outcome && big, buttons),
    h("div", null, travelButton(table, "undo"), travelButton(table, "redo"), turnButtons(table)),
  );
}

/** A seat's page has no dock, so the player in turn gets these on the page. @param {Table} table */
export function seatMoves(table) {
  const { current, outcome } = stateOf(table);
  const mine = current ? current === table.seat : !table.view.by_ready && !outcome;
  return mine && h("div.dock-buttons.c-dock.c-inline", null, h("div", null, turnButtons(table)));
}

/** @param {Table} table */
export function shortcuts(table) {
  return [
    { key: "n", label: t("Next"), run: next(table).run },
    ...(stateOf(table).can_pass ? [{ key: "x", label: t("Pass"), run: () => pass(table) }] : []),
    ...tools(table),
  ];
}
