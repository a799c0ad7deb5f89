// All that stands round the board: the seats, the move list, the analysis and the review.

import { bitstring } from "./book.js";
import { byId, element } from "./dom.js";
import { after, legalMoves, score } from "./engine.js";
import { review } from "./opponent.js";
import { counted, either, slipText } from "./words.js";
/** @import { Session } from "./session.js" */
/** @import { Solver, Thought } from "./solver.js" */
/** @import { Move } from "./table.js" */

/** @param {Session} session */
export function showSeats(session) {
  const { position, data } = session;
  const marked = position.table.moves[0].paint === "own" || position.table.finish === "score";
  const chips = [0, 1].map((side) => {
    const player = session.side(side);
    const [name, seat] = [session.name(player), session.seat(player)];
    const role = data.seats.names?.[seat] ?? name;
    const mark = data.seats.marks[seat];
    const token = element("span", "token", marked && mark !== name ? mark : "");
    token.ariaHidden = "true";
    const chip = element("li", "", token, name.replace("The c", "C"));
    chip.dataset.seat = `${seat}`;
    if (role !== name) chip.append(element("small", "", role));
    if (position.table.finish === "score")
      chip.append(element("b", "", `${score(position, player)}`));
    if (data.match) chip.append(element("small", "", `won ${session.wins(player)}`));
    if ((position.outcome ?? position.mover) === player) chip.ariaCurrent = "true";
    return chip;
  });
  if (data.match) {
    const round = `Game ${session.results.length + 1} of ${data.match.games}`;
    chips.unshift(element("li", "round", round));
  }
  byId("seats").replaceChildren(...chips);
}

/** @param {Session} session */
export function showMoves(session) {
  const names = session.turns.flatMap(({ from, move }, i) => {
    const name = element("span", "", move.name);
    name.dataset.seat = `${session.seat(from.mover)}`;
    return i > 0 ? [" ", name] : [name];
  });
  byId("moves").replaceChildren(...names);
  byId("copy").disabled = names.length === 0;
  byId("copy").textContent = "Copy";
}

/**
 * Says who wins from here, and returns what to point out on the board.
 * @param {Session} session
 * @param {Solver} solver
 * @returns {Thought<{ winning: Move[], values: Map<Move, number> }>}
 */
export function* showAnalysis(session, solver) {
  const { position } = session;
  const solution = yield* solver.solve(position);
  const winning = solution?.best ?? [];
  const values = new Map();
  for (const move of solver.book?.values ? legalMoves(position) : []) {
    const value = solver.book?.grundy(after(position, move)) ?? null;
    if (value !== null) values.set(move, value);
    yield;
  }
  const over = position.outcome !== null;
  const verdict = !solution ? "too large to solve" : winning.length > 0 ? either(winning) : "none";
  const rows = [["Winning bites", verdict]];
  const bits = session.data.bitstring ? bitstring(position) : null;
  if (bits) rows.push(["Bitstring", bits]);
  if (solver.book?.values && !over) {
    const seen = new Set(values.values());
    let least = 0;
    while (seen.has(least)) least++;
    rows.push([
      "Grundy value",
      `${least}. Each square shows the value that its bite leaves, and 0 wins.`,
    ]);
  }
  const entries = rows.flatMap(([term, text]) => [
    element("dt", "", term),
    element("dd", "", text),
  ]);
  byId("findings").replaceChildren(...entries);
  byId("findings").ariaBusy = null;
  return { winning, values };
}

/**
 * @param {Session} session A game that is over.
 * @param {Solver} solver
 * @param {(kept: number) => void} rewind
 * @returns {Thought<void>}
 */
export function* showReview(session, solver, rewind) {
  const outcome = session.position.outcome ?? 0;
  const { slips, unjudged } = yield* review(solver, session.turns, outcome);
  const items = slips.map((slip) => {
    const item = element("li", "", `${slipText(session, slip)} `);
    if (session.side(slip.player) === session.computer) return item;
    const retry = element("button", "link", `Go back to move ${slip.number}`);
    retry.addEventListener("click", () => rewind(slip.number - 1));
    item.append(retry);
    return item;
  });
  if (slips.length === 0) {
    const since = unjudged > 0 ? `from move ${unjudged + 1} on` : "from the start";
    items.push(
      element(
        "li",
        "",
        `The win never changed hands: ${session.name(outcome).replace(/^(You|The)\b/, (word) => word.toLowerCase())} held it ${since}.`,
      ),
    );
  }
  if (unjudged > 0) {
    items.push(
      element(
        "li",
        "",
        `The first ${counted(unjudged, "move")} could not be judged: the board was too large to solve.`,
      ),
    );
  }
  byId("review").replaceChildren(...items);
}
