/** The fields for what a player played as. The game's cast gives their names and choices. */
/** @import {Cast, Row} from "../models.js" */
import { field } from "../lib/controls.js";
import { h } from "../lib/render.js";

/** @typedef {Pick<Row["parts"][number], "role" | "role_variant" | "board">} Role */

/**
 * One seat's fields. They change `seats`: a role or board that another seat has is taken from it.
 * @param {Cast} cast @param {Role[]} seats @param {number} n @param {() => void} changed
 */
export function roleFields(cast, seats, n, changed) {
  const own = seats[n];
  /** @param {keyof Role} key @param {string} label @param {string[]} names */
  const select = (key, label, names) => {
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      const other = key !== "role_variant" && seats.find((it) => it[key] === target.value);
      if (other && target.value) {
        other[key] = "";
        if (key === "role") other.role_variant = "";
      }
      own[key] = target.value;
      if (key === "role") own.role_variant = "";
      changed();
    };
    const options = ["", ...names].map((value) =>
      h("option", { key: value, value, selected: value === own[key] }, value || "–"),
    );
    return (
      names.length > 0 &&
      h("div", { key, class: key }, field(label, h("select", { onchange }, options)))
    );
  };
  return h(
    "div.role-fields",
    null,
    select("role", cast.role, [...cast.roles].sort()),
    select("board", cast.board, cast.boards),
    select("role_variant", cast.role_variant, cast.role_variants[own.role] ?? []),
  );
}
