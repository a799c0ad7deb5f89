// Exports pages with the built `bgb`, and opens them from disk in the system's Chromium.
// BGB and CHROMIUM name the two programs where they are not found.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const binary =
  process.env.BGB ?? join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug", "bgb");
const scratch = mkdtempSync(join(tmpdir(), "bgb-page-"));
const pages = new Map();
let files = 0;
let browser;

after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return (
    process.env.CHROMIUM ??
    paths.find(existsSync) ??
    assert.fail("install Chromium, or set CHROMIUM")
  );
}

export function bgb(...args) {
  return execFileSync(binary, args, {
    encoding: "utf8",
    cwd: scratch,
    maxBuffer: 1e8,
    stdio: "pipe",
  });
}

/** Saves a card, and returns its path. */
export function saved(text) {
  const path = join(scratch, `${files++}.md`);
  writeFileSync(path, text);
  return path;
}

/** Exports a game, once, and returns the page's path. */
export function exported(...game) {
  const key = game.join(" ");
  if (!pages.has(key)) {
    pages.set(key, join(scratch, `${files++}.html`));
    bgb("export", ...game, "-o", pages.get(key));
  }
  return pages.get(key);
}

/** What an exported page's script is driven by. */
export function dataOf(...game) {
  return JSON.parse(/id="data">(.*)<\/script>/.exec(readFileSync(exported(...game), "utf8"))[1]);
}

/** Opens a game's page. The test fails on any console message, error, dialog or request. */
export async function open(t, game, { opponent = "human", ...options } = {}) {
  browser ??= await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
  const url = pathToFileURL(exported(...game)).href;
  const page = await browser.newPage({ reducedMotion: "reduce", offline: true, ...options });
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("dialog", (dialog) => (faults.push(dialog.message()), dialog.dismiss()));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  if (opponent) await page.selectOption("#opponent", opponent);
  return page;
}

export function cell(page, name) {
  return page.locator(`.board button[aria-label^="${name},"]`);
}

export function moveList(page) {
  return page.textContent("#moves");
}

export async function type(page, moves) {
  await page.fill("#typed", moves);
  await page.press("#typed", "Enter");
}

/** Waits until the page announces something. */
export function says(page, text) {
  return page.getByRole("status").filter({ hasText: text }).waitFor({ timeout: 20_000 });
}

/** A repeatable stand-in for `Math.random`. */
export function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
