/** Changing the turn order, and putting the table at another round, phase or turn. */
/** @import {Table} from "/static/shell/table.js" */
/** @import {PlayerView} from "./models.js" */
import { button, field, form, submitButton } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
import { t } from "/static/lib/words.js";
import { playerButton, seated, sendMove, stateOf, submitMove } from "./game.js";

/** The new order is sent once, so that a half-made one never moves the turn. @param {Table} table */
export function openOrder(table) {
  /** @type {string[]} */
  let chosen = [];
  /** The whole order: the chosen players, then the others in their order after the last chosen. */
  const whole = () => {
    const { order } = stateOf(table);
    const at = order.indexOf(chosen.at(-1) ?? "") + 1;
    return [...new Set([...chosen, ...order.slice(at), ...order])];
  };
  /** @param {PlayerView} player */
  const option = (player) => {
    const picked = chosen.includes(player.id);
    const run = () => {
      chosen = picked ? chosen.filter((id) => id !== player.id) : [...chosen, player.id];
      table.redraw();
    };
    return playerButton(player, picked, run, whole().indexOf(player.id) + 1);
  };
  const save = () => submitMove(table, { type: "set_order", order: whole() });
  const body = () => [
    h("p.hint", null, t("Tap who is first, then second, and so on. The rest follow in order.")),
    h("div.c-options", null, stateOf(table).players.map(option)),
    button(t("Use this order"), save, { class: "primary", disabled: !chosen.length }),
  ];
  table.open({ title: t("Turn order"), body });
}

/** @param {Table} table */
export function openCorrect(table) {
  const body = () => {
    const { round, rounds, current, can_pass, counter_specs } = stateOf(table);
    const playing = seated(table).filter(({ out }) => !out);
    const input = { name: "round", type: "number", inputmode: "numeric", required: true, min: 1 };
    return [
      current &&
        playing.length > 1 &&
        group(
          t("Whose turn"),
          playing.map((it) =>
            playerButton(it, it.id === current, () =>
              it.id === current
                ? table.close()
                : submitMove(table, { type: "correct", current: it.id }),
            ),
          ),
        ),
      can_pass &&
        group(
          t("Who has passed"),
          playing.map((it) =>
            playerButton(it, it.passed, () =>
              sendAndStay(table, { type: "pass", player: it.id, passed: !it.passed }),
            ),
          ),
        ),
      phaseChoice(table),
      form(
        (data) => submitMove(table, { type: "correct", round: Number(data.get("round")) }),
        h(
          "div.c-choices",
          null,
          field(t("Round"), h("input", { ...input, max: rounds, value: String(round) })),
          submitButton(t("Set the round")),
        ),
      ),
      counter_specs.length > 0 &&
        h("p.hint", null, t("To correct a counter, tap its number on the board.")),
    ];
  };
  table.open({ title: t("Correct"), body });
}

/** Sends a move and keeps the dialog open, without making the dialog's own form stale.
 * @param {Table} table @param {import("./models.js").Command} command */
async function sendAndStay(table, command) {
  if (await sendMove(table, command)) table.formSeen = table.view.revision;
}

/** @param {Table} table */
function phaseChoice(table) {
  const { phases, phase_index } = stateOf(table);
  const options = phases.map(({ name }, index) =>
    button(
      name,
      () => index === phase_index || sendAndStay(table, { type: "correct", phase_index: index }),
      {
        "aria-pressed": index === phase_index,
      },
    ),
  );
  return phases.length > 1 && group(t("Phase"), options);
}

/** @param {string} legend @param {import("/static/lib/render.js").Child} buttons */
const group = (legend, buttons) =>
  h("fieldset", null, h("legend", null, legend), h("div.c-options", null, buttons));
