// Looks positions up in what the Rust solver worked out. See `page/book.rs`.

import { OPEN, extent } from "./engine.js";
/** @import { Position } from "./engine.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} PackedBook
 * @property {number[][]} weights By row and column from the poison. A key is a sum of these.
 * @property {string} [lost] The gaps between the keys of the lost shapes.
 * @property {string} [grundy] Each key's Grundy value.
 */

/**
 * Numbers of seven bits a byte, in base 64.
 * @param {string} text
 */
function unpackNumbers(text) {
  const numbers = [];
  let [number, scale] = [0, 1];
  for (const character of atob(text)) {
    const byte = character.charCodeAt(0);
    number += (byte % 128) * scale;
    scale *= 128;
    if (byte >= 128) continue;
    numbers.push(number);
    [number, scale] = [0, 1];
  }
  return numbers;
}

/**
 * A cell's row and column, counted from the poison.
 * @param {Table} table
 * @param {number} cell
 */
function fromPoison({ cells, poison }, cell) {
  return [1, 0].map((axis) => Math.abs(cells[cell].at[axis] - cells[poison ?? 0].at[axis]));
}

export class Book {
  /**
   * @param {PackedBook} packed
   * @param {Table} table
   */
  constructor(packed, table) {
    this.weights = table.cells.map((_, cell) => {
      const [row, column] = fromPoison(table, cell);
      return packed.weights[row]?.[column] ?? NaN;
    });
    this.holes = table.missing.map((cell) => ({ cell, beyond: table.moves[cell].clears ?? [] }));
    this.values = packed.grundy === undefined ? null : unpackNumbers(packed.grundy);
    let key = 0;
    this.lost = new Set(unpackNumbers(packed.lost ?? "").map((gap) => (key += gap)));
  }

  /**
   * Not a number for a position that reaches beyond the book.
   * @param {Position} position
   */
  key({ cells }) {
    let key = 0;
    for (let cell = 0; cell < cells.length; cell++)
      if (cells[cell] === OPEN) key += this.weights[cell];
    if (Number.isNaN(key)) return key;
    // A hole is part of the shape while something lies beyond it.
    for (const { cell, beyond } of this.holes) {
      if (beyond.some((patch) => extent(cells, patch, "squares", 1))) key += this.weights[cell];
    }
    return key;
  }

  /**
   * The winner with best play, if the book has it. It knows nothing of limits on the first move.
   * @param {Position} position
   */
  winner(position) {
    const key = this.key(position);
    if (Number.isNaN(key)) return null;
    const lost = this.values ? this.values[key] === 0 : this.lost.has(key);
    return lost ? 1 - position.mover : position.mover;
  }

  /**
   * The Grundy value, if the book has it. Taking a poison that loses is not a move, and has none.
   * @param {Position} position
   */
  grundy(position) {
    const poisoned = position.outcome !== null && position.table.verdict === "loses";
    return poisoned ? null : (this.values?.[this.key(position)] ?? null);
  }
}

/**
 * The outline of what is left of a bar, unless a missing square leaves a hole in it.
 * @param {Position} position
 */
export function bitstring({ table, cells }) {
  /** @type {string[][]} */
  const rows = [];
  cells.forEach((held, cell) => {
    const [row, column] = fromPoison(table, cell);
    (rows[row] ??= [])[column] = held === OPEN ? "0" : " ";
  });
  let [bits, walked] = ["", 0];
  for (const row of rows.reverse()) {
    const zeros = row.join("").trimEnd();
    if (zeros.includes(" ") || zeros.length < walked) return null;
    bits += `${zeros.slice(walked)}1`;
    walked = zeros.length;
  }
  return bits + "0".repeat(rows[0].length - walked);
}
