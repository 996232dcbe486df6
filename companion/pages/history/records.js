/** Win rates, and the pairs that are yet to be tried. */
/** @import {Table} from "../shell/table.js" */
/** @import {Cast, Rate, Records} from "../models.js" */
import { button } from "../lib/controls.js";
import { h } from "../lib/render.js";
import { locale, t, tn } from "../lib/words.js";
import { GameChooser } from "../shell/game-chooser.js";
import { setUpOf } from "../shell/same-again.js";
import { barChart } from "./charts.js";
import { Fetched } from "./fetched.js";
import { historyPage, waiting } from "./frame.js";
import { roleName } from "./words.js";

/** @type {Fetched<Records>} */
const fetched = new Fetched();
const chooser = new GameChooser();
const PERCENT = new Intl.NumberFormat(locale, { style: "percent" });
let everyRole = false;

/** A stored name in the page's language. @param {Cast} cast @param {string} name */
const shown = (cast, name) => (Object.hasOwn(cast.shown, name) ? cast.shown[name] : name);

/** @param {Table} table */
export function recordsPage(table) {
  const id = chooser.id(table);
  const records = fetched.get(table, `/api/records?game=${id}`);
  return historyPage(chooser.draw(table), records ? content(table, id, records) : waiting(fetched));
}

/** @param {Table} table @param {string} game @param {Records} records */
function content(table, game, records) {
  const { cast } = table.catalog[game];
  if (!records.played) return h("p.hint", null, t("Win rates come with the first finished game."));
  /** @param {Rate} rate */
  const inWords = (rate) => ({ ...rate, name: shown(cast, rate.name) });
  /** @param {string} title @param {Rate[]} rates @param {string} [unnamed] */
  const chart = (title, rates, unnamed = "") =>
    rates.length > 0 &&
    barChart(
      title,
      rates.map(({ name, played, won }) => ({
        label: name || unnamed,
        share: won / played,
        text: t("{won} of {played} · {share}", {
          won,
          played,
          share: PERCENT.format(won / played),
        }),
      })),
    );
  /** @param {string} what the game's word for a role or an opponent @param {Rate[]} rates */
  const chartBy = (what, rates) =>
    what && chart(t("By {what}", { what }), rates, t("No {what}", { what }));
  const games = [...new Set(records.players_by_game.map((it) => it.variant))].map((name) =>
    chart(
      shown(cast, name),
      records.players_by_game.filter((it) => it.variant === name),
    ),
  );
  return [
    h(
      "p.hint",
      null,
      tn(
        records.played,
        "Games won, from {n} finished game.",
        "Games won, from {n} finished games.",
      ),
    ),
    h(
      "div.story-cards",
      null,
      h(
        "div.story-column",
        null,
        chartBy(cast.opponent, records.opponents.map(inWords)),
        chart(
          t("By {what} and level", { what: cast.opponent }),
          records.levels.map((it) => ({ ...it, name: `${shown(cast, it.name)} ${it.level}` })),
        ),
        chart(t("By player"), records.players, t("No player")),
        games.filter((_, index) => index % 2 === 0),
      ),
      h(
        "div.story-column",
        null,
        games.filter((_, index) => index % 2 === 1),
        chartBy(cast.role, records.roles),
        chartBy(
          cast.role_variant,
          records.role_variants.map((it) => ({
            ...it,
            name: roleName({ role: it.name, role_variant: it.variant }),
          })),
        ),
      ),
    ),
    cast.role && cast.opponent && pairs(table, game, records),
    h(
      "div.row",
      null,
      h(
        "a.button",
        { href: `/api/records.csv?game=${game}`, download: true },
        t("Win rates as CSV"),
      ),
    ),
  ];
}

/** @param {Table} table @param {string} game @param {Records} records */
function pairs(table, game, records) {
  const { cast } = table.catalog[game];
  const boxes = setUpOf(table, game)?.boxes;
  if (!boxes) return null;
  /** The names that are in the table's boxes, or that it has played.
   * @param {string[]} names @param {Rate[]} rates */
  const atHand = (names, rates) =>
    names.filter(
      (name) =>
        rates.some((rate) => rate.name === name) ||
        !boxes.some(({ id, owned }) => id === cast.boxes[name] && !owned),
    );
  const allRoles = atHand(cast.roles, records.roles);
  const opponents = atHand(cast.opponents, records.opponents);
  const played = records.roles.map(({ name }) => name);
  const roles = [...(everyRole || !played.length ? allRoles : played)].sort();
  const all = allRoles.length * opponents.length;
  /** @param {string} role @param {string} opponent */
  const cell = (role, opponent) => {
    const pair = records.pairs.find((it) => it.role === role && it.opponent === opponent);
    if (!pair) return h("td.untried", { "aria-label": t("Not tried") }, "·");
    const props = { "data-tone": pair.won ? "won" : "lost" };
    return h("td", props, `${pair.won}/${pair.played}`);
  };
  const toggle = () => {
    everyRole = !everyRole;
    table.redraw();
  };
  const columns = opponents.map((name) =>
    h("th", { scope: "col" }, h("span", null, shown(cast, name))),
  );
  const rows = roles.map((role) =>
    h(
      "tr",
      { key: role },
      h("th", { scope: "row" }, role),
      opponents.map((opponent) => cell(role, opponent)),
    ),
  );
  return h(
    "section.story-card",
    { "aria-label": t("Not yet tried") },
    h("h2", null, t("Not yet tried")),
    h(
      "p.hint",
      null,
      tn(
        all,
        "{untried} of {n} pair, each a dot. The others show games won and played.",
        "{untried} of {n} pairs, each a dot. The others show games won and played.",
        { untried: all - records.pairs.length },
      ),
      " ",
      t("Tick the boxes that you own on the New game page."),
    ),
    h(
      "table.pairs",
      null,
      h("thead", null, h("tr", null, h("td"), columns)),
      h("tbody", null, rows),
    ),
    played.length > 0 &&
      button(everyRole ? t("Only those you have played") : cast.every_role, toggle),
  );
}
