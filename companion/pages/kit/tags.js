/** @import {Tag} from "../models.js" */
/** @import {Table} from "../shell/table.js" */
import { ApiError, request } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/render.js";
import { matches, searchField } from "../lib/search.js";
import { inLanguage, t, tn } from "../lib/words.js";
import { kitPage } from "./frame.js";
import { meaningsById, openMeanings } from "./meanings.js";

const MOST_ROWS = 200;

/** @type {Tag[]} */
let tags = [];
let version = "";
let search = "";
/** The tag forgotten last, which can be put back. @type {Tag | null} */
let forgotten = null;
/** @type {{lines: string[], failed: boolean} | null} */
let imported = null;

/** The tags as last fetched. It fetches them again if they have changed. @param {Table} table */
export function knownTags(table) {
  const { link, status } = table.connection;
  if (link !== "online") version = "";
  else if (version !== status.tags_version) {
    version = status.tags_version;
    table.call("GET", "/api/tags").then((fetched) => {
      if (fetched && version === status.tags_version) tags = fetched;
      table.redraw();
    });
  }
  return tags;
}

/** @param {string} text */
const hexOf = (text) =>
  text
    .replace(/[\s:-]/g, "")
    .replace(/(\d),(?=\d)/, "$1C")
    .toUpperCase();

/** The UID under which the service lists an id that a reader types. @param {string} text */
function uidOf(text) {
  const typed = /^(\d{5,}|\d+,\d+)$/.test(text.trim());
  return (typed && text.trim().length % 2 ? "D" : "") + hexOf(text);
}

/** @param {Table} table */
export function tagsPage(table) {
  const all = knownTags(table);
  const meaningOf = meaningsById(table);
  const asUid = uidOf(search);
  const shown = all.filter(({ uid, meaning }) => {
    const { label, group } = meaningOf(meaning);
    return uid.includes(hexOf(search)) || matches(search, label, group, `TS:${meaning}`);
  });
  /** @param {Tag} tag */
  const row = (tag) => {
    const { label, group } = meaningOf(tag.meaning);
    return h(
      "li",
      { key: tag.uid },
      h(
        "div",
        null,
        h("b", null, label),
        " ",
        h("small", null, h("code", null, tag.uid), group && ` · ${group}`),
      ),
      iconButton("edit", t("Change {uid}", { uid: tag.uid }), () => openMeanings(table, tag.uid)),
      iconButton("close", t("Forget {uid}", { uid: tag.uid }), () => forget(table, tag)),
    );
  };
  const change = (/** @type {string} */ text) => {
    search = text;
    table.redraw();
  };
  /** After Enter, the next scan replaces this one, however slowly it is typed.
   * @param {KeyboardEvent & {target: HTMLInputElement}} event */
  const onkeyup = ({ key, target }) => key === "Enter" && target.select();
  const isNew = !shown.length && /^([0-9A-F]{2}){2,16}$/.test(asUid);
  return kitPage(
    h("div.page-head", null, h("h1", null, tn(all.length, "{n} tag", "{n} tags")), files(table)),
    importReport(table),
    searchField(t("Search by name or UID"), search, change, { "data-takes-scans": true, onkeyup }),
    putBack(table, all),
    h("ul.tag-list", { "aria-label": t("Tags") }, shown.slice(0, MOST_ROWS).map(row)),
    shown.length > MOST_ROWS &&
      h(
        "p.hint",
        null,
        tn(
          shown.length - MOST_ROWS,
          "Search to see the other {n}.",
          "Search to see the other {n}.",
        ),
      ),
    !shown.length &&
      h(
        "p.hint",
        null,
        search ? t("No tag matches.") : t("Enrol a set of cards, or import a list."),
      ),
    isNew && button(t("Add tag {uid}", { uid: asUid }), () => openMeanings(table, asUid)),
  );
}

/** @param {Table} table @param {Tag} tag */
async function forget(table, tag) {
  if (await table.call("DELETE", `/api/tags/${tag.uid}`)) forgotten = tag;
  table.redraw();
}

/** @param {Table} table @param {Tag[]} all */
function putBack(table, all) {
  if (!forgotten) return null;
  const { uid, meaning } = forgotten;
  if (all.some((tag) => tag.uid === uid)) return null;
  return h(
    "div.page-head",
    null,
    h("p.hint", null, t("Tag {uid} is forgotten.", { uid })),
    button(t("Put it back"), () => table.call("PUT", `/api/tags/${uid}`, { meaning })),
  );
}

/** @param {Table} table */
function files(table) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    try {
      const { added, changed, unchanged, notes } = await request("POST", "/api/tags.csv", file);
      const text = t("Imported: {added} new, {changed} changed, {unchanged} as before.", {
        added,
        changed,
        unchanged,
      });
      imported = { lines: [text, ...(notes ?? [])], failed: false };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      imported = { lines: error.lines, failed: true };
    }
    target.value = ""; // so that the same file can be chosen again, once mended
    table.redraw();
  };
  const picker = h("input", { type: "file", accept: ".csv,.tsv,.txt,text/csv", onchange });
  return h(
    "div.row",
    null,
    h("label.button", null, t("Import CSV"), picker),
    h("a.button", { href: inLanguage("/api/tags.csv"), download: true }, t("Export CSV")),
  );
}

/** @param {Table} table */
function importReport(table) {
  if (!imported) return null;
  const dismiss = () => {
    imported = null;
    table.redraw();
  };
  const lines = imported.lines.map((line) => h("p", null, line));
  return h(
    "div.report",
    { role: "alert", class: imported.failed ? "error" : "good" },
    h("div", null, lines),
    iconButton("close", t("Dismiss"), dismiss),
  );
}
