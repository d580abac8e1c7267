// How much of the processor each frame's search really had. The clock also counts the time that the system gave to
// other threads, which on a busy machine is most of what a slow frame took.

/** @import { Browser } from "playwright-core" */
/** @import { Tab } from "./harness.js" */

/** Stamps the trace whenever the game reads the clock, and at the end of each frame. */
function stampFrames() {
  const now = performance.now.bind(performance);
  performance.now = () => (console.timeStamp("clock"), now());
  let frame = wachesawProbe;
  Object.defineProperty(window, "wachesawProbe", {
    get: () => frame,
    set(next) {
      console.timeStamp(next.searchTime > 0 ? "searched" : "drawn");
      frame = next;
    },
  });
}

/**
 * For each frame that searches during `play`, the thread's milliseconds in the search. A frame's first reading of the
 * clock is its own, and the rest are the search's.
 * @param {Browser} browser
 * @param {Tab} tab
 * @param {() => Promise<void>} play
 */
export async function searchProcessorTimes(browser, tab, play) {
  await tab.page.evaluate(stampFrames);
  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  await play();
  /** @type {{name: string, tts: number, args: {data: {message: string}}}[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const times = [];
  let readings = [];
  for (const { tts, args } of events.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.tts - b.tts)) {
    if (args.data.message === "searched") times.push((readings[readings.length - 1] - readings[1]) / 1000);
    if (args.data.message === "clock") readings.push(tts);
    else readings = [];
  }
  return times;
}
