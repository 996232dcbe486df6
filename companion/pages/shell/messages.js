/** @import {LiveMessage, PlayedMessage, ScanMessage, SeatsMessage} from "../models.js" */
/** @typedef {{label: string, run: () => unknown, number?: number}} Action */
/** @typedef {{text: string, actions: Action[], gone?: () => void}} Refusal */
/** @import {Reminders} from "./reminders.js" */
import { t } from "../lib/words.js";

const SAID_MS = 12000;

/** What this screen has been told since it was opened. None of it is stored, so none replays. */
export class Messages {
  /** The ticker's text. @type {{id: number, text: string, tone: string} | null} */
  said = null;
  /** The last scan since the address changed. @type {{text: string, taken: boolean} | null} */
  scan = null;
  /** @type {Refusal | null} */
  refusal = null;
  /** What a move did just before the last ready mark moved the table on. It stays
   * until the next move. @type {string | null} */
  result = null;
  /** The last move's text, until it fades. @type {string | null} */
  #lastMove = null;
  #fade = 0;
  #redraw;

  /** @param {() => void} redraw @param {Reminders} reminders */
  constructor(redraw, reminders) {
    this.reminders = reminders;
    this.#redraw = redraw;
    addEventListener("hashchange", () => {
      this.scan = null;
    });
  }

  /** @param {LiveMessage} message */
  hear(message) {
    if (message.type === "played") this.#played(message);
    else if (message.type === "seats") this.#announce(message);
    else if (message.type === "chime") this.say(t("Time is up."), "chime");
    else if (message.type === "scan") this.#scanned(message);
  }

  /** @param {string} text @param {string} [tone] */
  say(text, tone = "quiet") {
    clearTimeout(this.#fade);
    this.#fade = setTimeout(() => {
      this.said = this.#lastMove = null;
      this.#redraw();
    }, SAID_MS);
    this.said = { id: this.#fade, text, tone };
    this.#redraw();
  }

  /** @param {Refusal | null} refusal */
  refuse(refusal) {
    if (!refusal && !this.refusal) return;
    this.refusal?.gone?.();
    this.refusal = refusal;
    this.#redraw();
  }

  dismissResult() {
    this.result = null;
    this.#redraw();
  }

  /** What a seat was told of its moves may be secret. */
  forgetMoves() {
    this.said = this.result = this.#lastMove = null;
    this.reminders.drop(({ move }) => move !== null);
  }

  /** A scan that raised a notice has a banner, so the ticker stays empty.
   * @param {ScanMessage} scan */
  #scanned({ reader, status, brief, notice }) {
    const taken = ["applied", "enrolled"].includes(status);
    const text = t("{name}: {text}", { name: reader, text: brief });
    this.scan = { text, taken };
    if (notice === null) this.say(text, taken ? "scan" : "scan-refused");
    else {
      this.said = null;
      this.#redraw();
    }
  }

  /** @param {SeatsMessage} news */
  #announce(news) {
    if (news.kind === "info") this.say(news.text);
    else this.reminders.announce({ text: news.text, kind: news.kind, seats: [] });
  }

  /** @param {PlayedMessage} move */
  #played({ by, how, lines, corrects, names_mover, by_ready }) {
    const fresh = how === "undo" ? [] : lines.filter(({ kind }) => kind !== "info");
    if (how === "undo") this.reminders.undone();
    else this.reminders.played(fresh, corrects);
    const told = lines.filter((line) => !fresh.includes(line)).map(({ text }) => text);
    if (!told.length) this.said = null;
    else if (names_mover) this.say(told.join(" "));
    else this.say(t("{name}: {text}", { name: by, text: told.join(" ") }));
    this.result = by_ready ? this.#lastMove : null;
    this.#lastMove = how === "command" && !by_ready ? (this.said?.text ?? null) : null;
    this.#redraw();
  }
}
