/** The strip above the dock. It grows upwards, so the buttons below it never move. */
/** @import {Child} from "../lib/render.js" */
/** @import {NoticeView} from "../models.js" */
/** @import {Action} from "./messages.js" */
/** @import {Reminder} from "./reminders.js" */
/** @import {Table} from "./table.js" */
import { request } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { icon } from "../lib/icons.js";
import { h } from "../lib/render.js";
import { remember, setting } from "../lib/settings.js";
import { t, tn } from "../lib/words.js";
import { openDevice } from "./menu.js";
import { isForHere } from "./reminders.js";
import { go, route } from "./routes.js";
import { openSeats } from "./seats.js";
import { kitPages } from "./sections.js";

const TONE_ICONS = /** @type {Record<string, string>} */ ({
  quiet: "log",
  chime: "timer",
  scan: "scan",
  "scan-refused": "warning",
});

/** @param {Table} table @param {NoticeView} notice */
const concerns = (table, { seat }) => !seat || !table.seat || table.mySeats.includes(seat);

/** @param {Table} table */
export function strip(table) {
  const notices = table.connection.status.notices.filter((each) => concerns(table, each));
  return h(
    "section.strip",
    { "aria-label": t("Messages") },
    h(
      "div.banners",
      { "aria-live": "polite" },
      storage(table),
      damage(table),
      !table.dialog && refusal(table),
      notices.map((each) => noticeBanner(table, each)).reverse(),
      enrolling(table),
      result(table),
      reminders(table),
      lostSeat(table),
      silentVoice(table),
    ),
    h("div.ticker", { role: "status" }, ticker(table)),
  );
}

/** @param {Table} table */
export function refusal({ messages }) {
  if (!messages.refusal) return null;
  const { text, actions } = messages.refusal;
  const dismiss = () => messages.refuse(null);
  return h("div", { role: "alert" }, banner("alert", "warning", text, actions, dismiss));
}

/** @param {Table} table */
function result(table) {
  const { messages } = table;
  if (!messages.result || !table.game?.keepsResult?.(table)) return null;
  const dismiss = () => messages.dismissResult();
  return banner("notice", "log", messages.result, [], dismiss);
}

/** A banner for as long as the disk fails. @param {Table} table */
function storage({ connection }) {
  const problem = connection.status.storage_problem;
  return problem ? banner("alert", "warning", problem, []) : null;
}

/** The damage report stays, through restarts too, until somebody dismisses it. @param {Table} table */
function damage({ connection, messages }) {
  const report = connection.status.damage;
  const dismiss = () =>
    request("DELETE", "/api/damage").catch((error) =>
      messages.refuse({ text: error.message, actions: [] }),
    );
  return report ? banner("alert", "warning", report, [], dismiss) : null;
}

/** Every screen shows this banner until enrolment ends. @param {Table} table */
function enrolling(table) {
  if (!table.connection.status.enrolment || route() === "enrol") return null;
  const actions = [
    { label: t("Show"), run: () => go("enrol") },
    { label: t("Finish"), run: async () => (await kitPages.loaded(table))?.stopEnrolment(table) },
  ];
  return banner("alert", "scan", t("Enrolment is on: scans play no moves."), actions);
}

/** @param {Table} table */
function ticker(table) {
  const { said } = table.messages;
  const { problem } = table.connection.status;
  if (said) {
    const text = h("span", null, said.text);
    return h("p", { key: said.id, class: said.tone }, icon(TONE_ICONS[said.tone]), text);
  }
  if (problem) return h("p.problem", null, icon("warning"), h("span", null, problem));
  return !table.awake && !setting("awake-hint") && awakeHint(table);
}

/** Shown on each device until it has been read once. @param {Table} table */
function awakeHint(table) {
  const explain = () => {
    remember("awake-hint", "read");
    openDevice(table);
  };
  return button(t("This screen may fall asleep. Keep it on…"), explain, { class: "plain" });
}

/** @param {Table} table @param {(reminder: Reminder) => boolean} [wanted] */
export function reminders(table, wanted = () => true) {
  const mine = table.messages.reminders.all.filter((it) => isForHere(table, it) && wanted(it));
  if (!mine.length) return null;
  const lines = mine.map(({ text, kind }, index) => {
    const same = mine.filter((other) => other.text === text);
    const words =
      same.length > 1 ? tn(same.length, "{text} ({n} time)", "{text} ({n} times)", { text }) : text;
    const props = { key: text, class: kind, "data-reminder": text };
    return same[0] === mine[index] && h("p", props, words);
  });
  const { over } = table.view; // the end of a game is no alarm
  const urgent = mine.some(({ kind, move }) => kind === "alert" && (move === null || !over));
  const dismiss = () => table.messages.reminders.drop(wanted);
  return banner(urgent ? "alert" : "reminder", "bell", lines, [], dismiss);
}

/** Shown until the device has a seat again, or the banner is dismissed. @param {Table} table */
function lostSeat(table) {
  const { lostSeat: lost, view } = table;
  if (!lost || !view.seats.length || view.over) return null;
  const seat = lost.game === view.game_id && view.seats.find(({ id }) => id === lost.seat);
  if (!seat && (table.mySeats.length || !table.game?.wantsSeats?.(table))) return null;
  const text = seat
    ? t("This device no longer has the seat of {name}.", { name: seat.name })
    : t("Another game has begun. This device has no seat in it.");
  const dismiss = () => {
    table.lostSeat = null;
    table.redraw();
  };
  return banner(
    "notice",
    "seat",
    text,
    [{ label: t("Take a seat"), run: () => openSeats(table) }],
    dismiss,
  );
}

/** @param {Table} table */
function silentVoice({ voice }) {
  const actions = [{ label: t("Switch the voice off"), run: () => voice.toggle() }];
  return voice.problem ? banner("notice", "silent", voice.problem, actions) : null;
}

/** @param {Table} table @param {NoticeView} notice */
function noticeBanner(table, notice) {
  const { id, kind, message, uid, offers } = notice;
  const path = `/api/notices/${id}`;
  const seen = table.view.revision;
  const { overlay, devices } = table.connection.status;
  // Only the oldest question takes a scanned answer, and only a table that scans needs the numbers.
  const asked = devices.length ? overlay.question : null;
  const numbered = asked?.notice === id ? asked.answers.length - 1 : 0;
  /** @type {Action[]} */
  const plain = offers.map((label, offer) => ({
    label,
    run: () => table.call("POST", path, { offer, seen }),
    number: offer < numbered ? offer + 1 : undefined,
  }));
  const open = () => table.connection.status.notices.some((each) => each.id === id);
  const actions = table.game?.offers?.(table, message, plain, open, notice) ?? plain;
  if (kind === "unknown" && uid) {
    actions.push({
      label: t("What is this?"),
      run: async () => (await kitPages.loaded(table))?.openMeanings(table, uid),
    });
  }
  const dismiss = () => table.call("DELETE", path);
  const onmount = () => document.querySelector(".banners")?.scrollTo(0, 0);
  return h("div", { key: id, onmount }, banner("notice", "scan", message, actions, dismiss));
}

/**
 * @param {string} kind
 * @param {string} symbol
 * @param {Child} text
 * @param {Action[]} actions
 * @param {() => unknown} [dismiss]
 */
function banner(kind, symbol, text, actions, dismiss) {
  const buttons = actions.map(({ label, run, number }) =>
    button(
      number
        ? [h("span.answer-number", { "aria-hidden": "true", "data-number": number }), label]
        : label,
      run,
    ),
  );
  const several = buttons.length > 1;
  const offers = several ? h("div.banner-offers", null, buttons) : buttons;
  return h(
    "div.banner",
    { class: several ? `${kind} asks` : kind },
    icon(symbol),
    h("div.banner-body", null, h("div.banner-text", null, text), offers),
    dismiss && iconButton("close", t("Dismiss"), dismiss),
  );
}
