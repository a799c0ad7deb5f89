// Rules of thumb, for positions with more moves than a search can tell apart.

import { OPEN, OWNED } from "./engine.js";
/** @import { Position } from "./engine.js" */
/** @import { Thought } from "./solver.js" */
/** @import { Move } from "./table.js" */

/** Random games judge up to so many moves better than these rules do. */
const FEW_IN_A_GAME_OF_GOALS = 30;
const FEW_IN_A_GAME_OF_CHAINS = 130;
const COMPLETED = 1e12;

/**
 * What a move does to the goals that hold its cell, for a player who wants to complete them.
 * @param {Position} position
 * @param {Move} move
 */
function worthInGoals({ table: { goals, goalsAt, want, verdict }, cells, mover }, move) {
  const marked = move.needs[0];
  const mark = move.paint === "own" ? OWNED + mover : move.paint.charCodeAt(0);
  const race = want === "alike" && move.paint === "own";
  let sum = 0;
  for (const goal of goalsAt[marked]) {
    let [open, fitting, others] = [0, 0, 0];
    goals[goal].cells.forEach((cell, i) => {
      const held = cell === marked ? mark : cells[cell];
      if (held === OPEN) open++;
      else if (want === "filled" || held === (want === "alike" ? mark : want[i].charCodeAt(0)))
        fitting++;
      else others++;
    });
    if (open + others === 0) sum += COMPLETED;
    // A goal that either player may complete is not to be left one short.
    else if (!race) sum -= Number(others === 0 && open === 1);
    else if (others === 0) sum += 12 / 8 ** open;
    else if (fitting === 1 && verdict === "wins") sum += 8 / 8 ** open;
  }
  return sum;
}

/**
 * For each cell, the fewest open cells that a player needs to join it to a side, itself included.
 * @param {Position} position
 * @param {number} player
 * @param {number[]} side
 */
function distances({ table, cells }, player, side) {
  const found = new Array(cells.length).fill(cells.length);
  /** @type {number[][]} The cells at each distance. They grow while they are walked. */
  const rings = [[]];
  /** @type {(cell: number, from: number) => void} */
  const reach = (cell, from) => {
    const open = cells[cell] === OPEN;
    if (found[cell] < cells.length || !(open || cells[cell] === OWNED + player)) return;
    found[cell] = from + Number(open);
    (rings[found[cell]] ??= []).push(cell);
  };
  for (const cell of side) reach(cell, 0);
  for (const [distance, ring] of rings.entries()) {
    for (const cell of ring) for (const next of table.neighbours[cell]) reach(next, distance);
  }
  return found;
}

/**
 * A cell is worth most where the shortest chains of both players need it.
 * @param {Position} position
 * @returns {(move: Move) => number}
 */
function worthInChains(position) {
  const maps = position.table.sides.flatMap((pair, player) =>
    pair.map((side) => distances(position, player, side)),
  );
  return ({ needs: [cell] }) => -maps.reduce((sum, map) => sum + map[cell], 0);
}

/**
 * The legal moves that deserve a closer look.
 * @param {Position} position
 * @param {Move[]} moves
 * @returns {Thought<Move[]>}
 */
export function* shortlist(position, moves) {
  const { finish, verdict } = position.table;
  const chains = finish === "connection";
  const few = chains ? FEW_IN_A_GAME_OF_CHAINS : FEW_IN_A_GAME_OF_GOALS;
  if (finish === "last-move" || moves.length <= few) return moves;
  const worth = chains ? worthInChains(position) : worthInGoals.bind(null, position);
  /** @type {number[]} */
  const worths = [];
  for (const move of moves) {
    worths.push(verdict === "wins" ? worth(move) : -worth(move));
    yield;
  }
  const most = worths.reduce((a, b) => Math.max(a, b));
  return moves.filter((_, i) => worths[i] >= Math.min(most, most * 0.9));
}
