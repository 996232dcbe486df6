/** @import {Child} from "../lib/render.js" */
/** @import {Shortcut} from "../lib/shortcuts.js" */
/** @import {CatalogEntry, Line, NoticeView, View} from "../models.js" */
/** @import {WholeGame} from "./game-pages.js" */
/** @import {Action} from "./messages.js" */
import { ApiError, newId, request } from "../lib/api.js";
import { chime } from "../lib/chime.js";
import { Connection } from "../lib/connection.js";
import { held } from "../lib/held.js";
import { lazily } from "../lib/lazy.js";
import { guardUntil } from "../lib/taps.js";
import { VoiceSwitch } from "../lib/voice-switch.js";
import { t } from "../lib/words.js";
import { loadGame } from "./game-pages.js";
import { Messages } from "./messages.js";
import { question } from "./question.js";
import { isForHere, isOnScreen, Reminders } from "./reminders.js";
import { go, route } from "./routes.js";

/**
 * The default export of a game's `index.js`. Its stylesheets are URLs.
 * `game-pages.js` has the defaults: a Start button, and a dock with Undo, Redo and Next.
 * @typedef {object} Game
 * @property {string[]} [stylesheets]
 * @property {(table: Table) => Child} [newGame]
 * @property {(table: Table) => Child} board
 * @property {(table: Table) => Child} [dock] the buttons that are always in reach
 * @property {(table: Table) => Shortcut[]} [shortcuts]
 * @property {(table: Table) => {word: string, hint?: string | null, run: () => unknown, needsBoard?: boolean,
 *   other?: {label: string, run: () => unknown}}} [next]
 *   the Next button, for the clock view; without it, that sends `advance`. `needsBoard` leads to
 *   the board instead, and `other` is a second way to end the turn, such as Pass
 * @property {(table: Table) => {label: string, icon: string, run: () => void}[]} [menu]
 * @property {(table: Table, text: string, offers: Action[], open: () => boolean,
 *   notice: NoticeView) => Action[]} [offers]
 *   another way to show a notice's offers; `open` tells whether the notice still stands
 * @property {(table: Table) => Child} [editor] the page at `#/new/<game>`, for a longer set-up
 * @property {(table: Table) => Child} [seatPage] shown in place of the board and dock to a seat
 * @property {(table: Table) => string | undefined} [unfinished] what the seat has yet to do, if
 *   anything: its Ready then asks first
 * @property {(table: Table, text: string, line: Line) => boolean} [forOthers] true keeps a reminder off the
 *   page of the seat that this device acts as
 * @property {(table: Table) => boolean} [wantsSeats] true offers a seat to a phone that joins
 * @property {(table: Table) => boolean} [keepsResult] true keeps the last move's result in sight
 *   after the last ready mark has moved the table on
 *
 * @typedef {{type: string} & Record<string, any>} Command
 *
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => Child} body
 * @property {string} [kind] its classes, such as "wide" or "drawer"
 * @property {() => boolean} [wanted] false closes it, as when another device has answered
 * @property {() => void} [closed]
 * @property {boolean} [anySeat] it stays open when the device stops acting as a seat
 * @property {boolean} [manyMoves] it stays open when a refusal's offer is taken
 */

/** What every page draws from, and how it acts on the table. */
export class Table {
  /** Only a game knows the type of its `choices`. @type {Record<string, CatalogEntry & {choices: any}>} */
  catalog = {};
  /** @type {Record<string, (table: Table) => WholeGame | undefined>} */
  #games = {};
  /** @type {Dialog | null} */
  dialog = null;
  /** Whether the browser is keeping the screen on. */
  awake = true;
  /** Whether this screen saw a game leave the table, with none in its place. */
  cleared = false;
  /** A seat that this device did not give up itself. @type {{game: string, seat: string} | null} */
  lostSeat = null;
  /** The revision that the open dialog's form was filled in from. */
  formSeen = 0;
  /** Whether that form is being submitted at this moment. */
  submitting = false;
  /** The seats that this device has asked to leave. @type {Set<string>} */
  #leaving = new Set();
  /** @type {string | null | undefined} */
  #gameId;
  /** @type {string | null | undefined} */
  #seat;

  /**
   * @param {() => void} redraw at once, after something was done on this screen
   * @param {() => void} redrawSoon after news from the service, as more may follow
   */
  constructor(redraw, redrawSoon) {
    this.redraw = redraw;
    // A reminder for other screens counts as seen, so that it expires.
    const reminders = new Reminders(redrawSoon, (it) => !isForHere(this, it) || isOnScreen(it));
    this.messages = new Messages(redrawSoon, reminders);
    const changed = () => {
      this.#follow();
      redrawSoon();
    };
    this.connection = new Connection(changed, (message) => {
      if (message.type === "chime") chime();
      if (message.type === "seats_lost") return this.#lose(message.lost);
      if (message.type === "enrolment_ended")
        this.messages.refuse({ text: message.message, actions: [] });
      this.messages.hear(message);
    });
    this.voice = new VoiceSwitch(this.connection, redrawSoon);
  }

  /** Pages are drawn only once there is a view. Only a game knows the type of its `state`.
   * @returns {Omit<View, "state"> & {state: any}} */
  get view() {
    return /** @type {View} */ (this.connection.view);
  }

  get game() {
    return this.view.game ? this.pagesOf(this.view.game) : undefined;
  }

  /** A game's pages, once they have loaded. @param {string} id @returns {WholeGame | undefined} */
  pagesOf(id) {
    return this.#games[id]?.(this);
  }

  /** The ids of the seats that this device holds, in the table's order. */
  get mySeats() {
    return this.view.seats.map(({ id }) => id).filter((id) => held.seats.includes(id));
  }

  /** The seat that this device acts as now. `view` is that seat's. */
  get seat() {
    return this.view.seat;
  }

  /** Takes a seat, and acts as it. @param {string} id @returns {Promise<boolean>} */
  async claimSeat(id) {
    const ask = { title: t("Take over this seat?"), yes: t("Take over") };
    const answer = await this.call("POST", `/api/seats/${id}/claim`, {}, ask);
    if (!answer) return false;
    held.add(this.view.game_id ?? "", id, answer.token);
    this.#leaving.delete(id);
    this.lostSeat = null;
    await this.actAs(id);
    return true;
  }

  /** @param {string} id */
  async leaveSeat(id) {
    const ask = { title: t("Free this seat?"), yes: t("Free it") };
    this.#leaving.add(id);
    const answer = await this.call("POST", `/api/seats/${id}/leave`, {}, ask);
    if (!answer) this.#leaving.delete(id);
    return answer;
  }

  /** @param {{game: string, seat: string}[]} seats */
  #lose(seats) {
    const unasked = seats.filter(({ seat }) => !this.#leaving.delete(seat));
    this.lostSeat = unasked[0] ?? this.lostSeat;
    this.redraw();
  }

  /** @param {string | null} id one of `mySeats`, or null for the table's board */
  async actAs(id) {
    held.actAs(id);
    this.connection.showSeats();
    await this.call("GET", "/api/view");
  }

  /** @param {string} id @param {boolean} ready */
  setReady(id, ready) {
    const body = { ready, carry_on: true, id: newId(), seen: this.view.revision };
    return this.call("POST", `/api/seats/${id}/ready`, body);
  }

  /** Closes the dialog and drops the messages that belong to another game or seat. */
  #follow() {
    const gameId = this.connection.view?.game_id;
    if (gameId !== this.#gameId) {
      if (gameId && route() === `history/${this.#gameId}`) go("");
      this.cleared = Boolean(this.#gameId) && !gameId;
      this.#gameId = gameId;
      this.messages.reminders.drop(() => true);
      this.close();
      const taken = this.connection.view?.seats.filter(({ taken }) => taken).map(({ id }) => id);
      if (gameId && held.recall(gameId, taken ?? [])) {
        this.lostSeat = null;
        this.connection.showSeats();
      }
    } else if (this.dialog?.wanted?.() === false) this.close();
    const seat = this.connection.view?.seat;
    if (this.#seat && seat !== this.#seat) {
      this.messages.forgetMoves();
      if (!this.dialog?.anySeat) this.close();
    }
    this.#seat = seat;
  }

  /** The game that is shown first loads now, and another when it is asked for. */
  async loadGames() {
    /** @type {Record<string, CatalogEntry>} */
    const catalog = await request("GET", "/api/catalog");
    for (const [id, { name }] of Object.entries(catalog))
      this.#games[id] = lazily(name, () => loadGame(id, name));
    const first = this.view.game ?? Object.keys(catalog)[0];
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const game = await loadGame(first, catalog[first].name, visit?.type === "navigate");
    this.#games[first] = () => game;
    this.catalog = catalog;
  }

  /** @param {Dialog} dialog */
  open(dialog) {
    this.close();
    this.dialog = dialog;
    this.formSeen = this.view.revision;
    this.redraw();
  }

  close() {
    this.dialog?.closed?.();
    this.dialog = null;
    this.messages.refuse(null);
    this.redraw();
  }

  /**
   * Sends a command with the revision that the player acted on, so the table can tell a stale one.
   * @param {Command} command
   * @returns {Promise<View | null>} as `call`
   */
  send(command) {
    const seen = this.submitting ? this.formSeen : this.view.revision;
    return this.call("POST", "/api/commands", { ...command, seen, id: newId() });
  }

  /** Sends a dialog's command, and closes the dialog if it is taken. @param {Command} command */
  async submit(command) {
    const { dialog } = this;
    if ((await this.send(command)) && this.dialog === dialog) this.close();
  }

  /** @param {"undo" | "redo"} way */
  async travel(way) {
    if (!this.view[way]) return;
    const ask =
      way === "undo"
        ? { title: t("Undo this move?"), yes: t("Undo it") }
        : { title: t("Redo this move?"), yes: t("Redo it") };
    await this.call("POST", `/api/${way}`, { id: newId(), seen: this.view.revision }, ask);
  }

  /**
   * Makes a request and shows the refusal, if there is one. While the refusal has a button, such as
   * Try again, the promise stays pending, so that the caller also carries on after a later success.
   * @param {string} method
   * @param {string} path
   * @param {Record<string, any>} [body]
   * @param {{title: string, yes: string}} [ask] how to put the question, if the table has one
   * @returns {Promise<any>} the answer, or null if it failed
   */
  async call(method, path, body, ask) {
    try {
      const answer = await guardUntil(request(method, path, body));
      if (method !== "GET") this.messages.refuse(null);
      if ("timer" in answer && "revision" in answer) this.connection.accept(answer);
      return answer;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "confirm" && ask) {
        const sure = await question(this, error.message, ask);
        return sure ? this.call(method, path, { ...body, force: true }) : null;
      }
      if (error.code === "stale") return this.#tooLate(error.message);
      const ways = body?.id ? this.#actionsFor(error, method, path, body, ask) : [];
      return this.#refuse(error.message, ways);
    }
  }

  /** Tells the player that a move was stale. The form may then be sent again as it stands.
   * @param {string} text */
  #tooLate(text) {
    this.formSeen = this.view.revision;
    const hasForm = document.querySelector("dialog form");
    const told = hasForm
      ? t("{reason} Check the form, and send it again.", { reason: text })
      : text;
    if (this.dialog) this.messages.refuse({ text: told, actions: [] });
    else this.messages.say(text);
    return null;
  }

  /**
   * @param {string} text
   * @param {Action[]} ways
   * @returns {Promise<any>} the result of the action that is tapped; null if none is
   */
  #refuse(text, ways) {
    return new Promise((resolve) => {
      const actions = ways.map(({ label, run }) => ({
        label,
        run: () => {
          resolve(run());
          this.messages.refuse(null);
        },
      }));
      this.messages.refuse({ text, actions, gone: () => resolve(null) });
      if (!ways.length) resolve(null);
    });
  }

  /**
   * The buttons of a refusal. Each keeps the `seen` of the request: the revision the player acted on.
   * @param {ApiError} error @param {string} method @param {string} path
   * @param {Record<string, any>} body
   * @param {{title: string, yes: string}} [ask]
   * @returns {Action[]}
   */
  #actionsFor(error, method, path, body, ask) {
    const again = (more = {}) => this.call(method, path, { ...body, ...more }, ask);
    if (!error.status) return [{ label: t("Try again"), run: () => again() }];
    if (error.code === "confirm")
      return [{ label: t("Do it anyway"), run: () => again({ force: true }) }];
    return error.offers.map(({ label, command }) => ({
      label,
      run: async () => {
        const { dialog } = this;
        const sent = { ...command, seen: body.seen, id: newId() };
        const answer = await this.call("POST", "/api/commands", sent);
        if (answer && this.dialog === dialog && !dialog?.manyMoves) this.close();
        // The caller awaits only its own kind of move.
        return command.type === body.type ? answer : null;
      },
    }));
  }
}
