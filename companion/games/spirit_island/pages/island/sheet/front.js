/** The front of a land's sheet: what is coming, what is there, and the likely actions. */
/** @import {Stack} from "../pieces.js" */
/** @import {Sheet} from "./sheet.js" */

import { button } from "/static/lib/controls.js";
import { icon, solid } from "/static/lib/icons.js";
import { h } from "/static/lib/render.js";
import { t, tn } from "/static/lib/words.js";
import { byHandIn } from "../../by-hand.js";
import {
  INVADERS,
  incarnaIn,
  isOcean,
  KINDS,
  landName,
  marks,
  stackKey,
  stackName,
  THINGS,
} from "../pieces.js";
import { coming, islandState, ownersOf } from "../state.js";
import { openGather, openPush } from "./moving.js";
import { ADD, addPresence, defendRow, MORE, marksOfTurn, piecePane, takeAway } from "./panes.js";
import { act, row } from "./parts.js";

const COMING = {
  ravage: t("Coming Ravage"),
  cascade: t("Coming Cascade"),
  build: t("Coming Build"),
  explore: t("Coming Explore"),
};
const NEXT_TURN = {
  ravage: t("Next turn's Ravage"),
  cascade: t("Next turn's Cascade"),
  build: t("Next turn's Build"),
  explore: t("Next turn's Explore"),
};
const DOTS = solid("M4 10a2 2 0 1 0 .1 0M12 10a2 2 0 1 0 .1 0M20 10a2 2 0 1 0 .1 0");
const DAMAGES = [1, 2, 3, 4, 5];

/** @param {Sheet} sheet */
export function front(sheet) {
  const { table, id, land, request } = sheet;
  const stacks = sheet.stacksIn();
  const settingUp = islandState(table).phase === "setup";
  const ravaged = coming(table).some((it) => it.land === id && it.action === "ravage");
  const back = sheet.tasks.length > 0;
  return [
    heading(sheet),
    settingUp &&
      h(
        "div.task",
        null,
        h("h4", null, t("Add starting Presence")),
        h("div.sheet-tiles", null, addPresence(sheet)),
      ),
    h(
      "div.things",
      null,
      stacks.map((stack) => stackRow(sheet, stack)),
      incarnaIn(id, ownersOf(table)).map((thing) => row(thing.name, thing, null, null)),
      !stacks.length && h("p.hint", null, t("Nothing is here.")),
      stacks.some(({ which }) => INVADERS.includes(which.piece)) && damageRow(sheet),
      (ravaged || land.defend + land.standing_defend > 0) && defendRow(sheet),
      thisAction(sheet),
      marksOfTurn(sheet, true),
    ),
    forecast(sheet),
    h(
      "div.sheet-foot",
      null,
      button(t("Gather"), () => openGather(sheet)),
      button([icon("plus"), t("Add")], () => sheet.open(ADD)),
      !isOcean(id) && button(t("More"), () => sheet.open(MORE)),
      back
        ? button(t("Back"), () => sheet.open(null))
        : request.done && button(t("Done"), () => sheet.done(), { class: "primary" }),
    ),
  ];
}

/** What stands above any actions. @param {Sheet} sheet */
export function heading({ id, land, request }) {
  return [request.title && h("h3", null, landName(id, land)), request.note?.()];
}

/** @param {Sheet} sheet @param {Stack} stack */
function stackRow(sheet, stack) {
  const { thing, count, which } = stack;
  const name = stackName(stack);
  const fights = KINDS.some(([kind]) => kind === which.piece);
  const more = () => sheet.open(piecePane(stack));
  return row(
    stackKey(stack),
    count > 1 ? { ...thing, name: thing.many } : thing,
    count,
    thing.owner ? t("Presence") : marks(which),
    act(t("Push"), t("Push {name}", { name }), () => openPush(sheet, stack)),
    takeAway(sheet, stack),
    fights ? act(DOTS, t("More for {name}", { name }), more, { class: "narrow" }) : h("i.narrow"),
  );
}

/** Buttons for damage that the engine shares among the Invaders. @param {Sheet} sheet */
function damageRow(sheet) {
  const buttons = DAMAGES.map((amount) =>
    act(
      amount,
      tn(amount, "{n} damage to the Invaders", "{n} damage to the Invaders"),
      () => sheet.strike("damage", { amount }),
      { class: "narrow" },
    ),
  );
  return row("damage", THINGS.damage, null, null, buttons);
}

/** Lets the table begin a new action, as Badlands and some special rules act once in each.
 * @param {Sheet} sheet */
function thisAction({ table, land, struck }) {
  const anew = () => {
    struck.clear();
    table.redraw();
  };
  const added = struck.has("damage invaders") || struck.has("damage dahan");
  const text = added
    ? t("Badlands has added its {badlands} to this action.", { badlands: land.badlands })
    : t("Badlands adds {badlands} to an action's first damage.", { badlands: land.badlands });
  return (
    (land.badlands > 0 || struck.size > 0) &&
    h(
      "div.thing.this-action",
      { key: "due" },
      h("p.hint", null, land.badlands ? text : t("Further taps are part of this action.")),
      struck.size > 0 && button(t("New action"), anew),
    )
  );
}

/** @param {Sheet} sheet @param {boolean} [offering] whether it offers the Defend that is needed */
export function forecast(sheet, offering = true) {
  const { table, id } = sheet;
  const { next_turn, defend_expires: tooEarly } = islandState(table).island.forecast;
  const lines = coming(table)
    .filter(({ land }) => land === id)
    .map(({ action, text, blight, defend_needed: amount }) =>
      h(
        "li",
        { class: blight && "harm" },
        h(
          "span",
          null,
          h("b", null, `${(next_turn ? NEXT_TURN : COMING)[action]}: `),
          text,
          amount > 0 && tooEarly && [" ", t("Defend {amount} next turn stops it.", { amount })],
        ),
        offering &&
          amount > 0 &&
          !tooEarly &&
          button(t("Defend {amount}", { amount }), () => sheet.send("defend", { amount }), {
            "aria-label": t("Defend {amount} to stop the Blight", { amount }),
          }),
      ),
    );
  return [lines.length > 0 && h("ul.coming", null, lines), byHandIn(table, id)];
}

/** The front as a pane, to show it in place of a Power's or a card's actions. */
export const FRONT = { name: "front", draw: front };
