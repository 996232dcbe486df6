/** The parts that Kemet's forms share. */
/** @import {Child, Props} from "/static/lib/render.js" */
import { button } from "/static/lib/controls.js";
import { h } from "/static/lib/render.js";
import { t } from "/static/lib/words.js";

/** @param {string} label @param {{id: string, name: string}[]} options @param {string} value
 * @param {(id: string) => unknown} change */
export function select(label, options, value, change) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    const chosen = target.value;
    target.value = value; // the change may be refused, so only a redraw shows it
    change(chosen);
  };
  const items = options.map(({ id, name }) => h("option", { key: id, value: id }, name));
  return h("select", { value, onchange, "aria-label": label }, items);
}

/** @param {Child} label @param {boolean} on @param {() => unknown} run @param {Props} [props] */
export function toggle(label, on, run, props) {
  return button(label, run, { class: "k-toggle", "aria-pressed": on, ...props });
}

/** A titled row of buttons. @param {Child} legend @param {...Child} buttons */
export function group(legend, ...buttons) {
  return h("fieldset", null, h("legend", null, legend), h("div.k-options", null, buttons));
}

/** A button of two lines. @param {Child} title @param {Child} hint @param {() => unknown} run @param {Props} [props] */
export function option(title, hint, run, props) {
  return button([h("b", null, title), " ", hint && h("small", null, hint)], run, {
    ...props,
    class: `k-option ${props?.class || ""}`,
  });
}

/** A number with − and +, which reports each step.
 * @param {string} label @param {number} value @param {(by: number) => unknown} step @param {number} [max] */
export function counter(label, value, step, max = 99) {
  /** @param {string} sign @param {string} name @param {number} by */
  const side = (sign, name, by) =>
    button(sign, () => step(by), {
      "aria-label": name,
      "data-counter": true,
      disabled: value + by < 0 || value + by > max,
    });
  const less = side("−", t("{label}: one less", { label }), -1);
  const more = side("+", t("{label}: one more", { label }), 1);
  return h(
    "div.field",
    null,
    h("span", null, label),
    h("div.k-counter", null, less, h("b", null, value), more),
  );
}

/** @template T @param {T[]} list @param {T} item */
export const toggled = (list, item) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

/** @template T @param {T[]} list @param {number} index
 * @returns {T[]} with that item one place earlier */
export const movedUp = (list, index) => [
  ...list.slice(0, index - 1),
  list[index],
  list[index - 1],
  ...list.slice(index + 1),
];
