// Interprets a table, as `game/position.rs` does. It knows no game.

import { cellsOf } from "./table.js";
/** @import { Goal, Move, Patch, Table } from "./table.js" */

/** What a cell holds: one of these, `OWNED` plus a player, or a letter's character code. */
export const [OPEN, GONE, OWNED] = [0, 1, 2];
/** An outcome is the winner, 0 or 1, or this. */
export const DRAW = 2;

/**
 * @typedef {object} Position
 * @property {Table} table
 * @property {Uint8Array} cells
 * @property {number} mover
 * @property {number} played
 * @property {[goal: number, player: number][]} claims
 * @property {number | null} outcome
 */

/**
 * @param {Table} table
 * @returns {Position}
 */
export function start(table) {
  const cells = new Uint8Array(table.cells.length);
  for (const cell of table.missing) cells[cell] = GONE;
  return { table, cells, mover: 0, played: 0, claims: [], outcome: null };
}

/**
 * @param {Position} position
 * @returns {Position}
 */
export function copy({ table, cells, mover, played, claims, outcome }) {
  return { table, cells: cells.slice(), mover, played, claims: claims.slice(), outcome };
}

/**
 * Whether all that a move needs is open. Once it is not, it never is again.
 * @param {Position} position
 * @param {Move} move
 */
export function hasRoom({ cells }, { needs }) {
  for (let row = 0; row < needs[2]; row++) {
    const first = needs[0] + row * needs[3];
    for (let cell = first; cell < first + needs[1]; cell++) if (cells[cell] !== OPEN) return false;
  }
  return true;
}

/**
 * How many squares, rows or columns of a patch hold something open, counted no further than `most`.
 * @param {Uint8Array} cells
 * @param {Patch} patch
 * @param {string} measure
 * @param {number} most
 */
export function extent(cells, [first, width, height, stride], measure, most) {
  const [lines, across, length, along] =
    measure === "columns" ? [width, 1, height, stride] : [height, stride, width, 1];
  let count = 0;
  for (let line = 0; line < lines; line++) {
    for (let i = 0; i < length; i++) {
      if (cells[first + line * across + i * along] !== OPEN) continue;
      if (++count === most) return most;
      if (measure !== "squares") break;
    }
  }
  return count;
}

/**
 * The same position, without the moves that can never be made again. It is quicker to search.
 * @param {Position} position
 * @returns {Position}
 */
export function narrowed(position) {
  const moves = position.table.moves.filter((move) => hasRoom(position, move));
  return { ...position, table: { ...position.table, moves } };
}

/**
 * @param {Position} position
 * @param {Move} move
 */
export function isLegal(position, move) {
  const { table, cells, mover, played } = position;
  if (position.outcome !== null || !hasRoom(position, move)) return false;
  if (move.swap && played !== 1) return false;
  if (move.only && move.only !== (mover === 0 ? "first" : "second")) return false;
  if (move.barred?.includes(played + 1)) return false;
  for (const [most, measure] of table.caps) {
    if (move.clears?.some((bite) => extent(cells, bite, measure, most + 1) > most)) return false;
  }
  return true;
}

/** @param {Position} position */
export function legalMoves(position) {
  return position.table.moves.filter((move) => isLegal(position, move));
}

/**
 * Changes the cells as the move does.
 * @param {Uint8Array} cells
 * @param {Move} move
 * @param {number} mover
 */
function apply(cells, move, mover) {
  const own = OWNED + mover;
  if (move.paint !== "nothing") {
    const paint =
      move.paint === "own" ? own : move.paint === "gone" ? GONE : move.paint.charCodeAt(0);
    for (const cell of cellsOf(move.needs)) cells[cell] = paint;
  }
  let left = move.last ?? Infinity;
  for (const [first, width, height, stride] of move.clears ?? []) {
    for (let row = height - 1; row >= 0; row--) {
      const from = first + row * stride;
      for (let cell = from + width - 1; cell >= from && left > 0; cell--) {
        if (cells[cell] !== OPEN) continue;
        cells[cell] = GONE;
        left--;
      }
    }
  }
  if (move.swap) cells.forEach((held, cell) => held === OWNED + 1 - mover && (cells[cell] = own));
}

/**
 * The cells that a move would change, and what it would leave in each.
 * @param {Position} position
 * @param {Move} move
 */
export function changes({ cells, mover }, move) {
  const changed = cells.slice();
  apply(changed, move, mover);
  /** @type {Map<number, number>} */
  const found = new Map();
  changed.forEach((held, cell) => held !== cells[cell] && found.set(cell, held));
  return found;
}

/**
 * The cells that a player points at to make a move: its two ends, its one cell, or the deepest
 * stone that it takes from a heap. The swap has none.
 * @param {Position} position
 * @param {Move} move
 * @returns {number[]}
 */
export function handles({ cells }, move) {
  if (move.last && move.clears) {
    const [first, width] = move.clears[0];
    return [first + cells.subarray(first, first + width).lastIndexOf(OPEN) + 1 - move.last];
  }
  const needs = cellsOf(move.needs);
  return needs.length > 1 ? [needs[0], needs[needs.length - 1]] : needs;
}

/**
 * @param {Position} position
 * @param {Goal} goal
 * @param {number} mark What was just left in one of its cells.
 */
function completes({ table: { want }, cells }, goal, mark) {
  for (let i = 0; i < goal.cells.length; i++) {
    const held = cells[goal.cells[i]];
    if (held === OPEN) return false;
    if (want !== "filled" && held !== (want === "alike" ? mark : want[i].charCodeAt(0)))
      return false;
  }
  return !goal.unless?.some((cell) => cells[cell] === mark);
}

/**
 * A shortest chain of the player's cells between their sides, in a connection game.
 * @param {Position} position
 * @param {number} player
 */
export function chain({ table, cells }, player) {
  const [from, to] = table.sides[player] ?? [[], []];
  const owns = (/** @type {number} */ cell) => cells[cell] === OWNED + player;
  if (!to.some(owns)) return null;
  const queue = from.filter(owns);
  // Each cell's predecessor plus one. A chain's first cell is its own.
  const before = new Int32Array(cells.length);
  for (const cell of queue) before[cell] = cell + 1;
  const ends = new Set(to);
  for (let cell of queue) {
    if (ends.has(cell)) {
      const path = [cell];
      while (before[cell] !== cell + 1) path.push((cell = before[cell] - 1));
      return path;
    }
    for (const next of table.neighbours[cell]) {
      if (before[next] > 0 || !owns(next)) continue;
      before[next] = cell + 1;
      queue.push(next);
    }
  }
  return null;
}

/**
 * @param {Position} position
 * @param {number} player
 */
export function score({ claims }, player) {
  return claims.reduce((sum, [, by]) => sum + Number(by === player), 0);
}

/**
 * The outcome when the table's verdict falls on a player.
 * @param {Table} table
 * @param {number} player
 */
function verdictOn(table, player) {
  return table.verdict === "wins" ? player : 1 - player;
}

/** @param {Position} position */
function outcomeWhenStuck(position) {
  const { table, mover } = position;
  if (table.finish === "last-move") return verdictOn(table, 1 - mover);
  const lead = table.finish === "score" ? score(position, 0) - score(position, 1) : 0;
  return lead === 0 ? DRAW : verdictOn(table, lead > 0 ? 0 : 1);
}

/**
 * Makes a legal move, in place.
 * @param {Position} position
 * @param {Move} move
 */
export function play(position, move) {
  const { table, cells, claims, mover } = position;
  apply(cells, move, mover);
  position.played++;
  const claimed = claims.length;
  if (!move.swap) {
    const marked = move.needs[0];
    for (const goal of table.goalsAt[marked]) {
      if (completes(position, table.goals[goal], cells[marked])) claims.push([goal, mover]);
    }
  }
  const scored = claims.length > claimed;
  if (table.finish === "connection" ? chain(position, mover) : table.finish === "goal" && scored) {
    position.outcome = verdictOn(table, mover);
    return;
  }
  if (!(scored && table.again)) position.mover = 1 - mover;
  if (!table.moves.some((next) => isLegal(position, next))) {
    position.outcome = outcomeWhenStuck(position);
  }
}

/**
 * The position that a legal move leads to.
 * @param {Position} position
 * @param {Move} move
 */
export function after(position, move) {
  const next = copy(position);
  play(next, move);
  return next;
}

/** @param {Position} position */
export function openCount({ cells }) {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === OPEN) count++;
  return count;
}
