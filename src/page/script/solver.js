// Who wins with best play: from the book where there is one, or else by a bounded search.

import { DRAW, GONE, OPEN, after, legalMoves, openCount, score } from "./engine.js";
/** @import { Book } from "./book.js" */
/** @import { Position } from "./engine.js" */
/** @import { Move } from "./table.js" */

/**
 * Work that yields often, so that the page never freezes.
 * @template T
 * @typedef {Generator<void, T, void>} Thought
 */
/** @typedef {{ outcome: number, best: Move[] }} Solution */

/** A step is about one cell copied. A slice takes some tens of milliseconds. */
const STEPS_A_SLICE = 1_000_000;
const SLICES = 12;
const MOST_REMEMBERED = 200_000;
/** No rule depends on a move's number after this one. */
const OPENING = 8;

export class Solver {
  /** @param {Book | null} book */
  constructor(book) {
    this.book = book;
    /** @type {Map<string, number>} */
    this.known = new Map();
    this.steps = 0;
    this.slices = 0;
  }

  /**
   * The outcome, and every move that keeps a win or a draw; or null where that is out of reach.
   * @param {Position} position
   * @returns {Thought<Solution | null>}
   */
  *solve(position) {
    if (position.outcome !== null) return { outcome: position.outcome, best: [] };
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    [this.steps, this.slices] = [STEPS_A_SLICE, SLICES];
    /** @type {Move[][]} */
    const byOutcome = [[], [], []];
    for (const move of legalMoves(position)) {
      const next = after(position, move);
      let outcome;
      // What a slice settles is remembered, so the next one gets further.
      while ((outcome = this.search(next)) === null) {
        if (--this.slices <= 0) return null;
        this.steps = STEPS_A_SLICE;
        yield;
      }
      byOutcome[outcome].push(move);
      yield;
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
    const key = keyOf(position);
    const known = this.known.get(key);
    if (known !== undefined) return known;

    const { mover, cells } = position;
    const moves = legalMoves(position);
    this.steps -= position.table.moves.length + moves.length * (cells.length + 40);
    if (this.steps < 0) return null;
    const children = moves.map((move) => {
      const next = after(position, move);
      const urgency = next.outcome === mover ? -2 : next.mover === mover ? -1 : openCount(next);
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
 * The same for positions that must end alike.
 * @param {Position} position
 */
function keyOf(position) {
  const { table, cells, mover, played } = position;
  const anonymous = table.finish === "last-move" || table.want === "filled";
  const held = anonymous ? cells.map((cell) => (cell === OPEN ? OPEN : GONE)) : cells;
  const numbered = played < OPENING && table.moves.some((move) => move.swap || move.barred);
  const lead = score(position, 0) - score(position, 1);
  return `${mover} ${numbered ? played : ""} ${lead} ${String.fromCharCode(...held)}`;
}
