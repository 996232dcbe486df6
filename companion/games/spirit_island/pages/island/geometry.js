/** Where the boards and their lands lie. A board is a rhombus, and the seams place the others. */
/** @import {Layout} from "../models.js" */
import { OUTLINES } from "./outlines.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{id: string, outline: Point[], middle: Point, room: number}} Shape `room` is a radius
 * @typedef {{id: string, rim: Point[], ocean: Point[], offshore: Point, lands: Shape[]}} PlacedBoard
 * @typedef {{turn: number, by: Point}} Placing
 */

const EDGE = 130;
const RIM = "0,0 130,0 130,130 0,130";
/** The Ocean lies outside the rhombus, and tapers to keep off the boards at its corners. */
const OCEAN = "0,0 0,130 -9,110 -13,88 -11,60 -13,32 -9,11";
/** The corner at which each edge begins, clockwise. @type {Record<string, number>} */
const EDGES = { side1: 0, back: 1, side3: 2 };
/** The map's usual width to height. It is fixed, so that the map never turns on a resize. */
const ASPECT = 1.5;
/** An island is drawn taller or wider by up to this much, to fill that shape. */
const MOST_STRETCH = 1.55;
const TURNS = [0, 1, -1, 2, -2, 3].map((twelfths) => (twelfths * Math.PI) / 6);

/** @param {string} text @returns {Point[]} */
function points(text) {
  return text.split(" ").map((pair) => {
    const [along, down] = pair.split(",").map(Number);
    return [along - down / 2, (down * Math.sqrt(3)) / 2];
  });
}

/** @param {Point} point @param {Placing} placing @returns {Point} */
function put([x, y], { turn, by }) {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [x * cos - y * sin + by[0], x * sin + y * cos + by[1]];
}

/** @param {Point} from @param {Point} to */
const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** Lays `edge` of a new board against `against` of a placed one.
 * @param {Placing} placed @param {string} against @param {string} edge @returns {Placing} */
function beside(placed, against, edge) {
  const rim = points(RIM);
  const [end, start] = rim.slice(EDGES[against]).map((corner) => put(corner, placed));
  const [from, to] = rim.slice(EDGES[edge]);
  const turn = bearing(start, end) - bearing(from, to);
  const [x, y] = put(from, { turn, by: [0, 0] });
  return { turn, by: [start[0] - x, start[1] - y] };
}

/** @param {Layout} layout @param {number} turn of the first board */
function placings({ boards, seams }, turn) {
  /** @type {Placing[]} */
  const seats = [{ turn, by: [0, 0] }];
  for (let round = 1; round < boards; round++) {
    for (const [one, edge, other, otherEdge] of seams) {
      if (seats[one - 1]) seats[other - 1] ??= beside(seats[one - 1], edge, otherEdge);
      else if (seats[other - 1]) seats[one - 1] = beside(seats[other - 1], otherEdge, edge);
    }
  }
  return seats;
}

/** @param {Point} point @param {Point[]} outline */
function clearance([x, y], outline) {
  const distances = outline.map(([ax, ay], index) => {
    const [bx, by] = outline[(index + 1) % outline.length];
    const [dx, dy] = [bx - ax, by - ay];
    const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(x - ax - along * dx, y - ay - along * dy);
  });
  return Math.min(...distances);
}

/** How many times `way` one can go from a point inside an outline before leaving it.
 * @param {Point} from @param {Point} way @param {Point[]} outline */
export function stepsInside([x, y], [dx, dy], outline) {
  let least = Infinity;
  outline.forEach(([ax, ay], index) => {
    const [bx, by] = outline[(index + 1) % outline.length];
    const across = dx * (by - ay) - dy * (bx - ax);
    const steps = ((ax - x) * (by - ay) - (ay - y) * (bx - ax)) / across;
    const along = ((ax - x) * dy - (ay - y) * dx) / across;
    if (steps > 0 && along >= 0 && along <= 1) least = Math.min(least, steps);
  });
  return least;
}

/** @param {Point[]} outline @param {Point} point */
export function contains(outline, [x, y]) {
  const crossings = outline.filter(([ax, ay], index) => {
    const [bx, by] = outline[(index + 1) % outline.length];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

/** @param {Point[]} all @param {number} margin @returns {number[]} left, top, width, height */
export function bounds(all, margin) {
  const [xs, ys] = [all.map(([x]) => x), all.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
}

/**
 * Places the boards, turned so that they are drawn as large as can be.
 * @param {string[]} boards by seat
 * @param {Layout} layout
 * @param {boolean} [fill] whether the boards may be stretched
 * @returns {{boards: PlacedBoard[], box: number[], corners: Point[]}} in `corners` boards touch at a point
 */
export function layOut(boards, layout, fill = false) {
  /** @param {number} turn */
  const boxOf = (turn) => {
    const seats = placings(layout, turn);
    const all = seats.flatMap((seat) => points(`${RIM} ${OCEAN}`).map((at) => put(at, seat)));
    return bounds(all, 2);
  };
  const size = (/** @type {number} */ turn) => {
    const [, , width, height] = boxOf(turn);
    return Math.max(width / ASPECT, height);
  };
  // A further turn must be clearly better.
  const turn = TURNS.reduce((a, b) => (size(b) < 0.96 * size(a) ? b : a));
  const [left, top, width, height] = boxOf(turn);
  const [wider, taller] = [(ASPECT * height) / width, width / height / ASPECT].map((by) =>
    fill ? Math.max(1, Math.min(MOST_STRETCH, by)) : 1,
  );
  const placed = placings(layout, turn).map((placing, seat) => {
    /** @param {string} text @returns {Point[]} */
    const place = (text) =>
      points(text)
        .map((at) => put(at, placing))
        .map(([x, y]) => [x * wider, y * taller]);
    const lands = OUTLINES[boards[seat]].map((text, index) => {
      const [middle, ...outline] = place(text);
      const room = clearance(middle, outline);
      return { id: `${boards[seat]}${index + 1}`, outline, middle, room };
    });
    return {
      id: boards[seat],
      rim: place(RIM),
      ocean: place(OCEAN),
      offshore: place("-3,65")[0],
      lands,
    };
  });
  const box = [left * wider, top * taller, width * wider, height * taller];
  return { boards: placed, box, corners: touchingCorners(placed) };
}

/** @param {PlacedBoard[]} boards */
function touchingCorners(boards) {
  return boards.flatMap(({ rim }, seat) =>
    boards.slice(0, seat).flatMap((other) => {
      const shared = rim.filter(([x, y]) =>
        other.rim.some(([u, v]) => Math.hypot(x - u, y - v) < EDGE / 100),
      );
      return shared.length === 1 ? shared : [];
    }),
  );
}
