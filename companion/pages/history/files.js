/** Importing a game, the history as CSV, and the backup. */
/** @import {CommandLines, ImportProgress} from "../models.js" */
/** @import {Table} from "../shell/table.js" */
import { ApiError, request } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/render.js";
import { inLanguage, t } from "../lib/words.js";

/**
 * @typedef {object} Report
 * @property {string} text
 * @property {string} [tone]
 * @property {string} [id] the game to open
 * @property {File} [differing] a file that could replace the history's copy
 * @property {ImportProgress} [progress] while the import runs
 */

const PROGRESS_EVERY_MS = 500;

/** @type {Report | null} */
let report = null;
addEventListener("hashchange", () => {
  if (!report?.progress) report = null;
});

/** @param {Table} table @param {Report | null} news */
function tell(table, news) {
  report = news;
  table.redraw();
}

/** @param {Table} table @param {File} file @param {boolean} [replace] */
async function importGame(table, file, replace = false) {
  const running = {
    text: t("Checking {file}…", { file: file.name }),
    progress: { done: 0, total: 0 },
  };
  tell(table, running);
  const asking = setInterval(async () => {
    running.progress = await request("GET", "/api/import-progress").catch(() => running.progress);
    table.redraw();
  }, PROGRESS_EVERY_MS);
  try {
    const path = `/api/games/import${replace ? "?replace=true" : ""}`;
    const { id, message, differs } = await request("POST", path, file);
    tell(table, differs ? { text: message, differing: file } : { text: message, tone: "good", id });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    tell(table, { text: error.message, tone: "error" });
  } finally {
    clearInterval(asking);
  }
}

/** @param {Table} table */
export function historyFiles(table) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const file = target.files?.[0];
    target.value = ""; // so that the same file can be chosen again
    if (file) importGame(table, file);
  };
  const disabled = Boolean(report?.progress);
  const picker = h("input", { type: "file", accept: ".json,application/json", disabled, onchange });
  return h(
    "div.stack",
    null,
    h(
      "div.row",
      null,
      h("label.button", null, t("Import a game"), picker),
      h("a.button", { href: inLanguage("/api/games.csv"), download: true }, t("Export CSV")),
    ),
    report && reported(table, report),
  );
}

/** @param {Table} table @param {Report} report */
function reported(table, { text, tone, id, differing, progress }) {
  const dismiss = () => tell(table, null);
  return h(
    "div.report",
    { role: "alert", class: tone },
    h(
      "div.import-said",
      null,
      h("p", null, text),
      progress && progressBar(progress),
      differing &&
        h(
          "div.row",
          null,
          button(t("Keep the history's"), dismiss),
          button(t("Replace it with the file's"), () => importGame(table, differing, true)),
        ),
    ),
    id && h("a.button", { href: `#/history/${id}` }, t("Open")),
    !progress && !differing && iconButton("close", t("Dismiss"), dismiss),
  );
}

/** @param {ImportProgress} progress */
function progressBar({ done, total }) {
  const known = total ? { max: total, value: done } : {};
  return h("progress", { key: String(total), "aria-label": t("Moves checked"), ...known });
}

/** @param {Table} table */
export async function openBackup(table) {
  let [text, busy, failed] = ["", false, false];
  /** @type {CommandLines | null} */
  let commands = null;
  const save = async () => {
    [text, busy, failed] = [t("Making the backup…"), true, false];
    table.redraw();
    try {
      text = t("Downloaded as {file}.", { file: await download("/api/backup") });
    } catch (error) {
      [text, failed] = [
        error instanceof ApiError ? error.message : t("The table did not answer."),
        true,
      ];
    }
    busy = false;
    table.redraw();
  };
  const body = () => [
    h("p", null, t("One file holds every game, the tags and the settings, but not the table key.")),
    commands &&
      h(
        "p.hint",
        null,
        t("To put it back, stop Tableside and run:"),
        " ",
        h("code", null, commands.restore),
      ),
    button(t("Download the backup"), save, { class: "primary", disabled: busy }),
    h("p", { role: "status", class: failed && "error" }, text),
  ];
  commands = await table.call("GET", "/api/command-lines");
  table.open({ title: t("Back up"), body });
}

/** Downloads a file and returns its name. Unlike a link, this can report a failure. @param {string} path */
async function download(path) {
  const response = await fetch(inLanguage(path));
  if (!response.ok) throw new ApiError(response.status, await response.json());
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition")?.split('"')[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}
