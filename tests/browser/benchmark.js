// Measures the built site in Chromium: `web/build.sh && npm run bench`. It judges nothing, and is best
// run on a quiet machine. The native speed comes from `cargo run --release -- bench`, or from the
// program named in WACHESAW.

import { execFileSync } from "node:child_process";

import { COARSE_PHONE, DIST, Tab, launch, serve } from "./harness.js";
import { searchProcessorTimes } from "./processor-time.js";
import { brotliSize } from "./weight.js";

/** @import { BrowserContextOptions } from "playwright-core" */

const OPENINGS = ["a1a2", "b1a2", "b1c2", "c1b2", "c1c2", "c1d2", "d1d2", "e1d3"];
/** How often each level answers every opening. Expert needs few frames for an answer, so it plays more. */
const ROUNDS = { Expert: 20, Master: 3 };
const SPEED_POSITIONS = 20;
/** As in `wachesaw bench`. */
const SPEED_NODES = 500_000;
/** Of all first actions in the shipped puzzles, this one's reply takes the most nodes. */
const COSTLIEST_MOVE = "e4d3";
const COSTLIEST_PUZZLE = {
  id: "costliest",
  player: "black",
  board: ["....q", "....k", ".K.Rn", ".....", "....."].map((rank) => [...rank].map(pieceOf)),
  win_condition: { type: "any", max_moves: 5 },
};

const SCREEN_4K = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 };

/** @param {string} letter */
function pieceOf(letter) {
  const type = { k: "CHIEF", q: "KEEPER", r: "HUNTER", n: "TRADER" }[letter.toLowerCase()];
  return type ? { type, player: letter === letter.toUpperCase() ? "white" : "black" } : null;
}

const site = await serve();
const browser = await launch();

/**
 * @param {BrowserContextOptions} device
 * @param {(tab: Tab) => Promise<void>} measure
 * @param {object} [puzzle] Opened in place of the menu.
 */
async function visit(device, measure, puzzle) {
  const context = await browser.newContext({ ...device, serviceWorkers: "block" });
  await context.route("**/puzzle.json", (route) => route.fulfill({ json: puzzle }));
  await measure(await Tab.open(context, site.url, puzzle && "&watch=puzzle.json"));
  await context.close();
}

/**
 * The milliseconds of search in each frame since the last call.
 * @param {Tab} tab
 */
const takeSearchTimes = (tab) => tab.page.evaluate(() => wachesawProbe?.searchTimes.splice(0).map((time) => 1000 * time) ?? []);

/** @param {Tab} tab */
async function memory(tab) {
  const bytes = await tab.page.evaluate(() => wasm_memory.buffer.byteLength);
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

/**
 * @param {number[]} values
 * @param {number} percent
 */
const percentile = (values, percent) => values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1].toFixed(1);

function nativeSpeed() {
  const [program, ...words] = process.env.WACHESAW ? [process.env.WACHESAW] : ["cargo", "run", "--quiet", "--release", "--"];
  const report = execFileSync(program, [...words, "bench", "--positions", String(SPEED_POSITIONS)], { encoding: "utf8" });
  return Number(report.match(/(\d+) nodes per second/)?.[1]);
}

/** @param {number[]} times */
function spread(times) {
  const [median, most, longest] = [50, 99, 100].map((percent) => percentile(times, percent));
  return `${median} ms median, ${most} ms at 99%, ${longest} ms longest, in ${times.length} frames`;
}

async function measureFrames() {
  for (const [level, rounds] of Object.entries(ROUNDS)) {
    await visit(COARSE_PHONE, async (tab) => {
      await tab.startAgainst(level);
      const processorTimes = await searchProcessorTimes(browser, tab, async () => {
        for (const opening of Array(rounds).fill(OPENINGS).flat()) {
          await tab.play(opening);
          await tab.awaitReply();
          await tab.tap("Undo");
        }
      });
      console.log(`${level}: search per frame, by the clock: ${spread(await takeSearchTimes(tab))}`);
      console.log(`${level}: search per frame, on the processor: ${spread(processorTimes)}`);
      console.log(`${level}: ${await memory(tab)} of wasm memory`);
    });
  }
}

console.log(`Chromium ${browser.version()}`);
console.log(`Site: ${brotliSize(DIST)} bytes under brotli`);

await measureFrames();

await visit(COARSE_PHONE, async (tab) => {
  await tab.board();
  await takeSearchTimes(tab);
  await tab.play(COSTLIEST_MOVE);
  await tab.see(/^(Your turn|That reply stops you|You lost)/);
  const total = (await takeSearchTimes(tab)).reduce((sum, time) => sum + time, 0);
  console.log(`Longest puzzle reply: ${total.toFixed(1)} ms of search`);
}, COSTLIEST_PUZZLE);

await visit(SCREEN_4K, async (tab) => {
  await tab.tap("Story", "Skip");
  await tab.board();
  await tab.reload();
  await tab.startAgainst("Master");
  await tab.play(OPENINGS[0]);
  await tab.awaitReply();
  await tab.tap("Back", "Story", "Step 1");
  await tab.see("Next line");
  console.log(`At 3840×2160, after a game against Master and the story's scenery: ${await memory(tab)} of wasm memory`);
});

await visit(COARSE_PHONE, async (tab) => {
  const search = () =>
    tab.page.evaluate((work) => /** @type {(...work: number[]) => number} */ (wasm_exports.wachesaw_benchmark)(...work), [SPEED_POSITIONS, SPEED_NODES]);
  // The first run lets the browser's optimising compiler finish.
  await search();
  const [web, native] = [await search(), nativeSpeed()];
  const millions = (/** @type {number} */ speed) => (speed / 1e6).toFixed(2);
  console.log(`Master: ${millions(web)} million nodes a second, against ${millions(native)} natively: ${(web / native).toFixed(2)}×`);
});

await browser.close();
site.stop();
