/** A seat's Combat cards, and its secret choices. */
/** @import {Child} from "/static/lib/render.js" */
/** @import {Table} from "/static/shell/table.js" */
/** @import {CombatView, Role, SideView} from "../models.js" */
import { button } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
import { t, tn } from "/static/lib/words.js";
import { playerOf, sendMove } from "../game.js";
import { cardFace, cardGrid, diCard, discards, MARKS } from "./cards.js";
import { diButton } from "./fields.js";
import { combatOf, drafts, editor, other, roleOf } from "./sides.js";

/** `shown` is null until the player has used Hide or Show. */
const choice = drafts(() => ({
  card: "",
  discard: "",
  changing: false,
  di: /** @type {string[]} */ ([]),
  shown: /** @type {boolean | null} */ (null),
}));

/** @typedef {ReturnType<typeof choice>} Choice */
/** @typedef {{title: string, open?: boolean, content: Child}} Stage */

/** @param {Table} table */
export function seatCards(table) {
  const { seat } = table;
  const player = playerOf(table, seat ?? "");
  if (!seat || !player.hand) return null;
  const { hand, face_up, must_give_up, combat_cards } = player;
  const combat = combatOf(table);
  if (combat && combat.step !== "council" && !must_give_up) return null; // the duel needs the room
  const role = combat?.step === "council" ? roleOf(combat, seat) : undefined;
  const ready = role && combat?.[role].ready;
  const draft = choice(seat, hand, role, ready);
  const faces = h(
    "div.kc-cards",
    null,
    hand.map((id) => cardFace(table, id)),
  );
  /** @type {Stage} */
  let stage = {
    title: tn(combat_cards, "Your {n} Combat card", "Your {n} Combat cards"),
    content: faces,
  };
  if (must_give_up) stage = givingUp(table, seat, hand, draft);
  else if (combat && role) stage = council(table, combat, role, hand, draft) ?? stage;
  const shown = draft.shown ?? Boolean(stage.open);
  const onmount = (/** @type {Element} */ node) =>
    stage.open && requestAnimationFrame(() => node.scrollIntoView({ block: "nearest" }));
  const flip = () => editor(table, draft)({ shown: !shown });
  return h(
    "section.kc-hand",
    { key: `${role}/${ready}`, "aria-label": t("Your Combat cards"), onmount },
    h("header", null, h("h2", null, stage.title), button(shown ? t("Hide") : t("Show"), flip)),
    shown && stage.content,
    shown &&
      !stage.open &&
      hand.length > combat_cards &&
      !must_give_up &&
      h("p.hint", null, UNSURE),
    !combat && discards(table, face_up),
  );
}

const UNSURE = t("Some of these lie face down: Tableside is never told of a real discard.");

/**
 * @param {Table} table @param {CombatView} combat @param {Role} role @param {string[]} hand
 * @param {Choice} draft
 * @returns {Stage | null}
 */
function council(table, combat, role, hand, draft) {
  const [own, foe] = [combat[role], combat[other(role)]];
  const { name } = playerOf(table, foe.player);
  if (own.ready) return own.on_phone ? chosen(table, own, foe, hand, draft) : null;
  if (own.spy && !foe.ready) {
    const content = h("p.hint", null, t("You choose once you have seen {name}'s card.", { name }));
    return { title: t("Your Spy waits"), open: true, content };
  }
  const stage = picking(table, own.player, hand, draft);
  const spied =
    foe.card &&
    h(
      "div.kc-spied",
      null,
      t("Your Spy sees {name}'s card", { name }),
      cardFace(table, foe.card, "kc-small"),
    );
  const watched =
    foe.spy && h("p.hint", null, t("{name}'s Spy will see the card that you play.", { name }));
  return { ...stage, content: [spied, watched, stage.content] };
}

/** @param {Table} table @param {string} player @param {string[]} hand @param {Choice} draft */
function picking(table, player, hand, draft) {
  const { card, discard, di } = draft;
  const edit = editor(table, draft);
  /** @param {string} id */
  const tap = (id) => {
    if (id === card) edit({ card: "" });
    else if (id === discard) edit({ discard: "" });
    else if (card) edit({ discard: id });
    else edit({ card: id, discard: hand.length === 2 ? hand.find((it) => it !== id) : discard });
  };
  const lock = async () => {
    if (await sendMove(table, { type: "choose_cards", player, card, discard, di }))
      edit({ shown: null, changing: false });
  };
  return {
    title: !card
      ? t("Tap the card to play")
      : discard
        ? t("Ready to lock in")
        : t("Tap one to discard"),
    open: true,
    content: [
      cardGrid(table, hand, tap, (id) => (id === card ? "play" : id === discard && "discard")),
      h(
        "div.kc-buttons",
        null,
        diButton(table, player, draft),
        button(t("Lock in"), lock, { class: "primary", disabled: !card || !discard }),
      ),
    ],
  };
}

/**
 * The choice may be changed until the reveal, unless a Spy has seen it.
 * @param {Table} table @param {SideView} own @param {SideView} foe @param {string[]} hand
 * @param {Choice} draft
 */
function chosen(table, own, foe, hand, draft) {
  const [card, discard, di] = [own.card ?? "", own.discard ?? "", own.di ?? []];
  const again = () => editor(table, draft)({ card, discard, di, changing: true });
  if (draft.changing) return picking(table, own.player, hand, draft);
  const pile = (/** @type {string} */ word, /** @type {string} */ id) =>
    h("figure", null, cardFace(table, id), h("figcaption.label", null, word));
  const hidden = di.map((id) => diCard(table, id));
  return {
    title: t("Locked in"),
    content: [
      h(
        "div.kc-played",
        null,
        pile(MARKS.play, card),
        pile(MARKS.discard, discard),
        h("ul", null, hidden),
      ),
      !foe.spy && button(t("Change"), again),
    ],
  };
}

/** @param {Table} table @param {string} player @param {string[]} hand @param {Choice} draft */
function givingUp(table, player, hand, draft) {
  const { card } = draft;
  const tap = (/** @type {string} */ id) => editor(table, draft)({ card: id });
  const send = () => sendMove(table, { type: "give_up_card", player, card });
  return {
    title: t("Give up a card for the new one"),
    open: true,
    content: [
      cardGrid(table, hand, tap, (id) => id === card && "give_up"),
      button(t("Give it up for good"), send, { class: "primary", disabled: !card }),
    ],
  };
}
