// Where things are on a board. Neighbouring cells are 1 apart.

/** @import { Point, Table } from "./table.js" */

/** How large a ring is drawn, whatever its radius in the table. */
const LEAST_RING_WIDTH = 6;
/** A ring with more lines than this has no clear points to look for. */
const MOST_UNTANGLED = 300;
/** Long heaps and rows are folded after so many stones. */
const FOLD = 15;

/**
 * @typedef {object} Plan
 * @property {Point[]} cells Where each cell's button is.
 * @property {Point[]} dots
 * @property {{ text: string, at: Point }[]} labels The coordinates.
 * @property {[left: number, top: number, width: number, height: number]} bounds
 */

/**
 * @param {Point[]} points
 * @returns {Point}
 */
export function middle(points) {
  const mean = (/** @type {number} */ axis) =>
    points.reduce((sum, p) => sum + p[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/**
 * Letters under a grid and numbers beside it, read off the names of its spots.
 * @param {import("./table.js").Spot[]} spots
 * @param {number} margin
 * @param {number} slant
 * @returns {Plan["labels"]}
 */
function gridLabels(spots, margin, slant) {
  return spots.flatMap(({ name, at: [x, y] }) => {
    const [, letters, number] = /^([a-z]+)(\d+)$/.exec(name) ?? [];
    /** @type {Plan["labels"]} */
    const labels = [];
    if (number === "1") labels.push({ text: letters, at: [x - slant, y + margin] });
    if (letters === "a") labels.push({ text: number, at: [x - margin - slant / 3, y] });
    return labels;
  });
}

/**
 * The point on a line that is farthest from all the others, where its button is hardest to miss.
 * @param {Point[]} line
 * @param {Point[][]} lines
 */
function clearestPoint(line, lines) {
  const [from, to] = line;
  const options = [0.5, 0.38, 0.2, 0.12].map((along) => {
    /** @type {Point} */
    const [x, y] = [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along];
    /** @param {Point[]} other */
    const distance = ([[ax, ay], [bx, by]]) =>
      Math.abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / Math.hypot(bx - ax, by - ay);
    const room = Math.min(...lines.filter((other) => other !== line).map(distance));
    return { x, y, room };
  });
  const { x, y } = options.reduce((best, other) => (other.room > best.room + 0.01 ? other : best));
  return /** @type {Point} */ ([x, y]);
}

/**
 * @param {Table} table
 * @returns {Omit<Plan, "bounds">}
 */
function ringPlan(table) {
  const [x, y] = middle(table.dots.map((dot) => dot.at));
  const radius = Math.max(LEAST_RING_WIDTH, table.dots.length * 0.9) / 2;
  /** @type {(at: Point, distance: number) => Point} */
  const out = (at, distance) => [((at[0] - x) / y) * distance, ((at[1] - y) / y) * distance];
  const dots = table.dots.map((dot) => out(dot.at, radius));
  const lines = table.cells.map(({ ends = [0, 0] }) => ends.map((dot) => dots[dot]));
  const obstacles = lines.length > MOST_UNTANGLED ? [] : lines;
  const cells = lines.map((line) => clearestPoint(line, obstacles));
  return {
    cells,
    dots,
    labels: table.dots.map(({ name, at }) => ({ text: name, at: out(at, radius + 0.5) })),
  };
}

/**
 * @param {Table} table
 * @returns {Omit<Plan, "bounds">}
 */
function stonesPlan(table) {
  /** @type {Plan["labels"]} */
  const labels = [];
  let y = 0;
  const cells = table.cells.map(({ name, at: [i] }, cell) => {
    const [heap, stone] = name.split(":");
    if (cell > 0 && i % FOLD === 0) y += stone ? (i === 0 ? 1.25 : 1) : 1.6;
    if (!stone) labels.push({ text: name, at: [i % FOLD, y + 0.72] });
    else if (i === 0) labels.push({ text: heap, at: [-0.85, y] });
    return /** @type {Point} */ ([i % FOLD, y]);
  });
  return { cells, dots: [], labels };
}

/**
 * @param {Table} table
 * @returns {Omit<Plan, "bounds">}
 */
function places(table) {
  if (table.figure === "stones") return stonesPlan(table);
  if (table.dots[0]?.name === "1") return ringPlan(table);
  const [cells, dots] = [table.cells, table.dots].map((spots) => spots.map((spot) => spot.at));
  if (table.figure === "lines") return { cells, dots, labels: gridLabels(table.dots, 0.32, 0) };
  if (table.figure === "hexagons")
    return { cells, dots, labels: gridLabels(table.cells, 0.9, 0.3) };
  return { cells, dots, labels: gridLabels(table.cells, table.cells.length > 64 ? 0.9 : 0.76, 0) };
}

/**
 * @param {Table} table
 * @returns {Plan}
 */
export function plan(table) {
  const { cells, dots, labels } = places(table);
  const reach = table.figure === "hexagons" ? 0.72 : table.figure === "lines" ? 0.2 : 0.6;
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const edges = [...cells, ...dots].flatMap((at) => [at[axis] - reach, at[axis] + reach]);
    edges.push(...labels.flatMap(({ at }) => [at[axis] - 0.25, at[axis] + 0.25]));
    return [edges.reduce((a, b) => Math.min(a, b)), edges.reduce((a, b) => Math.max(a, b))];
  });
  return { cells, dots, labels, bounds: [left, top, right - left, bottom - top] };
}

/**
 * The cell that an arrow key leads to: the next in the row, or the nearest in the next row.
 * @param {Point[]} cells
 * @param {number} from
 * @param {Point} direction
 * @param {number} column Where the last sideways step ended, so that going up or down is straight.
 */
export function neighbour(cells, from, [right, down], column) {
  const [x, y] = cells[from];
  let [best, least] = [from, Infinity];
  cells.forEach((at, cell) => {
    const [across, along] = [at[0] - x, at[1] - y];
    const ahead = down ? along * down > 0.01 : Math.abs(along) < 0.01 && across * right > 0;
    const distance = down ? Math.abs(along) * 1e5 + Math.abs(at[0] - column) : Math.abs(across);
    if (ahead && distance < least) [best, least] = [cell, distance];
  });
  return best;
}
