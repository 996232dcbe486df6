/** @import {Table} from "/static/shell/table.js" */
/** @import {Move} from "./game.js" */

import { button } from "/static/lib/controls.js";
import { icon } from "/static/lib/icons.js";
import { h, memo } from "/static/lib/render.js";
import { t, tIn, tn } from "/static/lib/words.js";
import { go } from "/static/shell/routes.js";
import { travelButton } from "/static/shell/travel.js";
import { PIECES } from "./art.js";
import { openFlip } from "./blight.js";
import { openCard } from "./card-menu.js";
import { openRemember } from "./cards/hooks.js";
import { openCorrect } from "./correct.js";
import { openDeclare } from "./ending.js";
import { openMoreFear } from "./fear.js";
import { sendMove, stateOf } from "./game.js";
import { openPicker } from "./invaders.js";
import { islandPages } from "./island/hooks.js";
import { openRavage } from "./ravage.js";

/** The keys for 1 to 4 Fear. */
const FEAR_KEYS = ["f", "2", "3", "4"];

/** The dock's buttons, each with its key. @param {Table} table */
export function moves(table) {
  const send = (/** @type {Move} */ command) => () => {
    const island = command.type !== "add_fear" && islandPages(table);
    return island ? island.askForLand(table, command) : sendMove(table, command);
  };
  return [
    ...FEAR_KEYS.map((key, index) => {
      const n = index + 1;
      return {
        key,
        label: tn(n, "Add {n} Fear", "Add {n} Fear"),
        kind: "add-fear",
        art: n === 1 && PIECES.fear,
        text: `+${n}`,
        run: send({ type: "add_fear", amount: n }),
      };
    }),
    {
      key: "a",
      label: t("Add more Fear"),
      kind: "more-fear",
      art: icon("plus"),
      text: t("More"),
      run: () => openMoreFear(table),
    },
    {
      key: "t",
      label: t("Town destroyed"),
      kind: "town",
      art: PIECES.town,
      text: t("Town"),
      run: send({ type: "destroyed", piece: "town" }),
    },
    {
      key: "c",
      label: t("City destroyed"),
      kind: "city",
      art: PIECES.city,
      text: t("City"),
      run: send({ type: "destroyed", piece: "city" }),
    },
    {
      key: "b",
      label: t("Add Blight"),
      kind: "add-blight",
      art: PIECES.blight,
      text: tIn("8 letters", "+ Blight"),
      run: send({ type: "add_blight" }),
    },
    {
      key: "r",
      label: t("Remove Blight"),
      kind: "remove-blight",
      art: icon("minus"),
      text: tIn("8 letters", "Blight"),
      run: send({ type: "remove_blight" }),
    },
  ];
}

/** @param {Table} table */
export function next(table) {
  const { next, next_card, blight, outcome, island } = stateOf(table);
  if (outcome)
    return {
      word: t("Story"),
      hint: t("of this game"),
      run: () => go(`history/${table.view.game_id}`),
    };
  if (blight.side === "unread") {
    const run = () => openFlip(table);
    return { word: t("Flip"), hint: t("the Blight card"), label: t("Flip the Blight card"), run };
  }
  const { unnamed } = next;
  if (unnamed)
    return {
      word: tIn("verb", "Name"),
      hint: t("Invader card"),
      run: () => openCard(table, unnamed),
    };
  if (next_card.awaited) return { word: t("Pick"), hint: next.label, run: () => openPicker(table) };
  const run = () => sendMove(table, { type: "advance", ...(island && { carry_on: true }) });
  if (!next.choices) return { word: t("Next"), hint: island?.carry_on?.label ?? next.label, run };
  return {
    word: next.label,
    hint: tn(next.choices, "{n} choice waiting", "{n} choices waiting"),
    needsBoard: true,
    run,
  };
}

/** @param {Table} table */
export function nextButton(table) {
  const { word, hint, label, run } = next(table);
  const words = h("span", null, h("b", null, word), " ", h("small", null, hint));
  return button([words, icon("next")], run, {
    class: "primary next dock-next",
    "aria-label": label ?? (hint ? t("{name}: {text}", { name: word, text: hint }) : word),
  });
}

/** @param {Table} table */
export function dock(table) {
  return h(
    "div.dock-buttons.spirit-dock",
    { class: table.view.over && "over" },
    memo("spirit-island/moves", [table], () =>
      moves(table).map(({ label, kind, art, text, run }) =>
        button([art, text], run, {
          class: kind,
          "aria-label": label,
          "data-counter": kind !== "more-fear",
        }),
      ),
    ),
    travelButton(table, "undo"),
    travelButton(table, "redo"),
    nextButton(table),
  );
}

/** @param {Table} table */
export function shortcuts(table) {
  return [
    { key: "n", label: t("Next, or pick the card"), run: next(table).run },
    ...moves(table),
    { key: "o", label: t("Remember"), run: () => openRemember(table) },
    { key: "v", label: t("Ravage calculator"), run: () => openRavage(table) },
    { key: "e", label: t("Correct the numbers"), run: () => openCorrect(table) },
    { key: "w", label: t("Declare a win or loss"), run: () => openDeclare(table) },
  ];
}
