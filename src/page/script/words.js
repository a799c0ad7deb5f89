// What the page says about a game.

import { DRAW, GONE, changes, score } from "./engine.js";
/** @import { Choice, Slip } from "./opponent.js" */
/** @import { Session } from "./session.js" */
/** @import { Move } from "./table.js" */

/** How many moves a sentence lists. */
const MOST_LISTED = 6;

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {Move[]} moves */
export function either(moves) {
  const names = moves.slice(0, MOST_LISTED).map((move) => move.name);
  if (moves.length > MOST_LISTED) names.push(counted(moves.length - MOST_LISTED, "other"));
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);
}

/**
 * @param {Session} session
 * @param {number} player
 */
function wins(session, player) {
  const name = session.name(player);
  return `${name} ${name === "You" ? "win" : "wins"}`;
}

/** @param {Session} session */
export function lastMove(session) {
  const turn = session.turns.at(-1);
  if (!turn) return "";
  const { from, move } = turn;
  const name = session.name(from.mover);
  if (move.swap) return `${name} swapped.`;
  const changed = changes(from, move);
  if (changed.has(from.table.poison ?? -1)) return `${name} took the poison.`;
  const taken = [...changed.values()].filter((held) => held === GONE).length;
  const scored =
    from.table.finish === "score" ? session.position.claims.length - from.claims.length : 0;
  const effect = taken
    ? `, taking ${counted(taken, session.data.noun)}`
    : scored
      ? `, scoring ${scored}`
      : "";
  return `${name} played ${move.name}${effect}.`;
}

/**
 * Whose turn it is, or how the game and the match ended.
 * @param {Session} session
 */
export function standing(session) {
  const { position } = session;
  const { outcome, mover } = position;
  if (session.computersTurn) return "The computer is thinking…";
  if (outcome === null) {
    const again = session.turns.at(-1)?.from.mover === mover ? " again" : "";
    return session.computer === null
      ? `${session.name(mover)} to move${again}.`
      : `Your turn${again}.`;
  }
  const order = outcome === 1 ? [1, 0] : [0, 1];
  const points =
    position.table.finish === "score" ? `, ${order.map((p) => score(position, p)).join("–")}` : "";
  const game = outcome === DRAW ? `A draw${points}.` : `${wins(session, outcome)}${points}!`;
  if (!session.data.match || session.matchGoesOn) return game;
  const [a, b] = [session.wins(0), session.wins(1)];
  const tally = `${Math.max(a, b)}–${Math.min(a, b)}`;
  const last = outcome === DRAW ? game : `${wins(session, outcome)} the last game${points}.`;
  return `${last} ${a === b ? "The match is drawn" : `${wins(session, a > b ? 0 : 1)} the match`}, ${tally}.`;
}

/**
 * @param {Choice} choice
 * @param {number} mover
 */
export function advice({ move: { name }, outcome }, mover) {
  if (outcome === null)
    return `Hint: try ${name}. This position is too large to solve, so it is a guess.`;
  if (outcome === mover) return `Hint: ${name} wins with best play.`;
  if (outcome === DRAW) return `Hint: ${name} keeps the draw.`;
  return `Hint: every move loses against best play, but ${name} is hard to answer.`;
}

/**
 * @param {Session} session
 * @param {Slip} slip
 */
export function slipText(session, { number, player, move, better }) {
  const name = session.name(player).replace(/^(You|The)\b/, (word) => word.toLowerCase());
  return `The win changed hands at move ${number}, when ${name} played ${move.name}. Playing ${either(better)} would have kept it.`;
}
