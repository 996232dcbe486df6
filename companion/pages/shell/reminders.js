/** @import {Line} from "../models.js" */

/** Once play has gone on, a reminder goes when it has been in sight this long. */
const READ_MS = 8000;
/** The same, for one that a newer reminder replaces. */
const GLANCE_MS = 3000;
const WATCH_MS = 250;
/** Limits the reminders that pile up on a screen that nobody looks at. */
const MOST = 20;

/**
 * @typedef {object} Showing
 * @property {number} id a newer reminder has a greater one
 * @property {number | null} move which move gave it; null for news of the seats
 * @property {number} seenMs how long it has been in sight
 * @property {number} neededMs when it has been in sight this long, it goes
 * @typedef {Line & Showing} Reminder
 */

/** The reminders that this screen shows. Each one ages only while it is in sight. */
export class Reminders {
  /** Alerts first, then the newest. @type {Reminder[]} */
  all = [];
  lastId = 0;
  /** Moves heard of, less those undone. */
  #moves = 0;
  #watch = 0;
  #watchedAt = 0;
  #redraw;
  #inSight;

  /** @param {() => void} redraw @param {(reminder: Reminder) => boolean} inSight */
  constructor(redraw, inSight) {
    this.#redraw = redraw;
    this.#inSight = inSight;
    document.addEventListener("visibilitychange", () => {
      this.#watchedAt = performance.now();
    });
  }

  /**
   * @param {Line[]} lines the reminders and alerts of a move, if it has any
   * @param {boolean} corrects whether the move is a correction, which cancels earlier orders
   */
  played(lines, corrects) {
    this.#moves += 1;
    // A correction's instructions assume that the earlier ones were carried out, so reminders that
    // nobody has seen yet stay.
    if (corrects) this.drop((old) => old.move !== null && this.#wasSeen(old));
    // An alert says how things stand, so a newer one may contradict it.
    const outdates = (/** @type {Line} */ line, /** @type {Line} */ old) =>
      line.text === old.text || (line.kind === "alert" && old.kind === "alert");
    this.drop((old) => lines.some((line) => outdates(line, old)) && this.#wasSeen(old));
    for (const old of this.all) {
      const replaced = lines.some(({ kind }) => kind === "alert" || old.kind !== "alert");
      old.neededMs = Math.min(old.neededMs, replaced ? GLANCE_MS : READ_MS);
    }
    this.#add(lines, this.#moves, corrects);
  }

  /** @param {Reminder} reminder */
  #wasSeen(reminder) {
    return reminder.seenMs > 0 || this.#inSight(reminder);
  }

  /** Drops the reminders of the move that was undone. Those of earlier moves still apply. */
  undone() {
    this.drop(({ move }) => move === this.#moves);
    this.#moves -= 1;
    for (const old of this.all) old.neededMs = Math.min(old.neededMs, GLANCE_MS);
  }

  /** @param {Line} news */
  announce(news) {
    this.drop(({ text }) => text === news.text);
    this.#add([news], null);
  }

  /** @param {(reminder: Reminder) => boolean} unwanted */
  drop(unwanted) {
    if (!this.all.some(unwanted)) return;
    this.all = this.all.filter((each) => !unwanted(each));
    this.#redraw();
  }

  /** @param {Line[]} lines @param {number | null} move @param {boolean} [last] after the older ones */
  #add(lines, move, last = false) {
    const fresh = lines.map((line) => {
      this.lastId += 1;
      return { ...line, id: this.lastId, move, seenMs: 0, neededMs: Infinity };
    });
    const unread = this.all.filter((old) => !isRead(old));
    this.all = (last ? [...unread, ...fresh] : [...fresh, ...unread])
      .sort((a, b) => Number(b.kind === "alert") - Number(a.kind === "alert"))
      .slice(0, MOST);
    this.#redraw();
    if (this.#watch) return;
    this.#watchedAt = performance.now();
    this.#watch = setInterval(() => this.#count(), WATCH_MS);
  }

  #count() {
    const now = performance.now();
    for (const reminder of this.all) {
      if (this.#inSight(reminder)) reminder.seenMs += now - this.#watchedAt;
    }
    this.#watchedAt = now;
    this.drop(isRead);
    if (this.all.length) return;
    clearInterval(this.#watch);
    this.#watch = 0;
  }
}

/** @param {Reminder} reminder */
const isRead = ({ seenMs, neededMs }) => seenMs >= neededMs;

/** Is its first line drawn, scrolled into view, and not covered? @param {Reminder} reminder */
export function isOnScreen({ text }) {
  if (document.visibilityState !== "visible") return false;
  return [...document.querySelectorAll("[data-reminder]")].some((node) => {
    const [box] = node.getClientRects();
    if (!box || node.getAttribute("data-reminder") !== text) return false;
    const middle = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    return node.contains(middle);
  });
}

/** Whether this screen shows the reminder. After the game's end, only a seat's page shows the
 * last alerts, as the board has the result on it.
 * @param {import("./table.js").Table} table @param {Reminder} reminder */
export function isForHere(table, reminder) {
  const { text, kind, move } = reminder;
  const over = move !== null && table.view.over;
  if (over) return kind === "alert" && Boolean(table.seat && table.game?.seatPage);
  return kind === "alert" || !table.seat || !table.game?.forOthers?.(table, text, reminder);
}
