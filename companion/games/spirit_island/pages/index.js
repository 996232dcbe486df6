/** @import {Game} from "/static/shell/table.js" */

import { lazily } from "/static/lib/lazy.js";
import { t } from "/static/lib/words.js";
import { openRules } from "./adversaries.js";
import { board } from "./board.js";
import { openNamed, openRemember } from "./cards/hooks.js";
import { openCorrect } from "./correct.js";
import { openDeck } from "./deck-menu.js";
import { dock, next, shortcuts } from "./dock.js";
import { openDeclare } from "./ending.js";
import { stateOf } from "./game.js";
import { islandPages } from "./island/hooks.js";
import { forOthers, hasPads, seatPage, unfinished } from "./pad/hooks.js";
import { openRavage } from "./ravage.js";

const setUp = lazily(
  t("The new-game form"),
  () => import("./new-game.js"),
  ["randomiser.css"],
  import.meta.url,
);

/** @type {Game} */
export default {
  stylesheets: [
    "board.css",
    "fear.css",
    "blight.css",
    "invaders.css",
    "dock.css",
    "adversaries.css",
    "effects.css",
    "prompts.css",
  ].map((name) => new URL(name, import.meta.url).href),
  newGame: (table) => setUp(table)?.newGame(table),
  board,
  dock,
  next,
  shortcuts,
  seatPage,
  unfinished,
  forOthers,
  wantsSeats: hasPads,
  // The last Power's result stays in sight, to be copied to the real board. No Power comes before
  // the Fast Phase.
  keepsResult: (table) => Boolean(stateOf(table).island) && stateOf(table).phase !== "fast",
  offers: (table, _text, offers, open, notice) =>
    islandPages(table)?.landOffers(table, notice, offers, open) ?? offers,
  menu: (table) => [
    ...(stateOf(table).adversary
      ? [{ label: t("Adversary rules"), icon: "log", run: () => openRules(table) }]
      : []),
    { label: t("Ravage calculator"), icon: "warning", run: () => openRavage(table) },
    { label: t("Invader deck"), icon: "table", run: () => openDeck(table) },
    ...(stateOf(table).cards.named.length
      ? [{ label: t("Named cards"), icon: "undo", run: () => openNamed(table) }]
      : []),
    // With Events, Remember is needed often, so its button is on the board instead.
    ...(stateOf(table).events || table.view.over
      ? []
      : [{ label: t("Remember"), icon: "bell", run: () => openRemember(table) }]),
    { label: t("Correct the numbers"), icon: "edit", run: () => openCorrect(table) },
    { label: t("Declare a win or loss"), icon: "flag", run: () => openDeclare(table) },
  ],
};
