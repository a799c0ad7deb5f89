// The page, played through its own buttons, against the Rust engine and solver.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BITES, OTHERS } from "./games.js";
import { bgb, cell, open, seeded, type } from "./harness.js";

/** Runs in the page, which is far quicker than asking after each move. Returns each position. */
function playThrough(moves) {
  const byId = (id) => document.getElementById(id);
  const find = (start) => document.querySelector(`.board button[aria-label^="${start},"]`);
  function pressButtonsFor(name) {
    if (name === "swap") return byId("swap").click();
    const [place, letter] = name.split("=");
    if (letter) document.querySelector(`#letters [value=${letter}]`).click();
    if (place.includes(":")) {
      const [heap, amount] = place.split(":");
      return document
        .querySelector(`[aria-label^="${heap}:"][aria-label*="take ${amount} "]`)
        .click();
    }
    const ends = find(place) ? [place] : place.split("-");
    ends.forEach((end) => find(end).click());
    // One counter is taken by picking it twice.
    document.querySelector(".board [aria-pressed]")?.click();
  }
  function readPosition() {
    byId("typed").dispatchEvent(new Event("focus"));
    const standing = byId("standing").textContent;
    const seats = [...document.querySelectorAll("#seats [data-seat]")];
    const current = ["first", "second"][seats.findIndex((seat) => seat.ariaCurrent)];
    const going = standing.includes("to move");
    return {
      list: byId("moves").textContent,
      to_move: going ? current : null,
      legal: [...byId("legal").options].map(({ value }) => value).join(),
      result: going ? null : standing.startsWith("A draw") ? "draw" : current,
    };
  }
  byId("seat").dispatchEvent(new Event("change"));
  return [readPosition(), ...moves.map((name) => (pressButtonsFor(name), readPosition()))];
}

/** A random game in the Rust engine. */
function randomGame(game, random, swapping) {
  const [moves, positions] = [[], []];
  for (;;) {
    const list = moves.join(" ");
    const { to_move, legal, result } = JSON.parse(bgb("play", ...game, "--moves", list, "--json"));
    positions.push({ list, to_move, legal: legal.join(), result });
    if (result) return { moves, positions };
    const swap = swapping && legal.includes("swap");
    moves.push(swap ? "swap" : legal[Math.floor(random() * legal.length)]);
  }
}

for (const [name, game] of Object.entries({ ...BITES, ...OTHERS })) {
  test(`${name}: legal moves and results are the engine's`, async (t) => {
    const page = await open(t, game);
    const random = seeded(name.length);
    // Short games are played more often.
    for (let played = 0, round = 0; played < 50; round++) {
      const { moves, positions } = randomGame(game, random, round % 2 === 0);
      assert.deepEqual(await page.evaluate(playThrough, moves), positions);
      played += moves.length;
    }
  });
}

async function findings(page) {
  await page.locator("#findings:not([aria-busy]) dd").first().waitFor();
  const labels = await page
    .locator(".board button")
    .evaluateAll((all) => all.map((b) => b.ariaLabel));
  const winning = labels.filter((label) => label.includes("winning"));
  return {
    best: winning.map((label) => label.split(",")[0]).sort(),
    text: await page.innerText("#findings"),
  };
}

async function analysisAgrees(page, game, seed, positions) {
  const random = seeded(seed);
  await page.check("#analysis");
  for (const moves = []; moves.length < positions;) {
    const list = moves.join(" ");
    const { legal, bits } = JSON.parse(bgb("play", ...game, "--moves", list, "--json"));
    if (legal.length === 0) return;
    const { best } = JSON.parse(bgb("solve", ...game, "--moves", list, "--json"));
    const found = await findings(page);
    assert.deepEqual(found.best, best.sort(), list);
    assert.equal(/Bitstring\s+(\d+)/.exec(found.text)?.[1], bits, list);
    // Small bites, from either end of the list, make a long game.
    const far = legal.filter((_, i) => Math.abs(i - legal.length / 2 + 0.5) >= legal.length / 4);
    const safe = far.filter((move) => !["a1", "b1", "a2", "e4"].includes(move));
    moves.push(safe[Math.floor(random() * safe.length)] ?? legal.at(-1));
    await type(page, moves.at(-1));
  }
}

for (const [name, game] of Object.entries(BITES)) {
  test(`${name}: the winning bites are the solver's`, async (t) => {
    await analysisAgrees(await open(t, game), game, name.length, 8);
  });
}

for (const name of ["chomp", "whole rows and columns"]) {
  test(`${name}: so they are on 10×13, and on a smaller size of that page`, async (t) => {
    const page = await open(t, [...BITES[name], "--size", "10x13"]);
    await analysisAgrees(page, [...BITES[name], "--size", "10x13"], 1, 5);
    await page.selectOption("#size", { label: "8×10" });
    await analysisAgrees(page, [...BITES[name], "--size", "8x10"], 2, 3);
  });
}

for (const name of ["at most four squares", "a hole"]) {
  test(`${name}: so they are on a bar too large for Grundy values`, async (t) => {
    const game = [...BITES[name], "--size", "8x11"];
    await analysisAgrees(await open(t, game), game, 3, 3);
  });
}

test("each bite's Grundy value is the solver's", async (t) => {
  const page = await open(t, ["chomp", "--size", "10x13"]);
  await page.selectOption("#size", { label: "9×9" });
  await page.check("#analysis");
  const grundy = (moves) =>
    JSON.parse(bgb("solve", "chomp", "--size", "9x9", "--moves", moves, "--grundy", "--json"))
      .grundy;
  assert.match((await findings(page)).text, new RegExp(`Grundy value\\s+${grundy("")}\\.`));
  for (const name of ["b2", "i9", "a5", "e1", "d7"]) {
    assert.equal(await cell(page, name).getAttribute("data-value"), `${grundy(name)}`);
  }
  assert.equal(await cell(page, "a1").getAttribute("data-value"), null);
});
