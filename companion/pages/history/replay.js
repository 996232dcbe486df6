/** A stored game on its own board, move by move. It takes the whole screen, and only reads. */
/** @import {LogEntry, Position, Story} from "../models.js" */
/** @import {Child} from "../lib/render.js" */
/** @import {Table} from "../shell/table.js" */

import { button, iconButton } from "../lib/controls.js";
import { icon } from "../lib/icons.js";
import { h } from "../lib/render.js";
import { t, tIn } from "../lib/words.js";
import { logRows } from "../shell/log.js";
import { go, isReplay, route } from "../shell/routes.js";
import { Fetched } from "./fetched.js";
import { waiting } from "./frame.js";
import { storyOf, told } from "./story.js";

const LOG_PAGE = 100;

/** @type {Fetched<Position>} */
const shown = new Fetched();
/** @type {Fetched<LogEntry[]>} */
const log = new Fetched();
let shownGame = "";

/** The move that the address names. @param {Story} story */
const wanted = ({ row }) =>
  Math.max(0, Math.min(row.moves, Number.parseInt(route().split("/")[2], 10) || 0));

/** Steps stay out of the browser's history. @param {Table} table @param {Story} story @param {number} n */
function show(table, story, n) {
  history.replaceState(null, "", `#/replay/${story.row.id}/${n}`);
  table.redraw();
}

/** @param {Table} table @param {Story} story */
function steps(table, story) {
  const n = wanted(story);
  const starts = story.chapters.map(({ first }) => first);
  /** @param {string} key @param {string} symbol @param {string} label @param {number} to */
  const step = (key, symbol, label, to) => {
    const open = to !== n && to >= 0 && to <= story.row.moves;
    return { key, symbol, label, open, run: () => open && show(table, story, to) };
  };
  return [
    step(
      "PageUp",
      "earlier",
      t("Previous turn"),
      Math.max(0, ...starts.filter((first) => first < n)),
    ),
    step("ArrowLeft", "previous", t("Previous move"), n - 1),
    step("ArrowRight", "following", t("Next move"), n + 1),
    step("PageDown", "later", t("Next turn"), starts.find((first) => first > n) ?? story.row.moves),
  ];
}

/** @param {Table} table @param {KeyboardEvent} event */
export function stepByKey(table, event) {
  if (!isReplay() || !told.value || table.dialog || event.altKey || event.metaKey) return;
  const step = steps(table, told.value).find(({ key }) => key === event.key);
  if (!step) return;
  event.preventDefault();
  step.run();
}

/** @param {Table} table */
export function replayScreen(table) {
  const story = storyOf(table);
  const path = story && `/api/games/${story.row.id}/moves/${wanted(story)}`;
  const position = path ? shown.get(table, path, shownGame === story.row.id) : undefined;
  shownGame = story?.row.id ?? "";
  const back = story ? `#/history/${story.row.id}` : "#/history";
  return [
    h(
      "header.bar.replay-bar",
      { key: "replay" },
      h("a.round", { href: back, "aria-label": t("Back to the story") }, icon("back")),
      h(
        "div.bar-title",
        null,
        h("b", null, position?.panel.stamp),
        h("em.past-tag", null, t("Replay")),
      ),
      story && button([icon("log"), t("Log")], () => openLog(table, story), { class: "plain" }),
    ),
    h(
      "main",
      { key: "replay", tabindex: 0 },
      story && position
        ? h(
            "fieldset.replay",
            { disabled: true, "aria-label": t("The board then"), onmount: ignoreTaps },
            withoutMoves(
              table.pagesOf(story.row.game)?.board(readOnlyTable(table, story, position)),
            ),
          )
        : h("div.page", null, waiting(story ? shown : told)),
    ),
    scanNews(table),
    story && controls(table, story, position),
  ];
}

/** A scan plays on the table, which this screen is not showing. @param {Table} table */
function scanNews(table) {
  const { scan } = table.messages;
  if (!scan) return null;
  const dismiss = () => {
    table.messages.scan = null;
    table.redraw();
  };
  const what = scan.taken
    ? t("A scan went to the game on the table.")
    : t("A scan was not played in the game on the table.");
  return h(
    "div.banner.notice.replay-scan",
    { role: "alert" },
    icon("scan"),
    h(
      "div.banner-body",
      null,
      h("div.banner-text", null, h("b", null, what, " "), scan.text),
      button(t("Show the table"), () => go("")),
    ),
    iconButton("close", t("Dismiss"), dismiss),
  );
}

/** @param {Child} child @returns {boolean} */
function hasFigure(child) {
  if (Array.isArray(child)) return child.some(hasFigure);
  if (!child || typeof child !== "object") return false;
  return child.tag === "b" || hasFigure(child.children);
}

/** Drops plain buttons, which only invite a move. @param {Child} child @returns {Child} */
function withoutMoves(child) {
  if (Array.isArray(child)) return child.map(withoutMoves);
  if (!child || typeof child !== "object") return child;
  const { tag, props, children } = child;
  const plain = tag === "button" && !props.class && props["aria-pressed"] === undefined;
  if (plain && !hasFigure(children)) return null;
  return { ...child, children: children.map(withoutMoves) };
}

/** A disabled fieldset does not disable shapes and other elements with handlers. @param {Element} board */
function ignoreTaps(board) {
  board.addEventListener("click", (event) => event.stopPropagation(), true);
}

/**
 * The `Table` that a game's board is drawn from here. It has no seat, and sends no request.
 * @param {Table} table @param {Story} story @param {Position} position
 * @returns {Table}
 */
function readOnlyTable(table, { row, seats }, { n, state, panel }) {
  const view = {
    ...table.view,
    game: row.game,
    game_id: `${row.id}/${n}`,
    state,
    panel,
    seat: null,
    seats: seats.map((seat) => ({ ...seat, taken: false, by: null, ready: false, bank_ms: null })),
    over: panel.final,
    by_ready: false,
    thinking: null,
    log: [],
  };
  return Object.create(table, {
    view: { value: view },
    mySeats: { value: [] },
    call: { value: async () => null },
    actAs: { value: async () => {} },
    open: { value: () => {} },
  });
}

/** @param {Table} table @param {Story} story @param {Position} [position] */
function controls(table, story, position) {
  const [n, { moves }] = [wanted(story), story.row];
  const place = { n: position?.n ?? n, moves, by: position?.entry.by ?? "" };
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => show(table, story, target.valueAsNumber);
  const buttons = steps(table, story).map(({ key, symbol, label, open, run }) =>
    button(
      [
        icon(symbol),
        h("small", null, key.startsWith("Page") ? tIn("of all players", "Turn") : t("Move")),
      ],
      run,
      {
        class: symbol === "following" && "primary",
        "aria-label": label,
        "aria-disabled": !open,
        "data-counter": true,
      },
    ),
  );
  return h(
    "section.replay-dock",
    { "aria-label": t("Step through") },
    h(
      "div.replay-said",
      { role: "status", tabindex: 0, key: "said" },
      h(
        "small",
        null,
        place.by ? t("Move {n} of {moves}, by {by}:", place) : t("Move {n} of {moves}:", place),
      ),
      position?.entry.lines.map(({ text, kind }) => [" ", h("span", { class: kind }, text)]),
    ),
    h("input", {
      type: "range",
      min: 0,
      max: moves,
      value: String(n),
      "aria-label": t("Move"),
      oninput,
    }),
    h("div.replay-steps", null, buttons),
  );
}

/** @param {Table} table @param {Story} story */
function openLog(table, story) {
  let before = wanted(story) + 1;
  const earlier = () => {
    before -= LOG_PAGE;
    table.redraw();
  };
  const body = () => {
    const entries = log.get(
      table,
      `/api/games/${story.row.id}/log?limit=${LOG_PAGE}&before=${before}`,
    );
    if (!entries) return waiting(log);
    return [
      h("div.log", { tabindex: 0 }, logRows(entries)),
      before > LOG_PAGE && button(t("Show earlier moves"), earlier),
    ];
  };
  const title = wanted(story)
    ? t("The log, up to move {n}", { n: wanted(story) })
    : t("The log, at the start");
  table.open({ title, body, wanted: isReplay });
}
