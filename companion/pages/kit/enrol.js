/** @import {MeaningView, Progress, Tag} from "../models.js" */
/** @import {Table} from "../shell/table.js" */
import { button, iconButton } from "../lib/controls.js";
import { icon } from "../lib/icons.js";
import { h } from "../lib/render.js";
import { t, tn } from "../lib/words.js";
import { kitPage } from "./frame.js";
import { chooseMeaning, meaningsById, Selection } from "./meanings.js";
import { knownTags } from "./tags.js";

const PATH = "/api/enrolment";
const selection = new Selection();

/** @param {Table} table */
export function stopEnrolment(table) {
  const { enrolment } = table.connection.status;
  return table.call("DELETE", enrolment ? `${PATH}?seen=${enrolment.at}` : PATH);
}

/** @param {Table} table */
export function enrolPage(table) {
  const { enrolment } = table.connection.status;
  const tags = knownTags(table);
  return enrolment ? guide(table, enrolment, tags) : chooser(table, tags);
}

/** @param {Table} table @param {Tag[]} tags */
function chooser(table, tags) {
  const tagged = new Set(tags.map(({ meaning }) => meaning));
  const chosen = selection.ids(table);
  const untagged = chosen.filter((id) => !tagged.has(id));
  const start = (/** @type {string[]} */ meanings) => table.call("POST", PATH, { meanings });
  return kitPage(
    h("h1", null, t("Enrol tags")),
    h("p.hint", null, t("Tableside names each card in turn, and you scan it. No move is played.")),
    h(
      "div.row.pieces",
      null,
      h("p.hint", null, t("For pieces, which share a meaning:")),
      button(t("Tag many alike…"), () => openRun(table)),
    ),
    selection.draw(table, tagged),
    h(
      "div.row.go",
      null,
      button(t("Enrol {n}", { n: chosen.length }), () => start(chosen), {
        class: "primary",
        disabled: !chosen.length,
      }),
      untagged.length > 0 &&
        untagged.length < chosen.length &&
        button(tn(untagged.length, "Only the {n} untagged", "Only the {n} untagged"), () =>
          start(untagged),
        ),
    ),
  );
}

/** @param {Table} table */
function openRun(table) {
  const hint = t("Choose what they stand for. Then scan them all, and Tableside counts them.");
  const start = async (/** @type {MeaningView} */ { id }) => {
    if (await table.call("POST", PATH, { meanings: [id], many: true })) table.close();
  };
  chooseMeaning(table, t("Tag many alike"), hint, start, ({ token }) => token);
}

/** @param {Table} table @param {Progress} enrolment @param {Tag[]} tags */
function guide(table, enrolment, tags) {
  const { meanings, at, said, refused, warning, clash, many } = enrolment;
  const meaningOf = meaningsById(table);
  const wanted = at < meanings.length ? meaningOf(meanings[at]) : null;
  const goTo = (/** @type {number} */ place) => table.call("PATCH", PATH, { at: place, seen: at });
  const tagged = new Set(tags.map(({ meaning }) => meaning));
  const missing = meanings.filter((id) => !tagged.has(id));
  const again = () => table.call("POST", PATH, { meanings: missing });
  const alone = many && meanings.length === 1;
  return h(
    "div.page.kit.guide",
    { key: "guide" },
    // `value` is text: the number 0 equals the default, so it would not be set, and a bar without a
    // value shows as busy.
    !alone &&
      h("progress", { max: meanings.length, value: String(at), "aria-label": t("Progress") }),
    h(
      "section.asked",
      { "aria-live": "polite", "aria-label": t("To scan") },
      wanted
        ? [
            h(
              "p.label",
              null,
              alone
                ? wanted.group
                : t("{group} · {n} of {all}", {
                    group: wanted.group,
                    n: at + 1,
                    all: meanings.length,
                  }),
            ),
            h("h1", { key: wanted.id }, wanted.label),
            many ? runOf(table, enrolment) : tagsOf(table, wanted, tags),
          ]
        : [
            h("p.label", null, t("Done")),
            h(
              "h1",
              null,
              t("{n} of {all} tagged", {
                n: meanings.length - missing.length,
                all: meanings.length,
              }),
            ),
            h("p.hint", null, t("Scan any tag to check what it is. Finish, and scans play again.")),
            missing.length > 0 &&
              button(tn(missing.length, "Enrol the {n} left out", "Enrol the {n} left out"), again),
          ],
    ),
    h(
      "div.heard",
      { role: "region", "aria-label": t("Last scan") },
      said && h("p", { class: refused ? "error" : "good" }, said),
      warning && h("p.caution", null, icon("warning"), warning),
      clash &&
        wanted &&
        button(t("Make it “{meaning}” instead", { meaning: wanted.label }), () =>
          table.call("POST", `${PATH}/rebind?seen=${at}`),
        ),
    ),
    h(
      "div.row.go",
      null,
      alone
        ? button(t("Another kind…"), () => openRun(table))
        : [
            button([icon("back"), t("Back")], () => goTo(at - 1), { disabled: at === 0 }),
            button([many ? t("Next") : t("Skip"), icon("next")], () => goTo(at + 1), {
              disabled: !wanted,
            }),
          ],
      button(t("Finish"), () => stopEnrolment(table), { class: (alone || !wanted) && "primary" }),
    ),
  );
}

/** @param {Table} table @param {string} uid */
function chip(table, uid) {
  const forget = () => table.call("DELETE", `/api/tags/${uid}`);
  return h(
    "li",
    { key: uid },
    h("code", null, uid),
    iconButton("close", t("Forget {uid}", { uid }), forget),
  );
}

/** The count, and the newest tag, in case it was a wrong one.
 * @param {Table} table @param {Progress} enrolment */
function runOf(table, { run, count }) {
  return [
    h("p.run-count", null, tn(count, "{n} tag", "{n} tags")),
    h("p.prompt", null, icon("scan"), t("Scan each one. A tag counts once.")),
    h(
      "ul.chips",
      null,
      run.slice(-1).map((uid) => chip(table, uid)),
    ),
  ];
}

/** @param {Table} table @param {MeaningView} wanted @param {Tag[]} tags */
function tagsOf(table, wanted, tags) {
  const own = tags.filter(({ meaning }) => meaning === wanted.id);
  const chips = own.map(({ uid }) => chip(table, uid));
  const has = tn(
    own.length,
    "It has {n} tag. Scan to add another, or skip.",
    "It has {n} tags. Scan to add another, or skip.",
  );
  return [
    h("p.prompt", null, icon("scan"), own.length ? has : t("Scan it now")),
    h("ul.chips", null, chips),
  ];
}
