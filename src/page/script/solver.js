// Who wins with best play: from the book where there is one, or else by a bounded search.

import { DRAW, GONE, OPEN, after, legalMoves, narrowed, openCount, score } from "./engine.js";
/** @import { Book } from "./book.js" */
/** @import { Position } from "./engine.js" */
/** @import { Move } from "./table.js" */

/**
 * Work that yields often, so that the page never freezes.
 * @template T
 * @typedef {Generator<void, T, void>} Thought
 */
/** @typedef {{ outcome: number, best: Move[] }} Solution */

const SLICE_MS = 20;
const SOLVING_MS = 800;
/** No search gets anywhere while more moves than this have room. */
export const MOST_SEARCHED = 500;
const MOST_REMEMBERED = 200_000;
/** No rule depends on a move's number after this one. */
const OPENING = 8;

export class Solver {
  /** @param {Book | null} book */
  constructor(book) {
    this.book = book;
    /** @type {Map<string, number>} */
    this.known = new Map();
    this.sliceEnd = 0;
  }

  /**
   * The outcome, and every move that keeps a win or a draw; or null where that is out of reach.
   * @param {Position} position
   * @param {number} deadline On the clock of `performance.now`. The book is read past it.
   * @returns {Thought<Solution | null>}
   */
  *solve(position, deadline = performance.now() + SOLVING_MS) {
    if (position.outcome !== null) return { outcome: position.outcome, best: [] };
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    position = narrowed(position);
    /** @type {Move[][]} */
    const byOutcome = [[], [], []];
    for (const move of legalMoves(position)) {
      const next = after(position, move);
      let outcome = null;
      // What a slice settles is remembered, so the next one gets further.
      while (outcome === null) {
        yield;
        this.sliceEnd = Math.min(deadline, performance.now() + SLICE_MS);
        outcome = this.search(next);
        const hopeless = this.sliceEnd === deadline || next.table.moves.length > MOST_SEARCHED;
        if (outcome === null && hopeless) return null;
      }
      byOutcome[outcome].push(move);
    }
    const outcome = [position.mover, DRAW].find((hope) => byOutcome[hope].length > 0);
    if (outcome === undefined) return { outcome: 1 - position.mover, best: [] };
    return { outcome, best: byOutcome[outcome] };
  }

  /**
   * @param {Position} position One after the first move.
   * @returns {number | null} Null when the slice runs out.
   */
  search(position) {
    const settled = position.outcome ?? this.book?.winner(position) ?? null;
    if (settled !== null) return settled;
    if (position.table.moves.length > MOST_SEARCHED) return null;
    const key = keyOf(position);
    const known = this.known.get(key);
    if (known !== undefined) return known;

    if (performance.now() > this.sliceEnd) return null;
    const { mover } = position;
    const left = isSparse(position) ? movesLeft : openCount;
    const children = legalMoves(position).map((move) => {
      const next = after(position, move);
      const urgency = next.outcome === mover ? -2 : next.mover === mover ? -1 : left(next);
      return { next, urgency };
    });
    let best = 1 - mover;
    for (const { next } of children.sort((a, b) => a.urgency - b.urgency)) {
      const outcome = this.search(next);
      if (outcome === null) return null;
      if (outcome !== 1 - mover) best = outcome;
      if (best === mover) break;
    }
    this.known.set(key, best);
    return best;
  }
}

/**
 * Whether the moves that have room say all about a position, in far less space than its cells.
 * @param {Position} position
 */
function isSparse({ table, cells }) {
  return table.finish === "last-move" && cells.length > MOST_SEARCHED && !table.moves[0].last;
}

/** @param {Position} position */
function movesLeft(position) {
  return legalMoves(position).length;
}

/**
 * The same for positions that must end alike.
 * @param {Position} position
 */
function keyOf(position) {
  const { table, cells, mover, played } = position;
  const numbered = played < OPENING && table.moves.some((move) => move.swap || move.barred);
  const turn = `${mover} ${numbered ? played : ""} ${score(position, 0) - score(position, 1)} `;
  if (isSparse(position)) return turn + narrowed(position).table.moves.map(({ name }) => name);
  const anonymous = table.finish === "last-move" || table.want === "filled";
  const held = anonymous ? cells.map((cell) => (cell === OPEN ? OPEN : GONE)) : cells;
  return turn + Reflect.apply(String.fromCharCode, null, held);
}
