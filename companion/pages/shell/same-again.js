/** Repeating the last set-up. */
/** @import {SetUp} from "../models.js" */
/** @import {Table} from "./table.js" */
import { Fetched } from "../history/fetched.js";
import { challenge } from "../history/words.js";
import { newId } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { icon } from "../lib/icons.js";
import { h } from "../lib/render.js";
import { t, tn } from "../lib/words.js";
import { startGame } from "./new-game.js";

/** @type {Fetched<SetUp>} */
const remembered = new Fetched();

/** What the table remembers of a game's set-up. @param {Table} table @param {string} game */
export const setUpOf = (table, game) => remembered.get(table, `/api/set-up/${game}`);

/** The button for when the game on the table has ended. @param {Table} table */
export function sameAgain(table) {
  const start = async () => {
    const id = `again-${table.view.game_id}-${table.view.revision}`; // two taps start one game
    const setUp = await table.call("GET", `/api/set-up/${table.view.game}`);
    if (setUp?.last) startGame(table, { ...setUp.last.options, id });
  };
  return button([icon("redo"), t("Same again")], start, { class: "again live-only" });
}

/** The button of the new-game page, which says what it would repeat. @param {Table} table @param {string} game */
export function lastSetUp(table, game) {
  const last = setUpOf(table, game)?.last;
  if (!last) return null;
  const known = last.row.parts.map(({ name, role }) => role || name).filter(Boolean);
  const words = [
    tn(last.row.players, "{n} player", "{n} players"),
    known.join(", "),
    challenge(last.row),
  ];
  return button(
    [
      icon("redo"),
      h("b", null, t("Same again")),
      " ",
      h("span.hint", null, words.filter(Boolean).join(" · ")),
    ],
    () => startGame(table, { ...last.options, id: newId() }),
    { class: "same-again" },
  );
}
