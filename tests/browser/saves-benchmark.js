// What a long history costs in Chromium, for docs/saves.md: `node tests/browser/saves-benchmark.js [GAMES...]`.
// It prints, and asserts only that every game is there.

import { readFile } from "node:fs/promises";

import { PHONE, Tab, launch, serve } from "./harness.js";
import { importFile } from "./saves.js";

const STARTS = 7;
const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10, 1000, 10_000, 25_000];
const history = JSON.parse(await readFile(new URL("../fixtures/saves/history-v1.json", import.meta.url), "utf8"));

/** @param {number} count */
function backupOf(count) {
  const [game] = history.games;
  const games = Array.from({ length: count }, (_, index) => ({
    ...game,
    id: index.toString(16).padStart(16, "0"),
    details: { ...game.details, time: 1_700_000_000 + 60 * index },
    record: { ...game.record, seed: String(index + 1) },
  }));
  return Buffer.from(JSON.stringify({ format: "wachesaw-backup", version: 1, documents: { history: { ...history, games } } }));
}

const [site, browser] = [await serve(), await launch()];

/**
 * Imports into a new profile, and gives its tab.
 * @param {Buffer} file
 * @param {number} count
 */
async function importAnew(file, count) {
  const context = await browser.newContext({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: "block" });
  const tab = await Tab.open(context, site.url);
  await importFile(tab, file);
  const began = Date.now();
  const isDone = () => globalThis.wachesawProbe?.regions.some(({ label }) => label === "History");
  await tab.page.waitForFunction(isDone, undefined, { timeout: 0, polling: 100 });
  console.log(`${count} games, ${(file.length / 1e6).toFixed(1)} MB: imported in ${((Date.now() - began) / 1000).toFixed(1)} s`);
  await tab.reload();
  await tab.tap("History");
  await tab.see(`Game ${count}`);
  await tab.tap("Back");
  return tab;
}

try {
  const tabs = [];
  for (const count of sizes) tabs.push(await importAnew(backupOf(count), count));
  /** @type {number[][]} Taken in turn, so that a busy machine slows all alike. */
  const times = sizes.map(() => []);
  for (let round = 0; round < STARTS; round++) {
    for (const [index, tab] of tabs.entries()) {
      await tab.reload();
      times[index].push(await tab.page.evaluate(() => performance.now()));
    }
  }
  sizes.forEach((count, index) => console.log(`${count} games: starts in ${Math.round(times[index].sort((a, b) => a - b)[STARTS >> 1])} ms`));

  const largest = tabs[tabs.length - 1];
  await largest.tap("Settings");
  await largest.scrollTo("Export");
  const [download] = await Promise.all([largest.page.waitForEvent("download"), largest.tap("Export")]);
  console.log("Its own export:");
  await importAnew(await readFile(await download.path()), sizes[sizes.length - 1]);
} finally {
  await browser.close();
  site.stop();
}
