/** The game in the editor, until it is saved or discarded. Each device has one. */
/** @import {Table} from "/static/shell/table.js" */
/** @import {DefinitionOutput as Definition, Fault, Preset} from "../models.js" */
/** @import {Form} from "./form.js" */
import { t } from "/static/lib/words.js";
import { question } from "/static/shell/question.js";
import { go } from "/static/shell/routes.js";
import { definitionOf, formOf } from "./form.js";
import { recall, store } from "./stored.js";

/** @typedef {Pick<Preset, "id" | "version">} Source the preset that saving replaces */

export class Draft {
  /** The service's refusals, by row and field. "" is the row as a whole.
   * @type {Map<object, Record<string, string>>} */
  faults = new Map();
  /** The rows whose rarer options show. @type {Set<object>} */
  unfolded = new Set();
  /** The last row that was removed. @type {{list: object[], row: object, index: number} | null} */
  removed = null;
  /** Why it was not saved, where no field is at fault. @type {{code: string, message: string} | null} */
  problem = null;
  saving = false;

  /** @param {Form} form @param {Source | null} source @param {string} [opened] `text` at the start */
  constructor(form, source, opened) {
    this.form = form;
    this.source = source;
    this.opened = opened ?? this.text;
  }

  get text() {
    return JSON.stringify(definitionOf(this.form));
  }

  get changed() {
    return this.text !== this.opened;
  }

  get title() {
    return this.form.name.trim() || t("Unnamed game");
  }

  store() {
    store("draft", { form: this.form, source: this.source, opened: this.opened });
  }

  /** @param {object} row @param {string} field */
  faultAt(row, field) {
    return this.faults.get(row)?.[field];
  }

  /** Drops the faults of a changed field and of its row, as the change may have mended them.
   * @param {object} row @param {string} field */
  clearFault(row, field) {
    const { [field]: _field, "": _row, ...others } = this.faults.get(row) ?? {};
    if (Object.keys(others).length) this.faults.set(row, others);
    else this.faults.delete(row);
  }

  /** The row and field that a fault's path leads to, and the rows around them.
   * @param {Fault["loc"]} path */
  #place(path) {
    /** @type {Record<string, any>} */
    let row = this.form;
    const around = [];
    let [field, index, ...rest] = path;
    while (Array.isArray(row[field]) && row[field][index]) {
      if (row !== this.form) around.push(row);
      row = row[field][index];
      [field, index, ...rest] = rest;
    }
    return { row, around, name: field in row ? String(field) : "" };
  }

  /** A fault is kept by its row, so that it moves with the row. @param {Fault} fault */
  addFault({ loc, message }) {
    const { row, around, name } = this.#place(loc);
    for (const it of UNFOLDED_FIELDS.has(name) ? around : [...around, row]) this.unfolded.add(it);
    this.faults.set(row, { [name]: message, ...this.faults.get(row) });
  }

  /** Drops the faults that are not among these. @param {readonly Fault[]} faults */
  keepFaults(faults) {
    const still = faults.filter(({ loc }) => {
      const { row, name } = this.#place(loc);
      return this.faultAt(row, name);
    });
    this.faults.clear();
    for (const it of still) this.addFault(it);
  }
}

/** The fields that show without More. */
const UNFOLDED_FIELDS = new Set(["name", "rounds", "phases", "counters", "minutes", "start"]);

const kept = recall(
  "draft",
  /** @type {Pick<Draft, "form" | "source" | "opened"> | null} */ (null),
);
let draft = kept && new Draft(kept.form, kept.source, kept.opened);

/** The draft, if there is anything in it to lose. */
export const unsaved = () => (draft?.changed ? draft : null);

export function currentDraft() {
  draft ??= new Draft(formOf(), null);
  return draft;
}

export function dropDraft() {
  draft = null;
  store("draft", null);
}

/** The editor has an address of its own, so a game that starts meanwhile does not replace it. */
export const EDITOR_ROUTE = "new/custom";

/** Asks first, if anything would be lost. @param {Table} table */
export async function mayDiscard(table) {
  const name = unsaved()?.title;
  if (!name) return true;
  const words = { title: t("Discard the changes?"), yes: t("Discard them") };
  return question(table, t("Your changes to “{name}” are not saved.", { name }), words);
}

/** @param {Table} table @param {Definition} [definition] @param {Source} [source] */
export async function openEditor(table, definition, source) {
  if (!source || unsaved()?.source?.id !== source.id) {
    if (!(await mayDiscard(table))) return;
    draft = new Draft(formOf(definition), source ?? null);
    draft.store();
  }
  go(EDITOR_ROUTE);
}
