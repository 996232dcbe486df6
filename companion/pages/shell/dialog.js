/** @import {Dialog, Table} from "./table.js" */
import { iconButton } from "../lib/controls.js";
import { h } from "../lib/render.js";
import { t } from "../lib/words.js";
import { refusal, reminders } from "./strip.js";

/** @type {Dialog | null} */
let shown = null;
let serial = 0;
/** The reminders that had been seen when the dialog opened. The dialog shows the others. @type {Set<number>} */
let known = new Set();
/** The dialog's top is fixed here while it has a banner, so that no button moves. @type {number | null} */
let top = null;

/** Closing the old dialog, not just removing it, hands focus back to what opened it.
 * @param {Table} table */
export function dialog(table) {
  if (table.dialog !== shown) {
    document.querySelector("dialog")?.close();
    shown = table.dialog;
    serial += 1;
    const seen = table.messages.reminders.all.filter(({ seenMs }) => seenMs > 0);
    known = new Set(seen.map(({ id }) => id));
    top = null;
  }
  if (!shown) return null;
  const mine = shown;
  const close = () => void (table.dialog === mine && table.close());
  const orders = reminders(table, ({ id }) => !known.has(id));
  top = orders
    ? (top ?? document.querySelector("dialog[open]")?.getBoundingClientRect().top ?? null)
    : null;
  /** @param {HTMLDialogElement} node */
  const onmount = (node) => {
    node.showModal();
    for (const capture of [true, false]) {
      const note = () => {
        table.submitting = capture; // true only while the form's own handler runs
      };
      node.addEventListener("submit", note, capture);
    }
  };
  return h(
    "dialog",
    {
      key: serial,
      class: mine.kind,
      "aria-labelledby": "dialog-title",
      "data-top": top !== null,
      style: { "--top": top === null ? null : `${top}px` },
      onmount,
      onclose: close,
      // A stray tap outside must not lose a half-filled form.
      onclick: (/** @type {{target: Element}} */ { target }) => {
        if (target.matches("dialog") && !target.querySelector("form")) close();
      },
    },
    h(
      "header",
      null,
      h("h2", { id: "dialog-title" }, mine.title),
      iconButton("close", t("Close"), close),
    ),
    h("div.dialog-body.stack", null, mine.body()),
    orders && h("div.banners", { "aria-live": "polite" }, orders),
    refusal(table),
  );
}
