/** A game's row in words. */
/** @import {Row} from "../models.js" */
import { capital, locale, t, tIn } from "../lib/words.js";

/** With a true minus sign. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** Do the players have scores of their own? @param {Row} row */
export const competes = (row) => row.parts.some(({ score }) => score !== null);

/** @param {Row} row */
export function tone(row) {
  if (!row.result || row.result === "finished") return "open";
  return row.parts.some(({ won }) => won) ? "won" : "lost";
}

/** Such as "On the table" or "Put aside". False for an ordinary finished game. @param {Row} row */
export function place(row) {
  if (row.unreadable) return t("Unreadable");
  return row.current
    ? t("On the table")
    : row.read_only
      ? t("Read-only")
      : !row.result && tIn("state of a game", "Put aside");
}

/** What the players took on. @param {Row} row */
export function challenge({ against, variant, difficulty }) {
  return [against, variant, difficulty !== null && t("difficulty {n}", { n: signed(difficulty) })]
    .filter(Boolean)
    .join(" · ");
}

/** "1 h 25 min". @param {number} ms */
export function duration(ms) {
  const minutes = Math.round(ms / 60_000);
  if (ms < 59_500) return t("{seconds} s", { seconds: Math.round(ms / 1000) });
  if (minutes < 60) return t("{minutes} min", { minutes });
  return t("{hours} h {minutes} min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** @param {Row} row */
export function setUpAndLength(row) {
  const setUp = row.variant_is_game ? "" : capital(challenge(row));
  return [setUp, row.turns_text, duration(row.length_ms)].filter(Boolean).join(" · ");
}

const DAY = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", year: "numeric" });
const MONTH = new Intl.DateTimeFormat(locale, { month: "long" });

/** @param {Intl.DateTimeFormat} format @param {Row} row */
function dated(format, { started_at }) {
  const date = new Date(started_at);
  return Number.isNaN(date.getTime()) ? "" : format.format(date);
}

/** @param {Row} row */
export const day = (row) => dated(DAY, row);

/** The month written out, for the search. @param {Row} row */
export const month = (row) => dated(MONTH, row);

/** With its variant, if it has one. @param {{role: string, role_variant: string}} part */
export const roleName = ({ role, role_variant }) =>
  role_variant ? `${role} (${role_variant})` : role;
