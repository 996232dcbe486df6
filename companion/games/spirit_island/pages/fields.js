/** The parts that the forms and the menus of effects share. */
/** @import {Child, Props} from "/static/lib/render.js" */

import { button, field } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
/** @import {Table} from "/static/shell/table.js" */
/** @import {Move} from "./game.js" */
/** @import {Named} from "./models.js" */
import { t } from "/static/lib/words.js";
import { invaderCard } from "./art.js";
import { choicesOf, submitMove } from "./game.js";

/** @param {string} label @param {Named[]} options @param {string} value @param {(id: string) => void} change */
export function select(label, options, value, change) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => change(target.value);
  const items = options.map(({ id, name }) => h("option", { key: id, value: id }, name));
  return field(label, h("select", { value, onchange, "aria-label": label }, items));
}

/** A titled row of buttons. @param {string} legend @param {...Child} buttons */
export function actions(legend, ...buttons) {
  return h("fieldset", null, h("legend", null, legend), h("div.actions", null, buttons));
}

/** A button that sends its command and closes the dialog.
 * @param {Table} table @param {Child} label @param {Move} command @param {Props} [props] */
export function action(table, label, command, props) {
  return button(label, () => submitMove(table, command), props);
}

/** @param {Table} table @param {string[]} ids @param {(id: string) => unknown} pick @param {(card: string) => string} label */
export function cardButtons(table, ids, pick, label) {
  const buttons = ids.map((id) => {
    const card = choicesOf(table).invader_cards[id];
    const props = { key: id, class: "card-button", "aria-label": label(card.name) };
    return button(invaderCard(card), () => pick(id), props);
  });
  return h("div.card-row", { class: ids.length > 5 && "many" }, buttons);
}

/** @param {string} card its name */
export const revealLabel = (card) => t("Reveal {card}", { card });

/** "+1" or "−1". @param {number} number */
export function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}
