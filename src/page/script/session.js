// Who plays whom, the moves so far, and the score of a match.

import { DRAW, after, start } from "./engine.js";
/** @import { Position } from "./engine.js" */
/** @import { Data, Move, Table } from "./table.js" */

/** A *player* is first or second in one game. A *side* is the same person throughout a match. */
export class Session {
  /**
   * @param {Data} data
   * @param {Table} table
   * @param {number | null} computer The computer's side.
   */
  constructor(data, table, computer) {
    this.data = data;
    this.computer = computer;
    this.position = start(table);
    /** @type {{ from: Position, move: Move }[]} */
    this.turns = [];
    /** @type {Move[]} The next to redo is last. */
    this.undone = [];
    /** @type {number[]} The side that won each earlier game of the match, or `DRAW`. */
    this.results = [];
    this.starter = 0;
  }

  /**
   * The side that a player is on, and equally the player that a side is.
   * @param {number} player
   */
  side(player) {
    return player === DRAW ? DRAW : player ^ this.starter;
  }

  /**
   * Which mark and colour a player has.
   * @param {number} player
   */
  seat(player) {
    return this.data.seats.kept ? this.side(player) : player;
  }

  /** @param {number} player */
  name(player) {
    const side = this.side(player);
    if (this.computer !== null) return side === this.computer ? "The computer" : "You";
    const { names, kept } = this.data.seats;
    return (names && (kept || !this.data.match) ? names[side] : null) ?? `Player ${side + 1}`;
  }

  get computersTurn() {
    return this.position.outcome === null && this.side(this.position.mover) === this.computer;
  }

  /** @param {Move} move A legal one. */
  play(move) {
    if (this.undone.pop() !== move) this.undone = [];
    this.turns.push({ from: this.position, move });
    this.position = after(this.position, move);
  }

  /** How many moves stood before a person's last one, or -1. */
  get undoPoint() {
    return this.turns.findLastIndex(({ from }) => this.side(from.mover) !== this.computer);
  }

  /** @param {number} kept How many moves stay. */
  rewind(kept) {
    for (const { from, move } of this.turns.splice(kept).reverse()) {
      this.undone.push(move);
      this.position = from;
    }
  }

  /** Makes an undone move again, with the computer's answer to it. */
  redo() {
    do this.play(this.undone[this.undone.length - 1]);
    while (this.computersTurn && this.undone.length > 0);
  }

  /** The results of the match so far, with this game's once it is over. */
  get standings() {
    const { outcome } = this.position;
    return outcome === null ? this.results : [...this.results, this.side(outcome)];
  }

  /** @param {number} player */
  wins(player) {
    return this.standings.filter((winner) => winner === this.side(player)).length;
  }

  get matchGoesOn() {
    return this.standings.length < (this.data.match?.games ?? 0);
  }

  /** Starts the next game of a match. This one must be over. */
  nextGame() {
    this.results = this.standings;
    if (!this.data.match?.restarts[this.position.outcome ?? DRAW]) this.starter ^= 1;
    this.position = start(this.position.table);
    [this.turns, this.undone] = [[], []];
  }
}
