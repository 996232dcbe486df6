/** Which part of the island a map shows. It changes the map's element itself, with no redraw. */
/** @import {Point} from "./geometry.js" */

import { bounds } from "./geometry.js";

/** In pixels to a unit of the map: the scale at which pieces read easily, and the largest. */
const READABLE = 1.8;
const CLOSEST = 5;
/** A smaller zoom than this is not worth hiding part of the island. */
const LEAST_ZOOM = 1.2;

export class Camera {
  /** 1 shows the whole island. */
  #zoom = 1;
  /** The point of the map that is in the middle of the window. @type {Point} */
  #middle = [0, 0];
  /** What the SVG is drawn for. During a gesture, a CSS transform makes up the difference. */
  #drawn = { zoom: 1, middle: this.#middle };
  /** @type {HTMLElement | null} */
  #window = null;
  /** The points to bring into view, once the window has a size. @type {Point[]} */
  #wanted = [];
  #box;

  /** @param {number[]} box the island's left, top, width and height */
  constructor(box) {
    this.#box = box;
  }

  get zoomed() {
    return this.#zoom > 1;
  }

  /** @param {HTMLElement} node it holds the map's SVG, and clips it */
  attach(node) {
    this.#window = node;
    const resized = new ResizeObserver(() =>
      node.isConnected ? this.settle() : resized.disconnect(),
    );
    resized.observe(node);
    queueMicrotask(() => this.settle()); // a dialog opens after its content is mounted
  }

  /** The point of the map at a point of the screen. @param {Point} point @returns {Point} */
  toMap([x, y]) {
    const { centre, whole } = this.#measure();
    const scale = whole * this.#zoom;
    return [this.#middle[0] + (x - centre[0]) / scale, this.#middle[1] + (y - centre[1]) / scale];
  }

  /** Moves what is at `from` on the screen to `to`, and enlarges it. `settle` draws it sharp.
   * @param {Point} from @param {Point} to @param {number} [factor] */
  move(from, to, factor = 1) {
    const held = this.toMap(from);
    const { centre, whole } = this.#measure();
    this.#zoom = Math.max(1, Math.min(this.#zoom * factor, CLOSEST / whole));
    const scale = whole * this.#zoom;
    this.#centreOn([held[0] - (to[0] - centre[0]) / scale, held[1] - (to[1] - centre[1]) / scale]);
    const [x, y] = [0, 1].map((axis) => (this.#drawn.middle[axis] - this.#middle[axis]) * scale);
    const grown = this.#zoom / this.#drawn.zoom;
    this.#svg?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${grown})`);
  }

  /** @param {number} factor @param {Point} [around] a point of the screen */
  zoomBy(factor, around = this.#measure().centre) {
    this.move(around, around, factor);
    this.settle();
  }

  /** Brings these points into view, at a readable size if they fit. @param {Point[]} points */
  show(points) {
    this.#wanted = points;
    queueMicrotask(() => this.settle());
  }

  /** Pans to a point that is out of view. @param {Point} point */
  reveal(point) {
    if (this.#sees(point)) return;
    this.#middle = point;
    this.settle();
  }

  settle() {
    const { whole } = this.#measure();
    if (!whole) return;
    if (this.#wanted.length) this.#frame(this.#wanted.splice(0));
    this.#centreOn(this.#middle);
    this.#drawn = { zoom: this.#zoom, middle: this.#middle };
    const [width, height] = this.#box.slice(2).map((side) => side / this.#zoom);
    const [x, y] = this.#middle;
    this.#svg?.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    this.#svg?.style.removeProperty("transform");
    this.#window?.toggleAttribute("data-zoomed", this.zoomed);
  }

  get #svg() {
    return this.#window?.querySelector("svg");
  }

  /** `whole` is the pixels to a unit when the whole island shows. */
  #measure() {
    const { x = 0, y = 0, width = 0, height = 0 } = this.#window?.getBoundingClientRect() ?? {};
    const centre = /** @type {Point} */ ([x + width / 2, y + height / 2]);
    const whole = Math.min(width / this.#box[2], height / this.#box[3]);
    return { centre, size: [width, height], whole };
  }

  /** How far one sees from the middle, across and down. */
  #reach() {
    const { size, whole } = this.#measure();
    return size.map((side) => side / 2 / whole / this.#zoom);
  }

  /** @param {Point} point */
  #sees(point) {
    return this.#reach().every((far, axis) => Math.abs(point[axis] - this.#middle[axis]) <= far);
  }

  /** Centres on the point, as far as the island's edges allow. @param {Point} point */
  #centreOn(point) {
    const [x, y] = this.#reach().map((far, axis) => {
      const [start, length] = [this.#box[axis], this.#box[axis + 2]];
      const inset = Math.min(far, length / 2);
      return Math.max(start + inset, Math.min(point[axis], start + length - inset));
    });
    this.#middle = [x, y];
  }

  /** Zooms and pans to these points, unless they show well enough already.
   * @param {Point[]} points */
  #frame(points) {
    const { size, whole } = this.#measure();
    const [left, top, width, height] = bounds(points, 0);
    const scale = Math.min(READABLE, size[0] / width, size[1] / height);
    if (whole * this.#zoom > 0.85 * scale && points.every((at) => this.#sees(at))) return;
    this.#zoom = scale / whole < LEAST_ZOOM ? 1 : scale / whole;
    this.#middle = [left + width / 2, top + height / 2];
  }
}
