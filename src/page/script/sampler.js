// Monte Carlo tree search, for positions that cannot be solved.

import { DRAW, copy, hasRoom, isLegal, legalMoves, play } from "./engine.js";
/** @import { Position } from "./engine.js" */
/** @import { Thought } from "./solver.js" */
/** @import { Move } from "./table.js" */

/**
 * A move in the tree. `echoes` counts the games in which its player made it at any later time,
 * which says much about a move before it has been tried itself.
 * @typedef {object} Branch
 * @property {Move} move
 * @property {number} games
 * @property {number} points
 * @property {number} echoes
 * @property {number} echoPoints
 * @property {Branch[] | null} replies
 */

/** How many games of its own weigh as much as a move's echoes. */
const ECHO_WEIGHT = 150;
const EXPLORATION = 0.25;
const GAMES_BEFORE_GROWING = 6;

/**
 * @param {Move} move
 * @returns {Branch}
 */
function branch(move) {
  return { move, games: 0, points: 0, echoes: 2, echoPoints: 1, replies: null };
}

/** @param {Branch[]} branches */
function mostPromising(branches) {
  const doubt = Math.log(branches.reduce((sum, { games }) => sum + games, 1));
  let [best, highest] = [branches[0], -1];
  for (const candidate of branches) {
    const { games, points, echoes, echoPoints } = candidate;
    const trust = games / (games + ECHO_WEIGHT);
    const value = (trust * points) / (games || 1) + ((1 - trust) * echoPoints) / echoes;
    const promise = value + EXPLORATION * Math.sqrt(doubt / (games + 1));
    if (promise > highest) [best, highest] = [candidate, promise];
  }
  return best;
}

/**
 * Plays to the end at random, and adds each move to its player's set.
 * @param {Position} position
 * @param {Set<Move>[]} made
 */
function playOut(position, made) {
  const pool = position.table.moves.slice();
  while (position.outcome === null) {
    const i = Math.floor(Math.random() * pool.length);
    const move = pool[i];
    if (isLegal(position, move)) {
      made[position.mover].add(move);
      play(position, move);
    }
    if (!hasRoom(position, move)) {
      pool[i] = pool[pool.length - 1];
      pool.pop();
    }
  }
}

/**
 * Plays one game down the tree and on to its end, and records how it went.
 * @param {Position} position
 * @param {Branch[]} branches
 * @param {Set<Move>[]} made
 */
function sampleOnce(position, branches, made) {
  const { mover } = position;
  const chosen = mostPromising(branches);
  play(position, chosen.move);
  if (position.outcome === null && chosen.games >= GAMES_BEFORE_GROWING) {
    sampleOnce(position, (chosen.replies ??= legalMoves(position).map(branch)), made);
  } else {
    playOut(position, made);
  }
  made[mover].add(chosen.move);
  const points = position.outcome === DRAW ? 0.5 : Number(position.outcome === mover);
  chosen.games++;
  chosen.points += points;
  for (const echo of branches) {
    if (!made[mover].has(echo.move)) continue;
    echo.echoes++;
    echo.echoPoints += points;
  }
}

/**
 * The most promising of some legal moves.
 * @param {Position} position
 * @param {Move[]} moves
 * @param {number} deadline On the clock of `performance.now`.
 * @returns {Thought<Move>}
 */
export function* sample(position, moves, deadline) {
  const branches = moves.map(branch);
  while (moves.length > 1 && performance.now() < deadline) {
    sampleOnce(copy(position), branches, [new Set(), new Set()]);
    yield;
  }
  return branches.reduce((best, other) => (other.games > best.games ? other : best)).move;
}
