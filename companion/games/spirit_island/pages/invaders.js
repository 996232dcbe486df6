/** @import {Table} from "/static/shell/table.js" */
/** @import {MarkView} from "./models.js" */
/** @import {Slot} from "./game.js" */

import { button } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
import { t, tn } from "/static/lib/words.js";
import { backOf, invaderCard } from "./art.js";
import { openCard } from "./card-menu.js";
import { lastLook, ravageButton } from "./checklist.js";
import { odds, openDeck } from "./deck-menu.js";
import { action, cardButtons, revealLabel } from "./fields.js";
import { choicesOf, isCrowded, slotsInUse, slotsOf, stateOf, submitMove } from "./game.js";
import { ribbon } from "./ribbon.js";

const WIDTHS = { discard: 0.62, extra_build: 0.9, ravage: 1.6, build: 1, explore: 0.8 };
const CARD_WIDTH = 0.8;

/** @param {Table} table */
export function invaderSlots(table) {
  const slots = slotsInUse(table);
  const widths = slots.map(([slot]) => {
    const cards = slot === "discard" ? 0 : lying(table, slot).length;
    const even = stateOf(table).exploring && slot !== "discard";
    const width =
      even || (slots.length > 4 && ["ravage", "explore"].includes(slot)) ? 1.1 : WIDTHS[slot];
    return `minmax(0, ${Math.max(width, cards * CARD_WIDTH)}fr)`;
  });
  return h(
    "div.invaders.panel",
    { class: slots.length > 4 && "with-extra", style: { "--slots": widths.join(" ") } },
    slots.map(([slot, label]) => slotOf(table, slot, label)),
  );
}

/** The slot's cards as they lie on the real board. @param {Table} table @param {Slot} slot */
function lying(table, slot) {
  const { exploring, invaders } = stateOf(table);
  return exploring?.slots[slot] ?? invaders[slot];
}

/** @param {Table} table @param {Slot} slot @param {string} label */
function slotOf(table, slot, label) {
  const { invaders, step, step_title, next_card, exploring } = stateOf(table);
  const ids = lying(table, slot);
  const cards = (slot === "discard" ? ids.slice(-1) : ids).map((id) => slotCard(table, slot, id));
  const explores = slot === "explore" && (next_card.awaited || exploring);
  const active = explores || (step_title && step === slot);
  const more = ids.length > 0 && invaders.to_draw > 0 && !exploring;
  const to = slotsOf(table).find(([other]) => other === exploring?.slides_to[slot]);
  return h(
    "section.slot",
    { key: slot, class: `${slot} ${active ? "active" : ""}`, "aria-label": label },
    h("h2.label", null, slot === "extra_build" ? t("+ Build") : label),
    h("div.slot-cards", null, cards.length ? cards : slot === "explore" && deck(table)),
    to && h("small.slides-to", null, `← ${to[0] === "extra_build" ? t("+ Build") : to[1]}`),
    slot === "explore" &&
      !to &&
      h(
        "small",
        null,
        more
          ? t("{n} to draw", { n: invaders.to_draw })
          : t("{n} in deck", { n: invaders.deck.length }),
      ),
    slot === "ravage" && isCrowded(table) && ravageButton(table, t("Calculator")),
    slot === "discard" && h("small", null, tn(ids.length, "{n} card", "{n} cards")),
  );
}

/** @param {Table} table @param {Slot} slot @param {string} id */
function slotCard(table, slot, id) {
  const card = choicesOf(table).invader_cards[id];
  const { invaders } = stateOf(table);
  const { marks, unnamed } = invaders;
  const from = invaders[slot].includes(id) ? slot : undefined;
  const mark = marks[id];
  const face = invaderCard({ ...card, terrains: mark?.terrains ?? card.terrains });
  return button([face, ribbon(markWords(mark))], () => openCard(table, id, from), {
    key: id,
    class: mark?.times === 0 ? "card-button skipped" : "card-button",
    title: mark?.text,
    "aria-label":
      id in unnamed
        ? t("{card}: name it", { card: card.name })
        : t("{card}: options", { card: card.name }),
  });
}

/** @param {MarkView} [mark] */
function markWords(mark) {
  if (!mark) return [];
  return [
    mark.times === 0 && t("Skipped"),
    mark.times > 1 && `×${mark.times}`,
    mark.held && t("Held"),
    mark.builds && t("Builds"),
    (mark.terrains || mark.unbuilt) && t("Changed"),
    mark.escalates === false && t("No escalation"),
    mark.note,
  ];
}

/** @param {Table} table */
function deck(table) {
  const { deck, to_draw, above_reminder, marks } = stateOf(table).invaders;
  if (!deck) return null;
  const { name, sign, stage } = backOf(deck[0]);
  const back = h(
    "span.card-back",
    null,
    h("small", null, stage ? t("Stage") : name),
    h("b", null, sign),
  );
  const notes = ribbon([
    to_draw !== 1 && (to_draw ? t("Draw {to_draw}", { to_draw }) : t("No card")),
    ...markWords(marks.next),
    above_reminder !== null &&
      (above_reminder ? t("Wave in {above_reminder}", { above_reminder }) : t("Wave now")),
  ]);
  return button([back, notes], () => openDeck(table), {
    class: "card-button",
    "aria-label": t("Invader deck, {name}", { name }),
  });
}

/** The cards that can come next. @param {Table} table */
export function picker(table) {
  const { cards, might_name } = stateOf(table).next_card;
  const further = stateOf(table).island && { carry_on: true };
  const reveal = (/** @type {string} */ card) => {
    const old = might_name[card];
    return old
      ? askWhich(table, card, old)
      : submitMove(table, { type: "reveal", card, ...further });
  };
  return h(
    "div.picker.live-only",
    null,
    cardButtons(table, cards, reveal, revealLabel),
    odds(table),
  );
}

/** A card that could also be an unnamed one on the board.
 * @param {Table} table @param {string} card @param {string} old */
function askWhich(table, card, old) {
  const slot = slotsOf(table)
    .reverse()
    .find(([slot]) => stateOf(table).invaders[slot].includes(old));
  table.open({
    title: t("Which card is {card}?", { card: choicesOf(table).invader_cards[card].name }),
    body: () => [
      action(table, t("The Explore card"), { type: "reveal", card, jump: true }),
      action(table, t("The unnamed card in {slot}", { slot: slot?.[1] ?? "" }), {
        type: "replace_card",
        card,
        old,
      }),
    ],
    wanted: () => stateOf(table).next_card.awaited && card in stateOf(table).next_card.might_name,
  });
}

/** @param {Table} table */
export function openPicker(table) {
  let others = false;
  const showOthers = () => {
    others = true;
    table.redraw();
  };
  const force = (/** @type {string} */ card) =>
    submitMove(table, { type: "reveal", card, force: true });
  const body = () => {
    const { cards, unseen } = stateOf(table).next_card;
    const rest = unseen.filter((id) => !cards.includes(id));
    if (others) return [picker(table), cardButtons(table, rest, force, revealLabel)];
    return [
      picker(table),
      lastLook(table),
      rest.length > 0 && button(t("It is another card…"), showOthers),
    ];
  };
  // Once the card has been scanned, a tap here would play a whole turn.
  table.open({
    title: t("Which card did you flip?"),
    body,
    wanted: () => stateOf(table).next_card.awaited,
  });
}
