/** What can be done with a whole game. */
/** @import {Table} from "../shell/table.js" */
/** @import {Row} from "../models.js" */
import { newId } from "../lib/api.js";
import { field, form, submitButton } from "../lib/controls.js";
import { h } from "../lib/render.js";
import { t } from "../lib/words.js";
import { question } from "../shell/question.js";
import { go } from "../shell/routes.js";
import { roleFields } from "./roles.js";
import { day } from "./words.js";

/** Puts the game on the table aside, after asking. @param {Table} table */
export async function putAside(table) {
  const id = table.view.game_id;
  const text = t(
    "It leaves every screen and its timer stops. Resume it from History, another evening.",
  );
  if (!(await question(table, text, { title: t("Put this game aside?"), yes: t("Put it aside") })))
    return;
  if (await table.call("POST", `/api/games/${id}/aside`, { id: newId() })) go("history");
}

/** @param {Table} table @param {Row} row */
export async function resume(table, row) {
  const { game_name, over } = table.view;
  if (game_name && !over) {
    const text = t(
      "The game of {game} on the table is not finished. It is put aside, and can be resumed too.",
      { game: game_name },
    );
    if (!(await question(table, text, { title: t("Change games?"), yes: t("Change games") })))
      return;
  }
  if (await table.call("POST", `/api/games/${row.id}/resume`, { id: newId() })) go("");
}

/** @param {Table} table @param {Row} row */
export async function remove(table, row) {
  const which = { game: row.game_name, day: day(row) };
  const text = row.current
    ? t(
        "{game}, {day}, is deleted with all its moves. It is on the table, and leaves every screen. Undo cannot bring it back.",
        which,
      )
    : t("{game}, {day}, is deleted with all its moves. Undo cannot bring it back.", which);
  if (!(await question(table, text, { title: t("Delete this game?"), yes: t("Delete it") })))
    return;
  go("history");
  await table.call("DELETE", `/api/games/${row.id}`);
}

/** `openPlayers` for the game on the table. @param {Table} table */
export async function openPlayersAtTable(table) {
  const story = await table.call("GET", `/api/games/${table.view.game_id}/story`);
  if (story) openPlayers(table, story.row);
}

/** The players' names, and what they played as. @param {Table} table @param {Row} row */
export function openPlayers(table, row) {
  const { cast } = table.catalog[row.game];
  const roleOf = (/** @type {Row["parts"][0]} */ { role, role_variant, board }) => ({
    role,
    role_variant,
    board,
  });
  const seats = row.parts.map(roleOf);
  const typed = row.parts.map(({ name }) => name);
  /** Sends only the seats that differ, to keep another screen's changes.
   * @param {string} what @param {unknown[]} now @param {unknown[]} before */
  const put = async (what, now, before) => {
    const changed = row.parts
      .map(({ seat }, n) => [seat, now[n]])
      .filter((_, n) => JSON.stringify(now[n]) !== JSON.stringify(before[n]));
    const body = { [what]: Object.fromEntries(changed) };
    return !changed.length || table.call("PUT", `/api/games/${row.id}/${what}`, body);
  };
  const save = async () => {
    const names = row.parts.map(({ name }) => name);
    if ((await put("roles", seats, row.parts.map(roleOf))) && (await put("names", typed, names)))
      table.close();
  };
  const fields = () =>
    row.parts.map((_, n) => {
      const label = t("Player {n}", { n: n + 1 });
      /** @param {{target: HTMLInputElement}} event */
      const oninput = ({ target }) => {
        typed[n] = target.value;
      };
      const name = field(label, h("input", { value: typed[n], maxlength: 40, oninput }));
      if (!cast.role) return name;
      const group = { role: "group", "aria-label": t("Seat {n}", { n: n + 1 }) };
      return h("div.stack.role-seat", group, name, roleFields(cast, seats, n, table.redraw));
    });
  table.open({
    title: t("Who played?"),
    body: () => form(save, fields(), submitButton(cast.role ? t("Save") : t("Save names"))),
  });
}
