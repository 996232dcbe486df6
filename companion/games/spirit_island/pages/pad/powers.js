/** The Powers to use or skip, and the Innate Powers' levels. */
/** @import {Spirit} from "./spirit.js" */
/** @import {Innate, Power, PowerView} from "../models.js" */

import { button, iconButton, stepper } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
import { t, tIn } from "/static/lib/words.js";
import { aimLine } from "./cards.js";
import { needs, thresholds } from "./elements.js";
import { cardsOf } from "./spirit.js";
import { useByHand, usePower } from "./use.js";

/** The word for each status, in the order in which Powers are listed.
 * @type {Record<string, string>} */
const STATUSES = {
  ready: "",
  later: "",
  unmet: "",
  used: t("Used"),
  skipped: tIn("a Power", "Skipped"),
  missed: t("Its phase has passed"),
};

/** @param {Spirit} spirit @param {string} id @returns {Innate & Partial<Power> | Power & Partial<Innate>} */
const aimOf = ({ pad, panel, table }, id) =>
  panel.innates[pad.innates.findIndex((it) => it.id === id)] ?? cardsOf(table)[id];

/** @param {Spirit} spirit */
export function powersPane(spirit) {
  const { pad, state } = spirit;
  const order = Object.keys(STATUSES);
  const place = (/** @type {PowerView} */ it) => (it.extra ? 0.5 : order.indexOf(it.status));
  const powers = [...pad.powers].sort((a, b) => place(a) - place(b));
  const ready = powers.filter(({ status }) => status === "ready").length;
  const none = powers.some(({ extra }) => extra)
    ? t("You may use more")
    : t("Nothing left to use now");
  const left = ready ? t("{ready} left to use now", { ready }) : none;
  const acting = state.phase === "fast" || state.phase === "slow";
  return [
    h("h2.label", null, acting ? left : t("Powers this turn")),
    h(
      "ul.powers",
      null,
      powers.map((power) => powerRow(spirit, power)),
    ),
  ];
}

/** Above the hand: what each Innate Power lacks for its next level. @param {Spirit} spirit */
export function nextLevels(spirit) {
  const rows = spirit.pad.innates.map(({ id, name, levels_met, missing }) => {
    const lacks = missing.find((it) => Object.keys(it).length);
    const next = lacks && [h("small", null, t("next needs")), needs(lacks)];
    const met = h("b", { class: levels_met > 0 && "met" }, `${levels_met}/${missing.length}`);
    return h("li", { key: id }, met, h("span", null, name), next);
  });
  return h("ul.next-levels.narrow-only", { "aria-label": t("Innate levels met") }, rows);
}

/** The Innate Powers alone, to show beside the hand. @param {Spirit} spirit */
export function innates(spirit) {
  const rows = spirit.pad.powers.filter(({ id }) => spirit.pad.innates.some((it) => it.id === id));
  return h(
    "div.innates",
    null,
    h("h2.label", null, t("Innate Powers")),
    h(
      "ul.powers",
      null,
      rows.map((power) => powerRow(spirit, power)),
    ),
  );
}

/** @param {Spirit} spirit @param {PowerView} power */
function powerRow(spirit, power) {
  const { id, name, status, speeds } = power;
  const { pad, state } = spirit;
  const aim = aimOf(spirit, id);
  const { missing } = pad.innates.find((it) => it.id === id) ?? pad.cards[id] ?? {};
  const over = STATUSES[status];
  const gives = [
    power.gives,
    power.may_give.length > 0 &&
      (power.gives
        ? t("May give more")
        : t("Up to {amounts}", { amounts: power.may_give[power.may_give.length - 1].label })),
    aim.fear
      ? aim.fear_more
        ? t("{fear} Fear or more", { fear: aim.fear })
        : t("{fear} Fear", { fear: aim.fear })
      : aim.fear_more && t("May give Fear"),
    aim.defend
      ? t("Defend {amount}", { amount: `${aim.defend}${aim.defend_varies ? "+" : ""}` })
      : aim.defend_varies && t("May Defend"),
  ].filter(Boolean);
  const waits =
    status === "later" && !power.extra && state.phase !== "spirit" && t("Waits for the Slow Phase");
  return h(
    "li.power.with-menu",
    { key: id, class: power.extra ? "extra" : status, "aria-label": name },
    h(
      "span.power-text",
      null,
      h("b", null, name, aim.levels && h("small.hint", null, " ", t("Innate"))),
      !over && aimLine(aim, speeds),
      !over && gives.length > 0 && h("small.gives", null, gives.join(" · ")),
      !over && thresholds(aim.levels ?? aim.thresholds ?? [], missing),
      (over || waits) && h("small.hint", null, over || waits),
    ),
    iconButton("menu", t("Change {name}", { name }), () => openPowerMenu(spirit, power)),
    (status === "ready" || power.extra) && useButtons(spirit, power),
  );
}

/** A Power that targets a Spirit has a button for each Spirit.
 * @param {Spirit} spirit @param {PowerView} power */
function useButtons(spirit, power) {
  const { id, name, extra, plan } = power;
  const [word, label] = {
    "": [t("Use"), t("Use {name}", { name })],
    hasten: [t("Use it Fast"), t("Use {name} Fast", { name })],
    repeat: [t("Repeat, free"), t("Repeat {name}", { name })],
  }[extra];
  const kind = extra ? "" : "go";
  const onSpirits = (plan?.targets ?? []).map((target) => {
    const who = spirit.table.view.seats.find((it) => it.id === target.seat)?.name ?? "";
    return button(t("On {spirit}", { spirit: who }), () => usePower(spirit, power, target), {
      class: kind,
      "aria-label": t("{use} on {spirit}", { use: label, spirit: who }),
    });
  });
  return h(
    "div.use",
    { class: onSpirits.length > 0 && "spirits" },
    !extra &&
      button(t("Skip"), () => spirit.send("skip_power", { power: id }), {
        "aria-label": t("Skip {name}", { name }),
      }),
    extra && onSpirits.length > 0 && h("small.hint", null, word),
    onSpirits.length
      ? onSpirits
      : button(word, () => usePower(spirit, power), { class: kind, "aria-label": label }),
  );
}

/** @param {Spirit} spirit @param {PowerView} power */
function openPowerMenu(spirit, power) {
  const { id, name, speeds, status } = power;
  const { cost } = aimOf(spirit, id);
  const repeat = (/** @type {number} */ energy) =>
    spirit.submit("repeat_power", { power: id, energy });
  let energy = (cost ?? 0) + 1;
  const change = (/** @type {number} */ amount) => {
    energy = amount;
    spirit.table.redraw();
  };
  spirit.open(name, () => [
    speeds.length === 1 &&
      button(speeds[0] === "slow" ? t("Make it Fast") : t("Make it Slow"), () =>
        spirit.submit("make_fast", { power: id }),
      ),
    power.plan
      ? button(t("Use it, and enter it by hand"), () => useByHand(spirit, power))
      : status !== "ready" && button(t("Use it now anyway"), () => useByHand(spirit, power)),
    h(
      "div.row",
      null,
      button(t("Repeat: free"), () => repeat(0)),
      cost ? button(t("Repeat: pay {cost}", { cost }), () => repeat(cost)) : null,
    ),
    h(
      "div.pair",
      null,
      stepper(t("Another price"), energy, change),
      button(t("Pay {energy} and Repeat", { energy }), () => repeat(energy)),
    ),
  ]);
}
