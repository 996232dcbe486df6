/** The games' meanings in sets, and the two ways to choose among them. */
/** @import {MeaningView} from "../models.js" */
/** @import {Table} from "../shell/table.js" */
/** @typedef {{name: string, game: string, members: MeaningView[]}} MeaningSet */
import { button } from "../lib/controls.js";
import { h } from "../lib/render.js";
import { matches, searchField } from "../lib/search.js";
import { t, tn } from "../lib/words.js";

/** A larger set is searched before it is listed whole. */
const SMALL_SET = 40;

/** By game and group, the game on the table first. What games share is listed once.
 * @param {Table} table @returns {MeaningSet[]} */
function setsOf({ catalog, view }) {
  const games = Object.entries(catalog);
  games.sort(([a], [b]) => Number(b === view.game) - Number(a === view.game));
  const seen = new Set();
  const shared = (/** @type {string} */ id) =>
    games.every(([, { meanings }]) => meanings.some((other) => other.id === id));
  return games.flatMap(([, { name: game, meanings }]) => {
    const own = meanings.filter(({ id }) => !seen.has(id) && seen.add(id));
    return [...new Set(own.map(({ group }) => group))].map((group) => ({
      name: own.some((it) => it.group === group && shared(it.id)) ? group : `${group} · ${game}`,
      game,
      members: own.filter((meaning) => meaning.group === group),
    }));
  });
}

/** @param {Table} table @returns {(id: string) => MeaningView} */
export function meaningsById(table) {
  const all = Object.values(table.catalog).flatMap(({ meanings }) => meanings);
  const byId = new Map(all.map((meaning) => [meaning.id, meaning]));
  return (id) => byId.get(id) ?? { id, label: id, group: "", usual: false, token: false };
}

/** @param {Table} table @param {string} search */
function found(table, search) {
  return setsOf(table)
    .map((set) => ({
      ...set,
      members: set.members.filter(({ id, label }) => matches(search, label, id, set.name)),
    }))
    .filter(({ members }) => members.length);
}

/** Asks what a tag stands for, and binds it. @param {Table} table @param {string} uid */
export function openMeanings(table, uid) {
  /** @param {MeaningView} meaning */
  const bind = async ({ id, label }) => {
    if (!(await table.call("PUT", `/api/tags/${uid}`, { meaning: id }))) return;
    table.close();
    table.messages.say(
      t("That tag is now “{meaning}”. Scan it again to play it.", { meaning: label }),
      "scan",
    );
  };
  const hint = t("Choose what tag {uid} stands for. Tableside remembers it.", { uid });
  chooseMeaning(table, t("What is this?"), hint, bind);
}

/** @param {Table} table @param {string} title @param {string} hint
 * @param {(meaning: MeaningView) => unknown} choose
 * @param {(meaning: MeaningView) => boolean} [offered] given a set's first member */
export function chooseMeaning(table, title, hint, choose, offered = () => true) {
  let search = "";
  /** @param {MeaningSet} set */
  const group = ({ name, members }) => {
    const buttons = members
      .slice(0, SMALL_SET)
      .map((each) => button(each.label, () => choose(each)));
    const more = members.length - SMALL_SET;
    return h(
      "fieldset",
      { key: name },
      h("legend", null, name),
      h("div.grid.meanings", null, buttons),
      more > 0 &&
        h("p.hint", null, tn(more, "Search to see the other {n}.", "Search to see the other {n}.")),
    );
  };
  const body = () => {
    const sets = found(table, search).filter(({ members }) => offered(members[0]));
    return [
      h("p.hint", null, hint),
      searchField(t("Search cards and tokens"), search, (text) => {
        search = text;
        table.redraw();
      }),
      sets.length ? sets.map(group) : h("p.hint", null, t("Nothing has that name.")),
    ];
  };
  table.open({ title, kind: "wide", body });
}

/** Whole sets or single members, ticked for enrolling or printing. */
export class Selection {
  /** @type {Set<string> | null} */
  #ticked = null;
  #search = "";
  #opened = "";

  /** In the games' own order. @param {Table} table */
  ids(table) {
    const sets = setsOf(table);
    const usual = sets.filter((set) => set.game === sets[0].game && set.members[0].usual);
    this.#ticked ??= new Set(usual.flatMap(({ members }) => members.map(({ id }) => id)));
    const all = sets.flatMap(({ members }) => members.map(({ id }) => id));
    return all.filter((id) => this.#ticked?.has(id));
  }

  /** @param {Table} table @param {MeaningView[]} meanings @param {boolean} on */
  tick(table, meanings, on) {
    for (const { id } of meanings) this.#ticked?.[on ? "add" : "delete"](id);
    table.redraw();
  }

  /** @param {Table} table @param {Set<string>} [tagged] meanings that have a tag */
  draw(table, tagged) {
    const ticked = new Set(this.ids(table));
    /** @param {MeaningView[]} meanings @param {string} name @param {string} note */
    const box = (meanings, name, note) => {
      const checked = meanings.every(({ id }) => ticked.has(id));
      const onchange = () => this.tick(table, meanings, !checked);
      const input = h("input", { type: "checkbox", checked, onchange });
      const text = h("span", null, h("b", null, name), " ", h("small", null, note));
      return h("label.tick", { key: meanings[0].id }, input, text);
    };
    /** @param {MeaningSet} set */
    const row = ({ name, members }) => {
      const among = (/** @type {Set<string>} */ ids) => members.filter(({ id }) => ids.has(id));
      const counts = { n: among(ticked).length, all: members.length };
      const note = tagged
        ? t("{n} of {all} chosen, {tagged} tagged", { ...counts, tagged: among(tagged).length })
        : t("{n} of {all} chosen", counts);
      const open = this.#opened === name || Boolean(this.#search);
      const toggle = () => {
        this.#opened = open ? "" : name;
        table.redraw();
      };
      const each = () =>
        members.map((m) => box([m], m.label, tagged?.has(m.id) ? t("tagged") : ""));
      const props = { class: "plain", "aria-expanded": open };
      return h(
        "section.set",
        { key: name, "aria-label": name },
        h(
          "header",
          null,
          box(members, name, note),
          !this.#search && button(open ? t("Hide") : t("Pick…"), toggle, props),
        ),
        open && h("div.members", null, each()),
      );
    };
    const sets = found(table, this.#search);
    const search = searchField(t("Search cards and tokens"), this.#search, (text) => {
      this.#search = text;
      table.redraw();
    });
    const rows = sets.length ? sets.map(row) : h("p.hint", null, t("Nothing has that name."));
    return h("div.sets", null, search, rows);
  }
}
