// The data that the Rust engine writes into the page. See `game/table.rs` for what each field means.

/** @typedef {[first: number, width: number, height: number, stride: number]} Patch */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{ name: string, at: Point, ends?: [number, number] }} Spot */
/** @typedef {{ cells: number[], unless?: number[] }} Goal */
/**
 * @typedef {object} Move
 * @property {string} name
 * @property {Patch} needs
 * @property {string} paint
 * @property {Patch[]} [clears]
 * @property {number} [last]
 * @property {"first" | "second"} [only]
 * @property {number[]} [barred]
 * @property {boolean} [swap]
 */
/**
 * @typedef {object} Table
 * @property {"squares" | "crossings" | "hexagons" | "lines" | "stones" | "elements"} figure
 * @property {Spot[]} cells
 * @property {Spot[]} dots
 * @property {number[]} missing
 * @property {number | null} poison
 * @property {Move[]} moves
 * @property {[number, "squares" | "rows" | "columns"][]} caps
 * @property {Goal[]} goals
 * @property {"alike" | "filled" | string[]} want
 * @property {number[][]} goalsAt For each cell, the goals that hold it.
 * @property {number[][]} neighbours
 * @property {[number[], number[]][]} sides
 * @property {boolean} again
 * @property {"last-move" | "goal" | "connection" | "score"} finish
 * @property {"wins" | "loses"} verdict
 */
/**
 * @typedef {object} Data
 * @property {{ size: string | null, table: any, book: number | null }[]} boards The card's own first.
 * @property {import("./book.js").PackedBook[]} books
 * @property {string} noun What one cell is called.
 * @property {boolean} bitstring Whether positions have one.
 * @property {{ names: string[] | null, marks: string[], kept: boolean }} seats
 * @property {{ games: number, restarts: boolean[] } | null} match `restarts` tells, for each
 *   outcome, whether whoever started a game starts the next one too.
 */

/**
 * A table's long lists travel as one list for each field.
 * @param {Record<string, any[]>} columns
 * @returns {any[]}
 */
function fromColumns(columns) {
  const fields = Object.entries(columns);
  return (fields[0]?.[1] ?? []).map((_, i) => {
    /** @type {Record<string, any>} */
    const record = {};
    for (const [field, values] of fields) record[field] = values[i] ?? undefined;
    return record;
  });
}

/**
 * @param {any} packed
 * @returns {Table}
 */
export function unpackTable(packed) {
  const [cells, dots, moves, goals] = ["cells", "dots", "moves", "goals"].map((list) =>
    fromColumns(packed[list]),
  );
  /** @type {Table} */
  const table = { ...packed, cells, dots, moves, goals, goalsAt: cells.map(() => []) };
  table.goals.forEach((goal, i) => goal.cells.forEach((cell) => table.goalsAt[cell].push(i)));
  return table;
}

/**
 * The cells of a patch, in order.
 * @param {Patch} patch
 */
export function cellsOf([first, width, height, stride]) {
  const cells = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) cells.push(first + row * stride + column);
  }
  return cells;
}
