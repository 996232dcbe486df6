/** What a tap on an Invader card offers. */
/** @import {Table} from "/static/shell/table.js" */
/** @import {Fields, Move, Slot} from "./game.js" */
/** @import {MarkView} from "./models.js" */

import { button, choice } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
import { t } from "/static/lib/words.js";
import { badge, TERRAINS } from "./art.js";
import { action, actions, cardButtons } from "./fields.js";
import { choicesOf, sendMove, slotsInUse, slotsOf, stateOf, submitMove } from "./game.js";

const LANDS = ["jungle", "mountain", "sands", "wetland", "coastal"];
const ONE_LAND = t("Skip one land");

/** @param {Table} table @param {string} card @param {Slot} [from] where, if it is in two places */
export function openCard(table, card, from) {
  const now = () => stateOf(table).invaders;
  const slot =
    from ??
    slotsOf(table)
      .reverse()
      .find(([slot]) => now()[slot].includes(card))?.[0] ??
    "discard";
  const { invader_cards } = choicesOf(table);
  const replace = (/** @type {string} */ right) =>
    submitMove(table, { type: "replace_card", card: right, old: card });
  /** @param {string} legend @param {string[]} ids @param {(card: string) => string} label */
  const cards = (legend, ids, label) =>
    h("fieldset.compact", null, h("legend", null, legend), cardButtons(table, ids, replace, label));
  const body = () => {
    const could = now().unnamed[card];
    const pile = now().discard.map((value) => ({ value, label: invader_cards[value].name }));
    const { adversary, events, next_card } = stateOf(table);
    const effects = [slot !== "discard" && marks(table, card), moves(table, card, slot)];
    const right = could
      ? cards(t("Which card is it?"), could, (card) => t("It is {card}", { card }))
      : cards(t("Wrong card? Tap the right one"), next_card.unseen, (card) =>
          t("Replace with {card}", { card }),
        );
    return [
      slot === "discard" &&
        pile.length > 1 &&
        choice(t("In the discard"), pile, card, (other) => openCard(table, other, slot)),
      // In a plain game effects are rare, and a wrong card is the likelier reason to tap.
      could || !(adversary || events) ? [right, effects] : [effects, right],
    ];
  };
  const wanted = () => now()[slot].includes(card);
  table.open({ title: invader_cards[card].name, kind: "wide", body, wanted });
}

/** What effects do to a card. @param {Table} table @param {string} card its id, or "next" */
export function marks(table, card) {
  const { invaders, island, adversary } = stateOf(table);
  /** @type {Partial<MarkView>} */
  const mark = invaders.marks[card] ?? {};
  const { times = 1, held = false, note = "", lasting = false } = mark;
  const terrains = mark.terrains ?? choicesOf(table).invader_cards[card]?.terrains ?? [];
  /** @param {Fields<"mark_card", "card">} change @returns {Move} */
  const command = (change) => ({ type: "mark_card", card, ...change });
  /** @param {string} label @param {boolean} on @param {Fields<"mark_card", "card">} change */
  const toggle = (label, on, change) =>
    action(table, label, command(change), { "aria-pressed": on });
  const lands = LANDS.map((land) => {
    const on = terrains.includes(land);
    const next = LANDS.filter((other) => (other === land ? !on : terrains.includes(other)));
    const flip = () => sendMove(table, command({ terrains: next }));
    return button([badge(land), TERRAINS[land].word], flip, { "aria-pressed": on });
  });
  const calm = mark.escalates === false;
  const exploring = card === "next" || invaders.explore.includes(card);
  const oneLand = note === ONE_LAND;
  return [
    actions(
      t("This turn"),
      toggle(t("Skip it"), times === 0, { times: times === 0 ? 1 : 0 }),
      !island && toggle(ONE_LAND, oneLand, { note: oneLand ? "" : ONE_LAND }),
      toggle(t("Hold it in its slot"), held, { held: !held }),
      toggle(t("Resolve it twice"), times > 1, { times: times > 1 ? 1 : 2 }),
      adversary &&
        (exploring || mark.escalates) &&
        toggle(t("No escalation"), calm, { escalates: calm }),
    ),
    actions(
      t("It matches"),
      lands,
      (mark.terrains || note) && toggle(t("Keep after the slide"), lasting, { lasting: !lasting }),
    ),
    mark.text && h("p.hint", null, t("{name}: {text}", { name: t("Changed"), text: mark.text })),
  ];
}

/** @param {Table} table @param {string} card @param {Slot} from */
function moves(table, card, from) {
  const places = [...slotsInUse(table), ["deck", t("Top of the deck")], ["box", t("Box")]];
  return actions(
    t("Move it to"),
    places
      .filter(([to]) => to !== from)
      .map(([to, label]) => action(table, label, { type: "move_card", card, to })),
  );
}
