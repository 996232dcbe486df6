/** Growth, the tracks with their bonuses, and the Spirit's own rule. */
/** @import {Spirit} from "./spirit.js" */

import { button, iconButton } from "/static/lib/controls.js";
import { icon } from "/static/lib/icons.js";
import { h } from "/static/lib/render.js";
import { t } from "/static/lib/words.js";
import { counter } from "./counter.js";
import { elementPicks } from "./elements.js";
import { liveTracks, presenceButtons } from "./presence.js";
import { wayOf } from "./tasks.js";
import { unbroken } from "./words.js";

/** @param {Spirit} spirit */
export function growthPane(spirit) {
  const { pad, panel, state } = spirit;
  const { growth } = pad;
  const choosing = state.phase === "spirit" && growth.picks_left.some(Boolean);
  const groups = panel.growth.map((_, group) => optionGroup(spirit, group));
  const owed = !growth.income && state.phase !== "setup";
  return [
    choosing && groups,
    h(
      "h2.label",
      null,
      t("Presence · {energy_per_turn} Energy a turn", { energy_per_turn: pad.energy_per_turn }),
    ),
    liveTracks(spirit),
    h(
      "div.row",
      null,
      bonuses(spirit, false),
      growth.can_take_back &&
        button([icon("undo"), t("Choose Growth again")], () => regrow(spirit)),
      owed && button(t("Gain Energy now"), () => spirit.send("gain_energy")),
      presenceButtons(spirit),
    ),
    specialRule(spirit),
    !choosing && groups,
  ];
}

/** @param {Spirit} spirit @param {number} group */
function optionGroup(spirit, group) {
  const { pick, options } = spirit.panel.growth[group];
  const { taken, blocked, picks_left, tracks_to_empty } = spirit.pad.growth;
  const open = spirit.state.phase === "spirit" && picks_left[group] > 0;
  const tiles = options.map((steps, option) => {
    const id = `${group}.${option}`;
    const chosen = taken.includes(id);
    const why = open && !chosen && blocked[id];
    const track = tracks_to_empty[id];
    return button(
      [
        steps.map((step) => h("span", null, unbroken(step))),
        why && h("small", null, track ? t("Empty short track {track}.", { track }) : why),
      ],
      () => spirit.send("grow", { group, option }),
      { class: why && "blocked", disabled: !open || chosen, "aria-pressed": chosen },
    );
  });
  const left = picks_left[group];
  const title =
    open && left < pick
      ? t("Growth · pick {left} more", { left })
      : t("Growth · pick {pick}", { pick });
  return [
    h("h2.label", null, title),
    h("div.growth-options", { class: options.length > 4 && "many" }, tiles),
  ];
}

/** @param {Spirit} spirit */
function regrow(spirit) {
  spirit.open(t("Choose Growth again?"), () => [
    h(
      "p",
      null,
      t(
        "This takes back your Growth, your track bonuses, the cards that you played and the Presence that you placed since.",
      ),
    ),
    h(
      "p.hint",
      null,
      t(
        "Energy, Elements and cards that you entered by hand stay, as do the other Spirits' moves.",
      ),
    ),
    button(t("Take it back"), () => spirit.submit("regrow"), { class: "primary" }),
  ]);
}

/** Goes straight on to what the bonus asks. @param {Spirit} spirit @param {string} bonus */
async function useBonus(spirit, bonus) {
  const known = spirit.pad.tasks.map(({ id }) => id);
  if (!(await spirit.send("use_bonus", { bonus }))) return;
  const task = spirit.pad.tasks.find(({ id }) => !known.includes(id));
  if (task) wayOf(spirit, task)?.(spirit, task);
}

/** The tracks' bonuses. `onlyOpen` leaves out those that are of no use now.
 * @param {Spirit} spirit @param {boolean} onlyOpen */
export function bonuses(spirit, onlyOpen) {
  const { pad, state } = spirit;
  const rows = pad.bonuses.flatMap(({ id, label, used, idle }) => {
    const due = !used && !idle && state.phase === "spirit";
    if (onlyOpen && !due) return [];
    const skip = () => spirit.send("use_bonus", { bonus: id, skip: true });
    const use = button([used && icon("check"), label], () => useBonus(spirit, id), {
      class: due && "due",
      disabled: used || idle,
    });
    return [
      h(
        "div.bonus",
        { key: id },
        use,
        due && iconButton("close", t("Skip: {label}", { label }), skip),
      ),
    ];
  });
  return [...elementPicks(spirit, onlyOpen), ...rows];
}

/** @param {Spirit} spirit */
function specialRule(spirit) {
  const { note, without_island, tally: name } = spirit.panel;
  const notes = [note, !spirit.state.island && without_island];
  return [notes.map((it) => it && h("p.special-rule", null, it)), name && tallyCounter(spirit)];
}

/** @param {Spirit} spirit */
export function tallyCounter(spirit) {
  const add = (/** @type {number} */ tally) => spirit.send("correct_pad", { add: { tally } });
  return h("ul.counters", null, counter(spirit.panel.tally, spirit.pad.tally, add));
}
