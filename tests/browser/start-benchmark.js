// Times the first playable frame of web/dist beside that of other built sites, such as the last release's:
// `npm run bench:start -- FOLDER...`. The sites take turns, so that a busy machine slows them alike.

import path from "node:path";

import { DIST, PHONE, Tab, launch } from "./harness.js";
import { serveCompressed } from "./servers.js";

/** @import { BrowserContext } from "playwright-core" */

const ROUNDS = 11;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function noteFirstFrame() {
  Object.defineProperty(window, "wachesawProbe", {
    configurable: true,
    set(value) {
      Object.defineProperty(window, "wachesawProbe", { value, writable: true });
      performance.mark("first frame");
    },
  });
}

/**
 * Milliseconds from the start of the navigation.
 * @param {BrowserContext} context
 * @param {string} url
 */
async function timeVisit(context, url) {
  const tab = await Tab.open(context, url);
  const time = await tab.page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime);
  await tab.awaitWorker();
  await tab.page.close();
  return time;
}

const folders = [DIST, ...process.argv.slice(2).map((folder) => path.resolve(folder))];
const servers = await Promise.all(folders.map(serveCompressed));
const times = folders.map(() => ({ first: /** @type {number[]} */ ([]), later: /** @type {number[]} */ ([]) }));
const browser = await launch();
for (let round = 0; round < ROUNDS; round += 1) {
  for (const [index, { url }] of servers.entries()) {
    const context = await browser.newContext(PHONE);
    await context.addInitScript(noteFirstFrame);
    times[index].first.push(await timeVisit(context, url));
    times[index].later.push(await timeVisit(context, url));
    await context.close();
  }
}

console.log(`Chromium ${browser.version()}, medians of ${ROUNDS}`);
for (const visit of /** @type {const} */ (["first", "later"])) {
  const [ours, ...others] = times.map((site) => median(site[visit]));
  console.log(`A ${visit} visit: ${ours.toFixed(0)} ms`);
  others.forEach((time, index) => console.log(`  ${(ours / time).toFixed(2)}× the ${time.toFixed(0)} ms of ${folders[index + 1]}`));
}
await browser.close();
servers.forEach(({ stop }) => stop());
