// The computer's choice of move, and its review of a game.

import { after, legalMoves, narrowed, openCount } from "./engine.js";
import { shortlist } from "./instinct.js";
import { sample } from "./sampler.js";
import { MOST_SEARCHED } from "./solver.js";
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
/** A game of marks is past solving while more cells than this are open. */
const MOST_OPEN_TO_SOLVE = 18;
/** Random games cannot tell apart more moves than this in the time that there is. */
const MOST_SAMPLED = 130;

/** @param {Move[]} moves */
function shuffled(moves) {
  const mixed = moves.slice();
  for (let i = mixed.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [mixed[i], mixed[j]] = [mixed[j], mixed[i]];
  }
  return mixed;
}

/**
 * What a move comes to at once: 1 for a win, -1 for a loss, and otherwise 0.
 * @param {Position} position
 * @param {Move} move
 */
function meritNow(position, move) {
  const { outcome } = after(position, move);
  return Number(outcome === position.mover) - Number(outcome === 1 - position.mover);
}

/**
 * What a move comes to after the best reply.
 * @param {Position} position
 * @param {Move} move
 */
function meritOnReply(position, move) {
  const next = after(position, move);
  if (next.outcome !== null || next.mover === position.mover) return 0;
  return -Math.max(...legalMoves(next).map((reply) => meritNow(next, reply)));
}

/**
 * The best moves to be seen by looking at the reply and no further, in the order given.
 * @param {Position} position
 * @param {Move[]} moves
 * @param {number} ms For each of the two looks. After it, any move that does not lose at once will do.
 * @returns {Thought<Move[]>}
 */
function* sensible(position, moves, ms) {
  const crowded = position.table.moves.length > MOST_SEARCHED;
  for (const merit of crowded ? [meritNow] : [meritNow, meritOnReply]) {
    const deadline = performance.now() + ms;
    /** @type {Move[][]} */
    const [losing, quiet, winning] = [[], [], []];
    for (const move of moves) {
      [losing, quiet, winning][merit(position, move) + 1].push(move);
      if (performance.now() > deadline && (quiet.length > 0 || merit === meritOnReply)) break;
      yield;
    }
    if (winning.length > 0) return winning;
    if (quiet.length > 0) moves = quiet;
  }
  return moves;
}

/**
 * In a lost position, the move that leaves the smallest share of winning replies.
 * @param {Solver} solver
 * @param {Position} position
 * @param {Move[]} moves
 * @param {number} deadline
 * @returns {Thought<Move>}
 */
function* hardestToAnswer(solver, position, moves, deadline) {
  const options = [];
  for (const move of moves) {
    options.push({ move, left: openCount(after(position, move)) });
    yield;
  }
  let [best, least] = [moves[0], Infinity];
  for (const { move } of options.sort((a, b) => b.left - a.left).slice(0, MOST_TRAPS)) {
    const next = after(position, move);
    const solution = yield* solver.solve(next, deadline);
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
  const began = performance.now();
  position = narrowed(position);
  const moves = shuffled(legalMoves(position));
  if (!(level in SIGHT)) return { move: moves[0], outcome: null };
  const { table } = position;
  const inReach = table.finish === "last-move" || openCount(position) <= MOST_OPEN_TO_SOLVE;
  const solving = inReach && moves.length <= SIGHT[level];
  const solution = solving ? yield* solver.solve(position, began + patience / 2) : null;
  const kept = solution?.best.length ? shuffled(solution.best) : null;
  const listed = kept ?? (yield* shortlist(position, moves));
  const options = yield* sensible(position, listed, patience / 5);
  const deadline = began + patience;
  if (solution) {
    const move = kept ? options[0] : yield* hardestToAnswer(solver, position, options, deadline);
    return { move, outcome: solution.outcome };
  }
  const sampling = level === "perfect" && table.moves.length <= MOST_SEARCHED;
  const sampled = options.slice(0, sampling ? MOST_SAMPLED : 1);
  return { move: yield* sample(position, sampled, deadline), outcome: null };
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
