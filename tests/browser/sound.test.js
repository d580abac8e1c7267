// What the page hands to the browser's audio.

import assert from "node:assert/strict";

import { browserTest } from "./harness.js";

/** @import { BrowserContext } from "playwright-core" */
/** @import { Tab } from "./harness.js" */

/** @param {BrowserContext} context */
function listen(context) {
  return context.addInitScript(() => {
    const heard = { loops: 0, prints: /** @type {number[]} */ ([]) };
    Object.assign(window, { heard });
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      if (this.loop) this.addEventListener("ended", () => (heard.loops -= 1));
      if (this.loop) heard.loops += 1;
      else heard.prints.push(this.buffer?.getChannelData(0)[200] ?? 0);
      Object.assign(heard, { output: this.context });
      start.call(this);
    };
  });
}

/**
 * @param {Tab} tab
 * @param {number} count
 */
const awaitLoops = (tab, count) => tab.page.waitForFunction((loops) => Object(window).heard.loops === loops, count);

const SMALL_WINDOW = { viewport: { width: 480, height: 720 } };

browserTest("the water loops once it is turned on, except during a pause, and after a reload too", async ({ open, context }) => {
  await listen(context);
  const tab = await open();
  await tab.tap("Settings");
  await tab.scrollTo("Water");
  await awaitLoops(tab, 0);
  await tab.tap("Water");
  await awaitLoops(tab, 1);
  for (const [event, loops] of /** @type {const} */ ([["blur", 0], ["focus", 1]])) {
    await tab.page.evaluate((type) => window.dispatchEvent(new Event(type)), event);
    await awaitLoops(tab, loops);
  }

  await tab.reload();
  await tab.tap("Settings");
  await awaitLoops(tab, 1);
  await tab.scrollTo("Water");
  const { rect: [left, top, width, height] } = await tab.see("Water");
  await tab.device.press(left + width / 20, top + height / 2);
  await tab.see("Water, 0%");
  await awaitLoops(tab, 0);
}, SMALL_WINDOW);

browserTest("music plays through the story with no frame drawn, and stops for a game", async ({ open, context }) => {
  await listen(context);
  const tab = await open();
  await tab.tap("Story");
  await awaitLoops(tab, 1);
  const { frames } = await tab.settle();
  await tab.page.waitForTimeout(1000);
  assert.equal((await tab.settle()).frames, frames);
  await tab.tap("Back", "Back", "Two players", "Start");
  await awaitLoops(tab, 0);
}, SMALL_WINDOW);

browserTest("two moves in a row do not sound alike", async ({ open, context }) => {
  await listen(context);
  const tab = await open();
  await tab.tap("Two players", "Start");
  await tab.play("c1b2");
  await tab.play("c5c4");
  await tab.page.waitForFunction(() => Object(window).heard.prints.length === 2);
  const [first, second] = await tab.page.evaluate(() => Object(window).heard.prints);
  assert.notEqual(first, second);
}, SMALL_WINDOW);

browserTest("sound that the browser took away, as for a phone call, is back at the next tap", async ({ open, context }) => {
  await listen(context);
  const tab = await open();
  await tab.tap("Two players", "Start");
  await tab.play("c1b2");
  await tab.page.waitForFunction(() => Object(window).heard.output?.state === "running");
  await tab.page.evaluate(() => Object(window).heard.output.suspend());
  await tab.tap("c5");
  await tab.page.waitForFunction(() => Object(window).heard.output.state === "running");
}, SMALL_WINDOW);
