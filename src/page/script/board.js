// The board: a button for each cell, and the choice of a move by pointer or keyboard.

import { assign, byId, element, shape } from "./dom.js";
import { cellLines, overlay, underlay } from "./drawing.js";
import { GONE, OPEN, OWNED, changes, handles, legalMoves } from "./engine.js";
import { neighbour, plan } from "./geometry.js";
/** @import { Session } from "./session.js" */
/** @import { Move, Point, Table } from "./table.js" */

/**
 * What is pointed out on the board.
 * @typedef {object} Notes
 * @property {Move | null} hint
 * @property {Move[]} winning
 * @property {Map<Move, number>} values Grundy values.
 */

/** A larger board is drawn plainly, and scrolls. */
const MOST_DRAWN_FINELY = 400;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The classes that choose how a board looks.
 * @param {Table} table
 */
function styleOf({ figure, poison, moves: [move], dots }) {
  const taking = poison !== null || ["gone", "nothing"].includes(move.paint);
  if (figure === "lines") return dots[0].name === "1" ? "ring" : "boxes";
  if (taking) return figure === "squares" ? "bar taking" : "stones taking";
  const action = move.paint !== "own" ? "lettered" : move.needs[2] > 1 ? "covering" : "marking";
  return `${figure === "squares" ? "paper" : figure} ${action}`;
}

export class Board {
  /**
   * @param {Session} session
   * @param {(move: Move) => void} onMove
   * @param {(text: string) => void} say
   */
  constructor(session, onMove, say) {
    const { table } = session.position;
    this.session = session;
    this.onMove = onMove;
    this.say = say;
    this.plan = plan(table);
    this.missing = new Set(table.missing);
    /** @type {Map<number, Move[]>} The legal moves that each cell is a handle of. */
    this.offers = new Map();
    /** @type {number | null} The end that was picked first, of a move with two. */
    this.anchor = null;
    /** @type {number | null} */
    this.pointed = null;
    /** @type {number[]} */
    this.lit = [];
    /** The letter to write, in a game that has several. */
    this.letter = "";
    this.focused = table.cells.length - 1;
    this.column = this.plan.cells[this.focused][0];

    const [left, top, width, height] = this.plan.bounds;
    /** @type {(made: HTMLElement, at: Point) => HTMLElement} */
    const place = (made, [x, y]) => {
      made.style.left = `${((x - left) / width) * 100}%`;
      made.style.top = `${((y - top) / height) * 100}%`;
      return made;
    };
    this.buttons = this.plan.cells.map((at, cell) => {
      const button = place(element("button", cell === table.poison ? "cell poison" : "cell"), at);
      button.dataset.cell = `${cell}`;
      button.tabIndex = cell === this.focused ? 0 : -1;
      if (cell === table.poison) button.append(byId("skull").content.cloneNode(true));
      return button;
    });
    this.lines = cellLines(table, this.plan);
    const layer = () =>
      shape("svg", { viewBox: this.plan.bounds.join(" "), "aria-hidden": "true" });
    this.under = layer();
    this.over = layer();
    const strokes = layer();
    strokes.append(...this.lines);
    const labels = element("div", "coordinates");
    labels.ariaHidden = "true";
    labels.append(...this.plan.labels.map(({ text, at }) => place(element("span", "", text), at)));

    this.root = element("div", `board ${styleOf(table)}`, this.under, strokes, labels);
    this.root.classList.toggle("large", table.cells.length > MOST_DRAWN_FINELY);
    // In reading order, which is from the top row.
    const order = this.plan.cells
      .map((_, cell) => cell)
      .sort((a, b) => table.cells[a].at[1] - table.cells[b].at[1]);
    this.root.append(...order.map((cell) => this.buttons[cell]), this.over);
    this.root.style.setProperty("--width", `${width}`);
    this.root.style.setProperty("--height", `${height}`);
    this.listen();
  }

  listen() {
    /** @param {EventTarget | null} target */
    const cellOf = (target) => {
      const found = target instanceof Element ? target.closest("[data-cell]") : null;
      return found ? Number(found.getAttribute("data-cell")) : null;
    };
    const { root } = this;
    root.addEventListener("pointerover", ({ target }) => this.point(cellOf(target)));
    root.addEventListener("pointerleave", () => this.point(null));
    root.addEventListener("focusout", () => this.point(null));
    root.addEventListener("focusin", ({ target }) => {
      this.buttons[this.focused].tabIndex = -1;
      this.focused = cellOf(target) ?? this.focused;
      this.buttons[this.focused].tabIndex = 0;
      if (this.buttons[this.focused].matches(":focus-visible")) this.point(this.focused);
    });
    root.addEventListener("click", ({ target }) => {
      const cell = cellOf(target);
      if (cell === null) return;
      this.column = this.plan.cells[cell][0];
      this.pick(cell);
    });
    root.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.hold(null);
      const direction = ARROWS[event.key];
      if (!direction || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next = neighbour(this.plan.cells, this.focused, direction, this.column);
      if (direction[0]) this.column = this.plan.cells[next][0];
      this.buttons[next].focus();
    });
  }

  /**
   * The move that picking a cell would make now.
   * @param {number} cell
   */
  moveAt(cell) {
    const { position } = this.session;
    const offered = (this.offers.get(cell) ?? []).filter(
      ({ paint }) => paint.length > 1 || !this.letter || paint === this.letter,
    );
    const ends = (/** @type {Move} */ move) => handles(position, move);
    if (this.anchor === null)
      return offered.some((move) => ends(move).length > 1) ? undefined : offered[0];
    const wanted = [...new Set([this.anchor, cell])].sort((a, b) => a - b).join();
    return offered.find((move) => ends(move).join() === wanted);
  }

  /** @param {number} cell */
  pick(cell) {
    const move = this.moveAt(cell);
    const { name } = this.session.position.table.cells[cell];
    if (move) {
      this.onMove(move);
    } else if (this.offers.has(cell) && cell !== this.anchor) {
      this.hold(cell);
      this.say(
        `${name} is picked. Now pick the other end${this.moveAt(cell) ? `, or ${name} again` : ""}.`,
      );
    } else {
      this.hold(null);
      const barred =
        this.offers.size > 0 &&
        !this.offers.has(cell) &&
        this.session.position.cells[cell] === OPEN;
      if (barred) this.say(`The rules do not allow a move at ${name} now.`);
    }
  }

  /** @param {number | null} cell The end to hold, while the other is picked. */
  hold(cell) {
    const { position } = this.session;
    this.anchor = cell;
    const moves = cell === null ? [] : (this.offers.get(cell) ?? []);
    const ends = new Set(moves.flatMap((move) => handles(position, move)));
    this.buttons.forEach((button, i) => {
      assign(button, "aria-pressed", i === cell ? "true" : null);
      button.classList.toggle("end", i !== cell && ends.has(i));
    });
    this.point(this.pointed);
  }

  /** @param {number | null} cell The cell whose move is to be previewed. */
  point(cell) {
    this.pointed = cell;
    const move = cell === null ? undefined : this.moveAt(cell);
    const preview = move ? changes(this.session.position, move) : new Map();
    const mover = `${this.session.seat(this.session.position.mover)}`;
    for (const lit of new Set([...this.lit, ...preview.keys()])) {
      const face = preview.has(lit) ? this.face(preview.get(lit)) || "gone" : null;
      this.mark(lit, "data-preview", face);
      this.mark(lit, "data-mover", face === null || face === "gone" ? null : mover);
    }
    this.lit = [...preview.keys()];
  }

  /**
   * @param {number} cell
   * @param {string} name
   * @param {string | null} value
   */
  mark(cell, name, value) {
    assign(this.buttons[cell], name, value);
    if (this.lines[cell]) assign(this.lines[cell], name, value);
  }

  /**
   * The letter that stands for what a cell holds.
   * @param {number} held
   */
  face(held) {
    if (held === OPEN || held === GONE) return "";
    if (held > OWNED + 1) return String.fromCharCode(held);
    return this.session.data.seats.marks[this.session.seat(held - OWNED)];
  }

  /**
   * A cell's name and what it holds, in words.
   * @param {number} cell
   */
  describe(cell) {
    const { table, cells } = this.session.position;
    const [held, { name }, offer] = [cells[cell], table.cells[cell], this.offers.get(cell)?.[0]];
    if (offer?.last) return `${name}, take ${offer.last} from this heap`;
    if (held === GONE) return `${name}, ${this.missing.has(cell) ? "missing" : "gone"}`;
    if (held > OWNED + 1) return `${name}, ${this.face(held)}`;
    if (held === OPEN) {
      const there = this.root.classList.contains("taking");
      return `${name}, ${cell === table.poison ? "poison" : there ? this.session.data.noun : "empty"}`;
    }
    const owner = this.session.name(held - OWNED);
    return `${name}, ${owner === "You" ? "yours" : `${owner.replace("The", "the")}’s`}${offer ? ", swap" : ""}`;
  }

  /** Shows a new position, or a change of whose turn it is. */
  show() {
    const { session } = this;
    const { position } = session;
    this.offers = new Map();
    for (const move of session.computersTurn ? [] : legalMoves(position)) {
      for (const cell of move.swap ? changes(position, move).keys() : handles(position, move)) {
        if (!this.offers.get(cell)?.push(move)) this.offers.set(cell, [move]);
      }
    }
    const { caps, moves } = position.table;
    const limited =
      caps.length > 0 || moves.some((move) => move.barred?.includes(position.played + 1));
    const before = session.turns.at(-1)?.from.cells ?? position.cells;
    position.cells.forEach((held, cell) => {
      const owned = held === OWNED || held === OWNED + 1;
      const state = held === OPEN ? "open" : held === GONE ? "gone" : owned ? "owned" : "letter";
      this.mark(cell, "data-holds", this.missing.has(cell) ? "missing" : state);
      this.mark(cell, "data-seat", owned ? `${session.seat(held - OWNED)}` : null);
      this.mark(cell, "data-face", this.face(held) || null);
      this.mark(cell, "data-last", held === before[cell] ? null : "");
      const barred = limited && held === OPEN && this.offers.size > 0 && !this.offers.has(cell);
      this.mark(cell, "data-barred", barred ? "" : null);
      assign(this.buttons[cell], "aria-disabled", this.offers.has(cell) ? null : "true");
    });
    this.under.replaceChildren(...underlay(session, this.plan));
    this.over.replaceChildren(...overlay(session, this.plan));
    this.hold(null);
  }

  /** @param {number} cell To be scrolled to, if it is out of view on a board that scrolls. */
  reveal(cell) {
    const stage = byId("stage");
    const [view, box] = [stage, this.buttons[cell]].map((part) => part.getBoundingClientRect());
    const seen =
      box.left >= view.left &&
      box.right <= view.right &&
      box.top >= view.top &&
      box.bottom <= view.bottom;
    if (!seen) stage.scrollBy(box.x - view.x - view.width / 2, box.y - view.y - view.height / 2);
  }

  /** @param {Notes} notes */
  annotate({ hint, winning, values }) {
    const { position } = this.session;
    const at = (/** @type {Move} */ move) => handles(position, move);
    const [hinted, wins] = [new Set(hint ? at(hint) : []), new Set(winning.flatMap(at))];
    const valued = new Map([...values].map(([move, value]) => [at(move)[0], value]));
    this.buttons.forEach((button, cell) => {
      const value = valued.get(cell);
      this.mark(cell, "data-good", hinted.has(cell) || wins.has(cell) ? "" : null);
      assign(button, "data-value", value === undefined ? null : `${value}`);
      const remarks = [
        hinted.has(cell) && "hint",
        wins.has(cell) && "winning",
        value !== undefined && `Grundy value ${value}`,
      ];
      assign(button, "aria-label", [this.describe(cell), ...remarks].filter(Boolean).join(", "));
    });
  }
}
