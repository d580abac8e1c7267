// Play without a pointer: by screen reader, keyboard and gamepad. And the system's wish for less motion.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { KeyPlayer } from "../key-player.js";
import { ENDINGS, RESULT, YOUR_TURN, boldestMove } from "../player.js";
import { browserTest } from "./harness.js";

/** @import { BrowserContext, Page } from "playwright-core" */

const LAPTOP = { viewport: { width: 900, height: 600 } };
const SHORT_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** The page as a screen reader has it: roles and names, and a press that is a click with no pointer. */
class Reader {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {BrowserContext} context
   * @param {string} url Without the probe.
   */
  static async open(context, url) {
    const page = await context.newPage();
    await page.goto(url);
    return new Reader(page);
  }

  /** @param {string} name Its name, or the start of that. */
  button(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}($|[,.] )`) });
  }

  /** @param {string[]} names */
  async press(...names) {
    for (const name of names) await this.button(name).dispatchEvent("click");
  }

  /** @param {RegExp} words */
  text(words) {
    return this.page.getByRole("main").getByRole("paragraph").filter({ hasText: words });
  }

  /** @param {RegExp} words */
  heard(words) {
    return this.page.getByRole("log").filter({ hasText: words });
  }

  /** @param {RegExp} words */
  hear(words) {
    return this.heard(words).waitFor({ state: "attached" });
  }

  focused() {
    return this.page.evaluate(() => document.activeElement?.textContent);
  }
}

browserTest("a game is played to its end by accessible names alone, and each action is announced", async ({ context, site }) => {
  const reader = await Reader.open(context, site.url);
  await reader.press("Play the computer", "Beginner", "White");
  assert.equal(await reader.button("Beginner").getAttribute("aria-pressed"), "true");
  await reader.press("Start");
  for (let played = 0; ; played += 2) {
    await reader.text(YOUR_TURN).or(reader.text(RESULT)).first().waitFor();
    if (await reader.text(RESULT).count()) break;
    if (played > 0) await reader.hear(new RegExp(`${played}\\. Black`));
    const move = boldestMove(await reader.button("[a-e][1-5]").allTextContents());
    await reader.press(move.slice(0, 2));
    await reader.hear(new RegExp(`It can go to [^.]*${move.slice(2)}`));
    await reader.press(move.slice(2));
    const isPlayed = new RegExp(`${played + 1}\\. White[^.]*${move.slice(2)}`);
    // The coach asks before a move that loses at once.
    await reader.heard(isPlayed).or(reader.button("Play anyway")).first().waitFor({ state: "attached" });
    if (await reader.button("Play anyway").count()) await reader.press("Play anyway");
    await reader.hear(isPlayed);
  }
  await reader.hear(ENDINGS);
  await reader.button("Rematch").waitFor();
}, LAPTOP);

browserTest("a screen reader keeps its place while the board changes, and can leave a dialog", async ({ context, site }) => {
  const reader = await Reader.open(context, site.url);
  await reader.press("Two players", "Start", "c1");
  await reader.button("b2").focus();
  await reader.page.keyboard.press("Enter");
  await reader.button("b2, White Chief").waitFor();
  await reader.press("c5", "c4");
  await reader.button("c4, Black Chief").waitFor();
  assert.match((await reader.focused()) ?? "", /^b2, White Chief/);

  await reader.press("Options");
  assert.equal(await reader.button("b2").count(), 0);
  await reader.press("Dismiss");
  await reader.button("b2").waitFor();
}, LAPTOP);

browserTest("a screen reader moves a slider, and scrolls to the end of a page", async ({ context, site }) => {
  const reader = await Reader.open(context, site.url);
  await reader.press("Settings");
  const water = reader.page.getByRole("slider", { name: "Water" });
  const forward = reader.button("Scroll forward: Page");
  await forward.waitFor();
  assert.equal(await reader.button("Import").count(), 0);
  // A swipe on a phone's screen reader steps the element's value.
  await water.fill("51");
  await water.and(reader.page.locator('[aria-valuetext="5%"]')).waitFor();
  for (let pages = 0; await forward.isEnabled(); pages += 1) {
    assert.ok(pages < 10, "The page has no end.");
    await forward.press("Enter");
  }
  await reader.button("Import").waitFor();
}, SHORT_PHONE);

browserTest("a game is played to its end by the keyboard alone", async ({ open }) => {
  const tab = await open();
  const player = new KeyPlayer(tab, (key) => tab.page.keyboard.press(key));
  await player.startAgainst("Beginner");
  assert.match(await player.marchToTheEnd(), ENDINGS);
  await player.tap("Rematch");
}, LAPTOP);

browserTest("the page's focus follows the game's, a click hides both, and Tab can leave the page", async ({ open }) => {
  const tab = await open();
  const { keyboard, mouse } = tab.page;
  const focusAfter = async (/** @type {string} */ key) => (await keyboard.press(key), (await tab.until("a frame", (frame) => frame)).focus);
  const [first, second, third] = [await focusAfter("Tab"), await focusAfter("Tab"), await focusAfter("Shift+Tab")];
  assert.ok(first && second !== first && third === first, `${first}, ${second}, ${third}`);
  assert.ok((await new Reader(tab.page).focused())?.startsWith(first));

  await mouse.click(2, 2);
  await tab.until("the focus to go", ({ focus }) => focus === null);
  assert.ok(await tab.page.evaluate(() => document.activeElement === document.body));

  await keyboard.press("Escape");
  assert.equal(await focusAfter("Tab"), null);
}, LAPTOP);

browserTest("a gamepad plays, undoes, repeats and goes back, and draws nothing while it rests", async ({ open, context }) => {
  await context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = { connected: false, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    /** @type {(() => void)[]} */
    const waiting = [];
    Object.assign(navigator, {
      getGamepads: () => (waiting.splice(0).forEach((read) => read()), [null, pad]),
      /** Resolves once the page has read the pad. */
      hold(/** @type {number[]} */ held, /** @type {number[]} */ axes) {
        const read = new Promise((done) => waiting.push(() => done(undefined)));
        buttons.forEach((button, index) => (button.pressed = held.includes(index)));
        const wasConnected = pad.connected;
        Object.assign(pad, { axes, connected: true });
        if (!wasConnected) window.dispatchEvent(new Event("gamepadconnected"));
        return read;
      },
    });
  });
  const tab = await open();
  const BUTTONS = { Enter: 0, B: 1, X: 2, Tab: 5, ArrowUp: 12, ArrowDown: 13, ArrowLeft: 14, ArrowRight: 15 };
  /** @type {(buttons: number[], axes?: number[]) => Promise<void>} */
  const hold = (buttons, axes = [0, 0]) => tab.page.evaluate((state) => Object(navigator).hold(...state), [buttons, axes]);
  // Both halves run in the page, so that no delay here turns a press into a repeat.
  const press = (/** @type {keyof BUTTONS} */ name) =>
    tab.page.evaluate((button) => Object(navigator).hold([button], [0, 0]).then(() => Object(navigator).hold([], [0, 0])), BUTTONS[name]);

  const player = new KeyPlayer(tab, press);
  await player.tap("Two players", "Start");
  await player.play("c1b2");
  await press("X");
  await tab.see("c1, White Chief");

  await hold([], [0.9, 0.1]);
  await tab.until("the stick to repeat its way off the board", ({ focus }) => !/^[a-e]2$/.test(focus ?? ""));
  await hold([], [0.2, -0.1]);
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  const { frames } = await tab.settle();
  await hold([], [0.1, 0.2]);
  await sleep(500);
  assert.equal((await tab.settle()).frames, frames);

  await press("B");
  await tab.see("Play the computer");
}, LAPTOP);

browserTest("the system's wish for less motion is followed, and so is a change to it", async ({ open }) => {
  const tab = await open();
  await tab.tap("Settings");
  await tab.scrollTo("Reduce motion");
  assert.equal((await tab.see("Reduce motion")).role, "chosen");
  await tab.page.emulateMedia({ reducedMotion: "no-preference" });
  await tab.until("the switch to turn off", ({ regions }) => regions.some(({ id, role }) => id === "Reduce motion" && role === "choice"));
}, { ...LAPTOP, reducedMotion: "reduce" });
