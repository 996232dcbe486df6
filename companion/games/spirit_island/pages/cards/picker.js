/** Picking the Fear card or Event that the table has turned over. */
/** @import {Child} from "/static/lib/render.js" */
/** @import {Table} from "/static/shell/table.js" */
/** @import {Catalog} from "../models.js" */
/** @typedef {Catalog["cards"][number]} Card */

import { Fetched } from "/static/history/fetched.js";
import { button } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
import { matches, searchField } from "/static/lib/search.js";
import { t, tn } from "/static/lib/words.js";
import { boxTicks, ownedBoxes } from "../boxes.js";
import { action } from "../fields.js";
import { GAME, stateOf, submitMove } from "../game.js";
import { goOn } from "./on-map.js";

/** A phone shows this many cards without scrolling. A longer list gets a row of initials. */
const SCREENFUL = 14;
const INITIALS = ["A–C", "D–E", "F–L", "M–Q", "R–S", "T–Z"];

/** @type {Fetched<Catalog>} */
const catalog = new Fetched();

/** @param {Table} table @param {Card["kind"]} kind */
export function openNaming(table, kind) {
  const cards = () => stateOf(table).cards;
  const type = kind === "fear" ? "resolve_fear" : "resolve_event";
  const picker = new Picker(table, kind, async (card) => {
    await submitMove(table, { type, card });
    if (cards().named.length > named) goOn(table, card);
  });
  const named = cards().named.length;
  table.open({
    title: kind === "fear" ? t("Which Fear card?") : t("Which Event?"),
    kind: "wide card-picker",
    body: () => picker.draw(cards()[`expected_${kind}`]),
    // Once the card has been scanned, a tap here would name the next one.
    wanted: () => cards()[`${kind}_due`] && cards().named.length === named,
  });
}

/** @param {Table} table @param {{card: string, name: string, kind: Card["kind"]}} old */
export function openReplacing(table, { card: old, name, kind }) {
  const type = "replace_named";
  const picker = new Picker(table, kind, (card) => submitMove(table, { type, old, card }));
  table.open({
    title: t("Replace {name}", { name }),
    kind: "wide card-picker",
    body: () => picker.draw(null, action(table, t("Leave it unnamed"), { type, old })),
    wanted: () => stateOf(table).cards.named.some(({ card }) => card === old),
  });
}

class Picker {
  search = "";
  initials = "";
  everyBox = false;

  /** @param {Table} table @param {Card["kind"]} kind @param {(card: string) => unknown} pick */
  constructor(table, kind, pick) {
    this.table = table;
    this.kind = kind;
    this.pick = pick;
  }

  /** @param {Partial<Pick<Picker, "search" | "initials" | "everyBox">>} change */
  set(change) {
    Object.assign(this, change);
    this.table.redraw();
  }

  /** @param {string | null} expected a card that is known to come now @param {Child} [more] */
  draw(expected, more) {
    const { table, search, initials } = this;
    const all = catalog.get(table, `/api/${GAME}/cards`)?.cards;
    const boxes = ownedBoxes(table);
    if (!all || !boxes) return h("p.hint", null, catalog.error || t("Loading…"));
    const deck = all.filter(({ kind }) => kind === this.kind);
    const left = deck
      .filter(({ id }) => !stateOf(table).cards.gone.includes(id))
      .sort((a, b) => a.name.localeCompare(b.name));
    const owned = left.filter((card) => isOwned(card, boxes));
    // If no ticked box holds such cards, the ticks must be wrong, so all cards are offered.
    const offered = this.everyBox || !owned.length ? left : owned;
    const shown = search
      ? left.filter(({ name, headings }) => matches(search, name, ...headings))
      : offered.filter(({ name }) => !initials || startsWithin(name, initials));
    const known = deck.find(({ id }) => id === expected);
    const others = left.length - offered.length;
    return [
      searchField(
        this.kind === "fear" ? t("Search by name") : t("Search by any heading"),
        search,
        (search) => this.set({ search, initials: "" }),
      ),
      known &&
        button(t("It is {card}", { card: known.name }), () => this.pick(known.id), {
          class: "primary",
        }),
      !search && offered.length > SCREENFUL && this.initialButtons(),
      shown.length
        ? h(
            "div.card-names",
            { role: "group", "aria-label": t("Cards") },
            shown.map((card) => this.cardButton(card)),
          )
        : h("p.hint", null, t("No card that can still come matches.")),
      !search &&
        (others
          ? button(tn(others, "{n} card from other boxes", "{n} cards from other boxes"), () =>
              this.set({ everyBox: true, initials: "" }),
            )
          : (this.everyBox || !owned.length) && boxTicks(table)),
      more,
    ];
  }

  initialButtons() {
    const buttons = INITIALS.map((range) => {
      const on = range === this.initials;
      return button(range, () => this.set({ initials: on ? "" : range }), { "aria-pressed": on });
    });
    return h("div.actions.initials", null, buttons);
  }

  /** With the heading that the search found, if that is not the name. @param {Card} card */
  cardButton({ id, name, headings }) {
    const found = !matches(this.search, name) && headings.find((it) => matches(this.search, it));
    return button([name, found && [" ", h("small", null, found)]], () => this.pick(id), {
      key: id,
    });
  }
}

/** @param {Card} card @param {string[]} owned */
const isOwned = ({ boxes, retired_by }, owned) =>
  boxes.some((box) => owned.includes(box)) && !(retired_by && owned.includes(retired_by));

/** @param {string} name @param {string} range such as "A–C" */
const startsWithin = ([initial], [first, , last]) => first <= initial && initial <= last;
