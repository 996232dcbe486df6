/** The actions that are one tap behind the front of a land's sheet. */
/** @import {Stack, Thing} from "../pieces.js" */
/** @import {Pane, Sheet} from "./sheet.js" */

import { button } from "/static/lib/controls.js";
import { icon } from "/static/lib/icons.js";
import { h } from "/static/lib/render.js";
import { t } from "/static/lib/words.js";
import { submitMove } from "../../game.js";
import { openCorrectLand, openDestroyBoard } from "../correct.js";
import { pickLand } from "../pick.js";
import { glyph, isOcean, KINDS, presence, stackKey, stackName, THINGS, TOKENS } from "../pieces.js";
import { islandState, ownersOf } from "../state.js";
import { act, COUNTER, choices, paneHead, row } from "./parts.js";

export const SKIPS = {
  ravage: t("Skip Ravage"),
  build: t("Skip Build"),
  explore: t("Skip Explore"),
};
const DEFENDS = [1, 2, 3, 4, 5];

/** Blight comes from the card, and may cascade. @param {Sheet} sheet @param {string} piece @param {object} [more] */
export const add = (sheet, piece, more) =>
  piece === "blight" ? sheet.send("add_blight") : sheet.send("add_piece", { piece, ...more });

/** Sends one move after another, until one is refused.
 * @template T @param {T[]} items @param {(item: T) => Promise<unknown>} send */
export async function inTurn(items, send) {
  for (const item of items) if (!(await send(item))) return false;
  return true;
}

/** Blight goes back to the card, one at a time. @param {Sheet} sheet @param {Stack} stack */
export const remove = (sheet, { which }, count = 1) =>
  which.piece === "blight"
    ? inTurn(Array.from({ length: count }), () => sheet.send("remove_blight"))
    : sheet.send("remove_piece", { ...which, count });

/** Destroys Invaders or Dahan. Anything else is simply removed.
 * @param {Sheet} sheet @param {Stack} stack @param {object} [more] */
export const destroy = (sheet, stack, count = 1, more = {}) =>
  KINDS.some(([kind]) => kind === stack.which.piece)
    ? sheet.strike("destroyed", { ...stack.which, count, ...more })
    : remove(sheet, stack, count);

/** The usual way in which such a piece leaves a land. @param {Sheet} sheet @param {Stack} stack */
export function takeAway(sheet, stack) {
  const [name, { piece }] = [stackName(stack), stack.which];
  const unplaced = piece === "presence" && islandState(sheet.table).phase === "setup";
  return unplaced || TOKENS.some((token) => token === piece)
    ? act(t("Remove"), t("Remove {name}", { name }), () => remove(sheet, stack))
    : act(t("Destroy"), t("Destroy {name}", { name }), () => destroy(sheet, stack));
}

/** @param {Thing} thing @param {number} count @param {() => unknown} run @param {object} [props] */
function tile(thing, count, run, props = COUNTER) {
  const face = [glyph(thing), h("span", null, thing.owner ?? thing.name)];
  const label = t("Add {name}", { name: thing.name });
  return act(face, label, run, { ...props, "data-count": count || null });
}

/** @param {Sheet} sheet */
export function addPresence(sheet) {
  const owners = ownersOf(sheet.table);
  return Object.keys(owners).map((owner) =>
    tile(presence(owners, owner), sheet.land.presence[owner], () =>
      add(sheet, "presence", { owner }),
    ),
  );
}

/** @type {Pane} */
export const ADD = {
  name: "add",
  draw(sheet) {
    const { id, land } = sheet;
    return [
      paneHead(sheet, t("Add to {id}", { id })),
      h(
        "div.sheet-tiles",
        null,
        !isOcean(id) &&
          KINDS.map(([kind, field]) => tile(THINGS[kind], land[field], () => add(sheet, kind))),
        tile(THINGS.blight, land.blight, () => add(sheet, "blight"), {}),
        TOKENS.slice(1).map((token) => tile(THINGS[token], land[token], () => add(sheet, token))),
        addPresence(sheet),
      ),
    ];
  },
};

/** The rarer things to do to an Invader or a Dahan. @param {Stack} stack @returns {Pane} */
export function piecePane(stack) {
  const { which } = stack;
  const name = stackName(stack);
  /** @param {Sheet} sheet */
  const draw = (sheet) => {
    /** @param {Thing | null} thing @param {string} label @param {() => Promise<unknown>} run */
    const option = (thing, label, run) =>
      button(
        [thing ? glyph(thing) : icon("minus"), label],
        async () => (await run()) && sheet.open(null),
      );
    const strife = (/** @type {number} */ amount) => () =>
      sheet.send("add_strife", { ...which, amount });
    return [
      paneHead(sheet, name),
      h(
        "div.menu",
        null,
        option(THINGS.damage, t("1 damage"), () => sheet.strike("damage", which)),
        stack.count > 1 &&
          option(THINGS.damage, t("1 damage to each"), () =>
            sheet.strike("damage", { piece: which.piece, each: true }),
          ),
        option(stack.thing, t("Destroy all {pieces}", { pieces: stack.thing.many }), () =>
          sheet.strike("destroyed", { piece: which.piece, all: true }),
        ),
        option(null, t("Remove, with no Fear"), () => remove(sheet, stack)),
        which.piece !== "dahan" && option(THINGS.strife, t("Add Strife"), strife(1)),
        Boolean(which.strife) && option(THINGS.strife, t("Remove Strife"), strife(-1)),
        KINDS.filter(([kind]) => kind !== which.piece).map(([kind]) =>
          option(THINGS[kind], t("Replace with 1 {piece}", { piece: THINGS[kind].name }), () =>
            sheet.send("replace_piece", { ...which, new: kind }),
          ),
        ),
      ),
    ];
  };
  return { name: stackKey(stack), draw };
}

/** @param {Sheet} sheet */
export function defendRow(sheet) {
  const { defend, standing_defend: standing } = sheet.land;
  const buttons = DEFENDS.map((amount) =>
    act(`+${amount}`, t("Defend {amount}", { amount }), () => sheet.send("defend", { amount }), {
      ...COUNTER,
      class: "narrow",
    }),
  );
  const note = standing > 0 && t("{standing} from a Sacred Site", { standing });
  return row("defend", THINGS.defend, defend + standing || null, note, buttons);
}

/** Isolate and the skips. @param {Sheet} sheet @param {boolean} [onlyOn] leave out those that are off */
export function marksOfTurn(sheet, onlyOn) {
  const { isolated, skips } = sheet.land;
  /** @param {string} label @param {boolean} on @param {object} fields */
  const toggle = (label, on, fields) =>
    (on || !onlyOn) && button(label, () => sheet.send("mark_land", fields), { "aria-pressed": on });
  const skip = (/** @type {keyof typeof SKIPS} */ action) => {
    const on = skips.includes(action);
    return toggle(SKIPS[action], on, {
      skips: on ? skips.filter((it) => it !== action) : [...skips, action],
    });
  };
  const toggles = [
    toggle(t("Isolate"), isolated, { isolated: !isolated }),
    skip("ravage"),
    skip("build"),
    skip("explore"),
  ];
  return toggles.some(Boolean) && h("div.toggles", null, toggles);
}

/** Two lands that a Spirit makes adjacent. @param {Sheet} sheet */
function ways({ table, id }) {
  const { ways } = islandState(table).island;
  if (!ways?.lands.includes(id)) return null;
  const { spirit, open } = ways;
  const ask = () =>
    pickLand(table, {
      title: t("Open a way from {id} to…", { id }),
      lit: ways.lands.filter((it) => it !== id),
      pick: (to) => submitMove(table, { type: "open_ways", spirit, lands: [id, to] }),
    });
  return open?.includes(id)
    ? button(t("Close the way"), () => table.send({ type: "open_ways", spirit, lands: [] }))
    : button(t("Open a way to…"), ask);
}

/** @type {Pane} */
export const MORE = {
  name: "more",
  draw(sheet) {
    const { table, id, land } = sheet;
    const invaders = land.explorers + land.towns + land.cities;
    const clear = () => table.send({ type: "set_land", land: id, defend: 0 });
    return [
      paneHead(sheet, t("More in {id}", { id })),
      defendRow(sheet),
      marksOfTurn(sheet),
      choices(
        invaders > 1 &&
          button(t("1 damage to each Invader"), () => sheet.strike("damage", { each: true })),
      ),
      choices(land.defend > 0 && button(t("Clear Defend"), clear), ways(sheet)),
      h("p.hint", null, t("Borders {lands}", { lands: land.adjacent.join(", ") })),
      h(
        "div.sheet-buttons.seldom",
        null,
        button([icon("edit"), t("Correct this land")], () => openCorrectLand(table, id)),
        button(t("Destroy board {board}", { board: id[0] }), () => openDestroyBoard(table, id[0])),
      ),
    ];
  },
};
