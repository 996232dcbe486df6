/** The players in turn order: always on show. */
/** @import {Table} from "/static/shell/table.js" */
import { clock, digits } from "/static/lib/clock.js";
import { button } from "/static/lib/controls.js";
import { icon } from "/static/lib/icons.js";
import { h } from "/static/lib/render.js";
import { t } from "/static/lib/words.js";
import { amount, gem, tint } from "./art.js";
import { choicesOf, playerOf, sendMove, stateOf } from "./game.js";
import { openPlayer } from "./player.js";

/** @param {Table} table */
export function scores(table) {
  const { order } = stateOf(table);
  return h(
    "ol.k-scores",
    { "aria-label": t("Players in turn order"), "data-players": order.length },
    order.map((id, index) => score(table, id, index)),
  );
}

/** A player's total thinking time, which runs on their turn. @param {Table} table @param {string} id */
export function thinking({ view, connection }, id) {
  const elapsed_ms = view.seats.find((seat) => seat.id === id)?.thinking_ms ?? 0;
  const time =
    view.thinking === id
      ? clock({ ...view.timer, elapsed_ms, limit_ms: null }, connection.viewAt)
      : digits(Math.floor(elapsed_ms / 1000));
  return h("span.k-time", { title: t("Thinking time") }, icon("timer"), time);
}

/** @typedef {"combat" | "divine"} Kind */
/** The VP that this screen added last. It can change kind until the table's next move.
 * @type {{player: string, kind: Kind, revision: number} | null} */
let gain = null;

/** @param {Table} table @param {string} player @param {number} by */
async function countVp(table, player, by) {
  const kind = stateOf(table).likely_vp;
  const field = playerOf(table, player).vp[kind] + by < 0 ? "vp" : `${kind}_vp`;
  const view = await sendMove(table, { type: "adjust", player, [field]: by });
  gain = view && by > 0 ? { player, kind, revision: view.revision } : null;
  table.redraw();
}

/** Switches the VP just added between Combat and Divine, as only Combat VP break a tie.
 * @param {Table} table */
export function otherKindButton(table) {
  if (gain?.revision !== table.view.revision) return null;
  const { player, kind } = gain;
  const other = kind === "combat" ? "divine" : "combat";
  const swap = () =>
    sendMove(table, { type: "adjust", player, [`${kind}_vp`]: -1, [`${other}_vp`]: 1 });
  const { name } = playerOf(table, player);
  const label =
    other === "combat"
      ? t("Make {name}'s new VP a Combat VP", { name })
      : t("Make {name}'s new VP a Divine VP", { name });
  return button(label, swap, { class: "k-other-kind live-only" });
}

/** A narrow card shows the short word. @param {string} word @param {string} short */
const shortened = (word, short) => h("span", { "data-short": short }, h("span", null, word));

/** @param {Table} table @param {string} id @param {number} index */
function score(table, id, index) {
  const { current, track, end_triggered_by, has_trigger, outcome, free_tile, combat } =
    stateOf(table);
  const { limits } = choicesOf(table);
  const player = playerOf(table, id);
  const { name, vp, tokens_left } = player;
  const active =
    !outcome &&
    !stateOf(table).order_open &&
    id === (current ?? (track === "score" ? null : free_tile));
  const pips = Array.from({ length: limits.tokens }, (_, n) =>
    h("i", { class: n < tokens_left && "left" }),
  );
  /** @param {string} sign @param {string} label @param {number} by */
  const step = (sign, label, by) =>
    button(sign, () => countVp(table, id, by), {
      class: "k-step live-only",
      "aria-label": label,
      "data-counter": true,
      disabled: vp.permanent + by < 0,
    });
  const flag =
    end_triggered_by === id && has_trigger
      ? h("span.k-flag", null, icon("flag"), h("span", null, t("Triggered the end")))
      : player.at_goal &&
        !outcome &&
        h("span.k-flag", null, icon("warning"), h("span", null, t("9 VP reached")));
  const prayer = track !== "score" && amount("pray", t("Prayer Points"), player.prayer);
  const fights = combat && [combat.attacker.player, combat.defender.player].includes(id);
  const head = [
    h("span.k-name", null, h("b.k-place", null, index + 1), h("b", null, name)),
    h("span.k-vp", null, h("b", null, vp.total), " ", h("small", null, t("VP"))),
  ];
  const rest = [
    h(
      "span.k-split",
      null,
      h("span", null, vp.permanent, h("i", null, " ", shortened(t("permanent"), t("perm")))),
      " ",
      h("span", null, vp.temporary, " ", shortened(t("temporary"), t("temp"))),
    ),
    h(
      "span.k-pips",
      { role: "img", "aria-label": t("Tokens left: {n}", { n: tokens_left }) },
      pips,
    ),
    thinking(table, id),
    track !== "score" &&
      h(
        "span.k-goods",
        null,
        prayer,
        Object.entries(player.pyramids).map(([colour, level]) => gem(table, colour, level)),
        player.veterans > 0 && amount("veteran", t("Veterans"), player.veterans),
      ),
    flag,
  ];
  return h(
    "li",
    {
      key: id,
      class: combat && !fights && "k-onlooker",
      style: tint(player),
      "aria-label": name,
      "aria-current": active && "step",
    },
    button([head, combat ? prayer : rest], () => openPlayer(table, id), {
      class: combat ? "k-brief" : "k-score",
    }),
    track === "score" &&
      !combat && [
        step("−", t("{name}: one VP less", { name }), -1),
        step("+", t("{name}: one VP more", { name }), 1),
      ],
  );
}
