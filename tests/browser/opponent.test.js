// How well the page's computer plays. These run the script's modules without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Book } from "../../src/page/script/book.js";
import { after, legalMoves, start } from "../../src/page/script/engine.js";
import { choose } from "../../src/page/script/opponent.js";
import { Solver } from "../../src/page/script/solver.js";
import { unpackTable } from "../../src/page/script/table.js";
import { dataOf, seeded } from "./harness.js";

Math.random = seeded(7);
// A clock that ticks when it is read, so that a busy machine plays the same games.
let clock = 0;
performance.now = () => (clock += 0.05);

function load(game) {
  const {
    boards: [board],
    books,
  } = dataOf(...game.split(" "));
  const table = unpackTable(board.table);
  return {
    table,
    solver: new Solver(board.book === null ? null : new Book(books[board.book], table)),
  };
}

function finish(thought) {
  for (;;) {
    const { done, value } = thought.next();
    if (done) return value;
  }
}

/** How many games the first level wins, with the seats alternating. */
function wins(name, levels, games, patience) {
  const { table, solver } = load(name);
  let won = 0;
  for (let game = 0; game < games; game++) {
    let position = start(table);
    while (position.outcome === null) {
      const level = levels[position.mover ^ (game % 2)];
      position = after(position, finish(choose(solver, position, level, patience)).move);
    }
    won += Number(position.outcome === game % 2);
  }
  return won;
}

for (const levels of [
  ["easy", "random"],
  ["medium", "easy"],
  ["hard", "medium"],
  ["perfect", "hard"],
]) {
  test(`${levels.join(" beats ")} in at least 60 games of 100`, (t) => {
    const won = wins("chomp", levels, 400) / 4;
    t.diagnostic(`${won} in 100`);
    assert.ok(won >= 60, `${won}`);
  });
}

test("perfect, when lost, leaves the poison to the last", () => {
  const { table, solver } = load("chomp");
  const named = (name) => table.moves.find((move) => move.name === name);
  const lost = ["b2", "f1", "a3", "c1"].map(named).reduce(after, start(table));
  assert.equal(legalMoves(lost).length, 3);
  for (let i = 0; i < 20; i++)
    assert.notEqual(finish(choose(solver, lost, "perfect")).move.name, "a1");
});

const LARGE = ["hex --size 13x13", "sos --size 9x9", "dots-and-boxes --size 8x8", "five-in-a-row"];
for (const game of [...LARGE, "nim", "domineering", "hex", "dots-and-boxes"]) {
  test(`the search beats random at ${game}`, () => {
    assert.equal(wins(game, ["perfect", "random"], 2, LARGE.includes(game) ? 1 : 100), 2);
  });
}
