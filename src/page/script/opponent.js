// The computer's choice of move, and its review of a game.

import { OPEN, OWNED, after, isLegal, legalMoves, openCount } from "./engine.js";
import { sample } from "./sampler.js";
/** @import { Position } from "./engine.js" */
/** @import { Solver, Thought } from "./solver.js" */
/** @import { Move } from "./table.js" */

/** @typedef {{ move: Move, outcome: number | null }} Choice The outcome is known if it was solved. */
/** @typedef {{ number: number, player: number, move: Move, better: Move[] }} Slip */

/**
 * For each level that thinks at all, how few moves must be legal for it to play perfectly.
 * @type {Record<string, number>}
 */
const SIGHT = { easy: 0, medium: 8, hard: 18, perfect: Infinity };
const PATIENCE_MS = 700;
/** The most moves that are compared for how hard they make the other player's win. */
const MOST_TRAPS = 30;
/** Every reply to every move is tried only up to this many moves. */
const MOST_FOR_TWO_PLIES = 400;
/** A game of marks is past solving while more cells than this are open. */
const MOST_OPEN_TO_SOLVE = 18;
/** Random games cannot tell apart more moves than this in the time that there is. */
const MOST_SAMPLED = 30;

/**
 * @template T
 * @param {T[]} options
 */
function anyOf(options) {
  return options[Math.floor(Math.random() * options.length)];
}

/**
 * The best moves to be seen by looking at the reply and no further.
 * @param {Position} position
 * @param {Move[]} moves
 * @returns {Thought<Move[]>}
 */
function* sensible(position, moves) {
  const { table, mover } = position;
  /** @param {Position} next */
  const merit = (next) => {
    if (next.outcome !== null)
      return next.outcome === mover ? 4 : next.outcome === 1 - mover ? 0 : 2;
    if (next.mover === mover || moves.length > MOST_FOR_TWO_PLIES) return 2;
    const ends = table.moves.filter((m) => isLegal(next, m)).map((m) => after(next, m).outcome);
    return ends.includes(1 - mover) ? 1 : ends.every((end) => end === mover) ? 3 : 2;
  };
  /** @type {Move[][]} */
  const byMerit = [[], [], [], [], []];
  for (const move of moves) {
    byMerit[merit(after(position, move))].push(move);
    yield;
  }
  return byMerit.findLast((group) => group.length > 0) ?? moves;
}

/**
 * In a race to complete a goal, the moves that add most to goals that one player could still win.
 * @param {Position} position
 * @param {Move[]} moves
 */
function pressing({ table, cells, mover }, moves) {
  const race = table.finish === "goal" && table.want === "alike" && table.verdict === "wins";
  if (!race || moves.length <= MOST_SAMPLED) return moves;
  /** @param {number} goal */
  const worth = (goal) => {
    const marks = table.goals[goal].cells
      .map((cell) => cells[cell])
      .filter((held) => held !== OPEN);
    if (marks.some((mark) => mark !== marks[0])) return 0;
    return 8 ** marks.length * (marks[0] === OWNED + mover ? 1.5 : 1);
  };
  const sums = moves.map(({ needs }) =>
    table.goalsAt[needs[0]].reduce((sum, goal) => sum + worth(goal), 0),
  );
  const most = sums.reduce((a, b) => Math.max(a, b));
  return moves.filter((_, i) => sums[i] >= most * 0.9);
}

/**
 * In a lost position, the move that leaves the smallest share of winning replies.
 * @param {Solver} solver
 * @param {Position} position
 * @param {Move[]} moves
 * @returns {Thought<Move>}
 */
function* hardestToAnswer(solver, position, moves) {
  const options = [];
  for (const move of moves) {
    options.push({ move, left: openCount(after(position, move)) });
    yield;
  }
  const deadline = performance.now() + PATIENCE_MS;
  let [best, least] = [moves[0], Infinity];
  for (const { move } of options.sort((a, b) => b.left - a.left).slice(0, MOST_TRAPS)) {
    const next = after(position, move);
    const solution = yield* solver.solve(next);
    const ours = next.outcome !== null || next.mover === position.mover;
    const share = solution && !ours ? solution.best.length / legalMoves(next).length : 1;
    if (share < least) [best, least] = [move, share];
    if (performance.now() > deadline) break;
  }
  return best;
}

/**
 * A move for whoever is to move.
 * @param {Solver} solver
 * @param {Position} position A game that is not over.
 * @param {string} level
 * @param {number} patience How many milliseconds to spend where it cannot be solved.
 * @returns {Thought<Choice>}
 */
export function* choose(solver, position, level, patience = PATIENCE_MS) {
  const moves = legalMoves(position);
  if (!(level in SIGHT)) return { move: anyOf(moves), outcome: null };
  const began = performance.now();
  const inReach =
    position.table.finish === "last-move" || openCount(position) <= MOST_OPEN_TO_SOLVE;
  const solution = inReach && moves.length <= SIGHT[level] ? yield* solver.solve(position) : null;
  const kept = solution?.best.length ? solution.best : null;
  const options = yield* sensible(position, kept ?? moves);
  if (solution) {
    const move = kept ? anyOf(options) : yield* hardestToAnswer(solver, position, options);
    return { move, outcome: solution.outcome };
  }
  if (level !== "perfect") return { move: anyOf(options), outcome: null };
  const deadline = Math.max(began + patience, performance.now() + patience / 2);
  return { move: yield* sample(position, pressing(position, options), deadline), outcome: null };
}

/**
 * The moves at which the win changed hands, and how many opening moves could not be judged.
 * @param {Solver} solver
 * @param {{ from: Position, move: Move }[]} turns A whole game.
 * @param {number} outcome
 * @returns {Thought<{ slips: Slip[], unjudged: number }>}
 */
export function* review(solver, turns, outcome) {
  /** @type {Slip[]} */
  const slips = [];
  for (let i = turns.length - 1; i >= 0; i--) {
    const { from, move } = turns[i];
    const solution = yield* solver.solve(from);
    if (!solution) return { slips, unjudged: i + 1 };
    if (solution.outcome !== outcome) {
      slips.unshift({ number: i + 1, player: from.mover, move, better: solution.best });
    }
    outcome = solution.outcome;
  }
  return { slips, unjudged: 0 };
}
