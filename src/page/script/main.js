// Joins the controls, the board and the computer.

import { Board } from "./board.js";
import { Book } from "./book.js";
import { byId } from "./dom.js";
import { handles, isLegal, legalMoves } from "./engine.js";
import { choose } from "./opponent.js";
import { showAnalysis, showMoves, showReview, showSeats } from "./panels.js";
import { Session } from "./session.js";
import { Solver } from "./solver.js";
import { unpackTable } from "./table.js";
import { advice, lastMove, standing } from "./words.js";
/** @import { Thought } from "./solver.js" */
/** @import { Data, Move } from "./table.js" */

/** The computer waits at least this long, so that a person sees their own move land. */
const PAUSE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 500;
const FRAME_MS = 12;
const MOST_SUGGESTED = 1000;

/** @type {Data} */
const data = JSON.parse(byId("data").textContent);
/** @type {Session} */
let session;
/** @type {Solver} */
let solver;
/** @type {Board} */
let board;
/** @type {import("./board.js").Notes} */
let notes;
/** Counts the changes of position. Work that began before the latest one is dropped. */
let epoch = 0;
/** The solver does one thing at a time. */
let queue = Promise.resolve();

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Thinks between frames, and hands over the result unless the position has changed by then.
 * @template T
 * @param {Thought<T>} thought
 * @param {(result: T) => void} use
 */
function think(thought, use, leastMs = 0) {
  const [began, ready] = [epoch, pause(leastMs)];
  queue = queue.then(async () => {
    while (began === epoch) {
      const until = performance.now() + FRAME_MS;
      let step = thought.next();
      while (!step.done && performance.now() < until) step = thought.next();
      await (step.done ? ready : pause(0));
      if (step.done && began === epoch) return use(step.value);
    }
  });
}

/** @param {string} text */
function say(text) {
  byId("note").textContent = text;
}

/** @param {Move} move */
function makeMove(move) {
  session.play(move);
  refresh();
}

/** @param {number} kept */
function goBack(kept) {
  session.rewind(kept);
  refresh();
}

function showControls() {
  const { position, computersTurn } = session;
  const over = position.outcome !== null;
  const swap = position.table.moves.find((move) => move.swap);
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  byId("undo").ariaDisabled = `${session.undoPoint < 0}`;
  byId("redo").ariaDisabled = `${session.undone.length === 0}`;
  byId("hint").ariaDisabled = `${over || computersTurn}`;
  byId("swap").hidden = !swap || computersTurn || !isLegal(position, swap);
  byId("restart").textContent = !over
    ? "Restart"
    : session.matchGoesOn
      ? "Next game"
      : "Play again";
  byId("restart").classList.toggle("primary", over);
  byId("seat").disabled = session.computer === null;
  byId("after").hidden = !over || byId("after").childElementCount === 0;
}

/** Shows the position, and starts whatever thinking it calls for. */
function refresh() {
  epoch++;
  const { position } = session;
  notes = { hint: null, winning: [], values: new Map() };
  board.show();
  board.annotate(notes);
  showSeats(session);
  showMoves(session);
  showControls();
  byId("standing").textContent = standing(session);
  say(lastMove(session));
  if (document.activeElement === document.body && session.turns.length > 0) {
    board.buttons[board.focused].focus({ preventScroll: true });
  }

  const analysing = byId("analysis")?.checked;
  if (byId("findings")) byId("findings").hidden = !analysing;
  if (analysing) {
    byId("findings").ariaBusy = "true";
    think(showAnalysis(session, solver), (found) => board.annotate(Object.assign(notes, found)));
  }
  if (position.outcome !== null && byId("review")) {
    byId("review").replaceChildren();
    think(showReview(session, solver, goBack), () => {});
  }
  if (!session.computersTurn) return;
  const level = byId("opponent").value;
  const answer = (/** @type {import("./opponent.js").Choice} */ { move, outcome }) => {
    makeMove(move);
    if (!move.swap) board.reveal(handles(position, move)[0]);
    if (byId("analysis") && level === "perfect" && outcome === null) {
      say(`${lastMove(session)} It is not perfect here: this position is too large to solve.`);
    }
  };
  think(choose(solver, position, level), answer, PAUSE_MS);
}

function computerSide() {
  return byId("opponent").value === "human" ? null : 1 - Number(byId("seat").value);
}

function newGame() {
  const chosen = data.boards[Number(byId("size")?.value ?? 0)];
  const table = unpackTable(chosen.table);
  session = new Session(data, table, computerSide());
  solver = new Solver(chosen.book === null ? null : new Book(data.books[chosen.book], table));
  board = new Board(session, makeMove, say);
  board.letter = byId("letters")?.querySelector(":checked").value ?? "";
  byId("stage").replaceChildren(board.root);
  refresh();
  board.reveal(table.poison ?? 0);
}

/** Plays the moves that were typed or pasted, as far as they are legal. */
function playTyped() {
  const field = byId("typed");
  const names = field.value
    .toLowerCase()
    .split(/[\s,;"]+/)
    .filter(Boolean);
  const played = session.turns.length;
  while (names.length > 0 && !(session.computersTurn && session.turns.length === played)) {
    const spellings = [names[0], names[0].split("-").reverse().join("-")];
    const move = legalMoves(session.position).find(({ name }) =>
      spellings.includes(name.toLowerCase()),
    );
    if (!move) break;
    session.play(move);
    names.shift();
  }
  if (session.turns.length > played) refresh();
  field.value = names.join(" ");
  const tip = played > 0 && names.length > 1 ? " To replay a whole game, restart first." : "";
  if (names.length > 0) say(`${names[0]} is not a legal move now.${tip}`);
  suggest();
}

function suggest() {
  const moves = legalMoves(session.position).slice(0, MOST_SUGGESTED);
  byId("legal").replaceChildren(...moves.map(({ name }) => new Option(name, name)));
}

async function copyMoves() {
  getSelection()?.selectAllChildren(byId("moves"));
  try {
    await navigator.clipboard.writeText(byId("moves").textContent);
    byId("copy").textContent = "Copied";
  } catch {
    say("The moves are selected, ready to copy.");
  }
}

function hint() {
  const { position } = session;
  think(choose(solver, position, "perfect"), (choice) => {
    board.annotate(Object.assign(notes, { hint: choice.move }));
    if (!choice.move.swap) board.reveal(handles(position, choice.move)[0]);
    say(advice(choice, position.mover));
  });
}

function restart() {
  if (session.position.outcome === null || !session.matchGoesOn) return newGame();
  session.nextGame();
  refresh();
}

/** Where the card names its players by colours, the pieces have those colours. */
function colourSeats() {
  const stones = data.seats.marks[0] === "●";
  const names = data.seats.names ?? [];
  const named =
    names.length > 0 &&
    names.every((name) => /^[a-z]{3,}$/i.test(name) && CSS.supports("color", name));
  if (!named && !stones) return;
  document.body.classList.add("discs");
  (named ? names : ["black", "white"]).forEach((colour, seat) => {
    document.body.style.setProperty(`--seat-${seat}`, `color-mix(in srgb, ${colour} 84%, #8a7a6a)`);
  });
}

/** @type {Record<string, () => void>} */
const clicks = {
  undo: () => goBack(session.undoPoint),
  redo: () => (session.redo(), refresh()),
  swap: () =>
    legalMoves(session.position)
      .filter((move) => move.swap)
      .forEach(makeMove),
  copy: copyMoves,
  hint,
  restart,
};
/** @type {Record<string, (event: any) => void>} */
const choices = {
  opponent: () => ((session.computer = computerSide()), refresh()),
  letters: ({ target }) => (board.letter = target.value),
  seat: newGame,
  size: newGame,
  analysis: refresh,
};
for (const [id, act] of Object.entries(clicks)) {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled !== "true" && act());
}
for (const [id, act] of Object.entries(choices)) byId(id)?.addEventListener("change", act);
byId("typed").addEventListener("focus", suggest);
byId("typing").addEventListener("submit", (/** @type {Event} */ event) => {
  event.preventDefault();
  playTyped();
});
colourSeats();
newGame();
