/** What a device shows while it acts as a seat. */
/** @import {Child} from "/static/lib/render.js" */
/** @import {Table} from "/static/shell/table.js" */

import { button } from "/static/lib/controls.js";
import { icon, solid } from "/static/lib/icons.js";
import { h } from "/static/lib/render.js";
import { t } from "/static/lib/words.js";
import { badge, PIECES, TERRAINS } from "../art.js";
import { lastingLines, todoItem } from "../checklist.js";
import { moves, nextButton } from "../dock.js";
import { scoreSheet } from "../ending.js";
import { choicesOf, stateOf, submitMove } from "../game.js";
import { picker } from "../invaders.js";
import { islandPages } from "../island/hooks.js";
import { takenChoices } from "../taken.js";
import { openSpirits } from "./choose.js";
import { openCorrectPad, openEnergy, openPutDown } from "./correct.js";
import { elementBar } from "./elements.js";
import { bonuses, growthPane, tallyCounter } from "./growth.js";
import { handPane } from "./hand.js";
import { innates, nextLevels, powersPane } from "./powers.js";
import { readyWhenIdle } from "./ready.js";
import { padsOf, Spirit } from "./spirit.js";
import { taskList } from "./tasks.js";
import { powerResult } from "./use.js";

/** @type {Record<string, [string, Child]>} */
const TABS = {
  grow: [t("Grow"), icon("tree")],
  cards: [t("Cards"), solid("M9 2h12v17H9zM3 6h4v15h10v2H3z")],
  powers: [t("Powers"), solid("M15 1 4 14h6l-2 9 12-14h-7z")],
};

/** The tab that the player chose. It holds until the turn moves on. */
let chosen = { moment: "", tab: "" };

/** @param {Table} table */
export function seatPage(table) {
  islandPages(table); // so that the map is here before a tap needs it
  queueMicrotask(() => readyWhenIdle(table));
  const { outcome } = stateOf(table);
  const pads = padsOf(table);
  const id = Object.keys(pads).find((it) => pads[it].seat === table.seat);
  const rest = () => (id ? padParts(new Spirit(table, id)) : withoutPad(table));
  return h(
    "div.spirit-pad",
    { key: table.seat, style: { "--accent": table.view.panel.colour } },
    status(table),
    outcome ? h("div.pad-body", null, scoreSheet(table, outcome)) : rest(),
  );
}

/** @param {Table} table */
function status(table) {
  const { title, step_title, invaders, fear, outcome, turn } = stateOf(table);
  const seat = table.view.seats.find(({ id }) => id === table.seat);
  const cards = choicesOf(table).invader_cards;
  const terrains = invaders.ravage.flatMap((id) => cards[id].terrains);
  const names = terrains.map((terrain) => (terrain === "unknown" ? "?" : TERRAINS[terrain].word));
  return h(
    "div.pad-status",
    null,
    h(
      "div",
      null,
      h("b.seat-name", { style: { color: seat?.colour } }, seat?.name),
      turn > 0 && h("small.turn", null, " ", t("Turn {turn}", { turn })),
      h("h1", null, outcome?.title ?? (step_title || title)),
    ),
    h(
      "p.ravage-now",
      { class: terrains.length > 1 && "several" },
      h("small", null, t("Ravage"), " ", terrains.map(badge)),
      h("b", null, names.join(" + ") || t("None")),
    ),
    h(
      "p.fear-now",
      null,
      h("small", null, t("Terror {terror_level}", { terror_level: fear.terror_level })),
      h(
        "b",
        null,
        t("Fear {generated}/{markers}", { generated: fear.generated, markers: fear.markers }),
      ),
    ),
  );
}

/** Fear, destruction and Blight, as in the dock. @param {Table} table @param {number} [from] @param {number} [to] */
function tableMoves(table, from = 0, to = undefined) {
  const buttons = moves(table)
    .slice(from, to)
    .map(({ label, kind, art, text, run }) => {
      const tap = () => {
        table.close();
        run();
      };
      return button([art, text], tap, {
        class: kind,
        "aria-label": label,
        "data-counter": kind !== "more-fear",
      });
    });
  return h("div.table-moves", null, buttons);
}

/** What the whole table is doing. @param {Table} table */
function checklist(table) {
  const { todo, next_card, island, phase } = stateOf(table);
  return [
    h(
      "ol.todo",
      null,
      todo.map((item) => todoItem(table, item)),
    ),
    next_card.awaited && picker(table),
    // With an island, the Invaders' Next has choices that only the table's board shows.
    !(table.view.by_ready || (island && phase !== "setup") || next_card.awaited) &&
      nextButton(table),
  ];
}

/** @param {Table} table */
function withoutPad(table) {
  const pick = (/** @type {string} */ spirit) =>
    submitMove(table, { type: "add_spirit", spirit, seat: table.seat });
  const choose = () => openSpirits(table, () => Object.keys(padsOf(table)), pick);
  return h(
    "div.pad-body.no-pad",
    null,
    button(t("Choose your Spirit"), choose, { class: "primary" }),
    h("p.hint", null, t("A pad keeps your Energy, cards and Elements. You can play without one.")),
    checklist(table),
    tableMoves(table),
  );
}

/** @param {Spirit} spirit */
function padParts(spirit) {
  const { table, pad, state, panel } = spirit;
  const { phase, turn } = state;
  const growing = phase === "setup" || (phase === "spirit" && !pad.growth.done);
  const due = growing ? "grow" : phase === "spirit" ? "cards" : "powers";
  const moment = [table.view.game_id, spirit.id, turn, phase, due].join();
  const tab = chosen.moment === moment ? chosen.tab : due;
  const acting = phase === "fast" || phase === "slow";
  const offered = bonuses(spirit, true);
  const offers = offered.length > 0 && h("div.row.narrow-only", null, offered);
  /** @param {string} name @param {...Child} content */
  const pane = (name, ...content) =>
    h(
      "section.pane",
      { class: name === tab && "shown", "aria-label": TABS[name][0], "data-pane": name },
      content,
    );
  const tabButton = (/** @type {[string, [string, Child]]} */ [name, [label, art]]) => {
    const show = () => {
      chosen = { moment, tab: name };
      table.redraw();
    };
    return button([art, label], show, { class: "narrow-only", "aria-pressed": name === tab });
  };
  const [addFear] = moves(table);
  return [
    vitals(spirit),
    h(
      "div.pad-body.panes",
      { key: `${moment}/${tab}/${pad.growth.picks_left.some(Boolean)}` },
      taskList(spirit),
      takenChoices(table, pad.seat),
      (acting || phase === "spirit") && lastingLines(table),
      pane("grow", phase === "setup" && checklist(table), growthPane(spirit)),
      pane("cards", nextLevels(spirit), offers, handPane(spirit), innates(spirit)),
      pane(
        "powers",
        (phase === "invader" || phase === "time_passes") && checklist(table),
        offers,
        powersPane(spirit),
        // With an island, Powers enter their own Fear and destruction, so these buttons are under
        // More.
        acting &&
          !state.island && [
            h("h2.label", null, t("Add Fear, or what you destroyed")),
            tableMoves(table, 1, 7),
          ],
        acting && panel.tally && h("div.narrow-only", null, tallyCounter(spirit)),
      ),
      acting && powerResult(spirit),
    ),
    h(
      "nav.pad-tabs",
      { "aria-label": t("Pad") },
      Object.entries(TABS).map(tabButton),
      button([PIECES.fear, t("+1 Fear")], addFear.run, {
        "data-counter": true,
        class: "add-fear",
        "aria-label": addFear.label,
      }),
      button([icon("menu"), t("More")], () => openMore(spirit)),
    ),
  ];
}

/** @param {Spirit} spirit */
function vitals(spirit) {
  const { energy, plays_used, card_plays } = spirit.pad;
  /** @param {Child} figure @param {string} word @param {string} label @param {() => void} run */
  const vital = (figure, word, label, run) =>
    button([figure, h("small", null, word)], run, { class: "vital", "aria-label": label });
  return h(
    "div.vitals",
    null,
    vital(h("b.energy", null, energy), t("Energy"), t("{energy} Energy", { energy }), () =>
      openEnergy(spirit),
    ),
    vital(
      h("b.plays", null, `${plays_used}/${card_plays}`),
      t("Plays"),
      t("{plays_used} of {card_plays} Card Plays", { plays_used, card_plays }),
      () => openCorrectPad(spirit),
    ),
    elementBar(spirit),
  );
}

/** @param {Spirit} spirit */
function openMore(spirit) {
  const { table } = spirit;
  const island = islandPages(table);
  const openMap = () => island?.actOnMap(table, {});
  spirit.open(spirit.panel.name, () => [
    tableMoves(table),
    h(
      "div.menu",
      null,
      island && button([icon("peak"), t("See the island")], openMap),
      button([icon("edit"), t("Correct the pad")], () => openCorrectPad(spirit)),
      button([icon("close"), t("Put the pad down")], () => openPutDown(spirit)),
    ),
  ]);
}
