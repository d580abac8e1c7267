// Whole games, and what becomes of them when the page goes away.

import assert from "node:assert/strict";

import { ENDINGS, centerOf } from "../player.js";
import { PHONE, browserTest } from "./harness.js";

/** @import { Tab } from "./harness.js" */

/**
 * Touches with several fingers, or for longer than a tap.
 * @param {Tab} tab
 */
async function touchScreen(tab) {
  const session = await tab.page.context().newCDPSession(tab.page);
  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {string[]} squares Where each finger now is.
   */
  return async (type, ...squares) => {
    const places = await Promise.all(squares.map(async (square) => centerOf(await tab.see(square))));
    const touchPoints = places.map(([x, y], id) => ({ id, x: x / PHONE.deviceScaleFactor, y: y / PHONE.deviceScaleFactor }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

browserTest("a game against the computer is played to its end by touch, with sound", async ({ open, context }) => {
  await context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      sessionStorage.setItem("sounds", `${sessionStorage.getItem("sounds") ?? ""}${this.context.state} `);
      start.call(this);
    };
  });
  const tab = await open();
  await tab.startAgainst("Beginner");
  assert.match(await tab.marchToTheEnd(), ENDINGS);
  await tab.see("Rematch");
  assert.match((await tab.page.evaluate(() => sessionStorage.getItem("sounds"))) ?? "", /^(running ){3,}$/);
}, PHONE);

browserTest("a game comes back after a reload, with its undo history", async ({ open }) => {
  const tab = await open();
  await tab.startAgainst("Beginner");
  const start = await tab.board();
  await tab.play("d1d2");
  await tab.awaitReply();
  const played = await tab.board();

  await tab.reload();
  await tab.tap("Continue");
  assert.deepEqual(await tab.board(), played);
  await tab.tap("Undo");
  assert.deepEqual(await tab.board(), start);
});

browserTest("a drag plays a move, and a cancelled touch does not", async ({ open }) => {
  const tab = await open();
  await tab.tap("Two players", "Start");
  const start = await tab.board();
  const touch = await touchScreen(tab);

  await touch("touchStart", "c1");
  await touch("touchMove", "c2");
  await touch("touchCancel");
  await tab.settle();
  assert.deepEqual(await tab.board(), start);

  await touch("touchStart", "c1");
  await touch("touchMove", "b2");
  await touch("touchEnd");
  await tab.see("b2, White Chief");
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
}, PHONE);

// Without motion, so that a slow renderer is not offered the flat board.
browserTest("in Carved, taps play a move, and a pinch zooms the board but not the page", async ({ open }) => {
  const tab = await open();
  await tab.tap("Settings");
  await tab.scrollTo("Carved");
  await tab.tap("Carved", "Back", "Two players", "Start");
  await tab.play("c1b2");
  const touch = await touchScreen(tab);
  await tab.settle();
  const before = (await tab.see("c3")).rect[2];
  await touch("touchStart", "b3", "d3");
  await touch("touchMove", "a3", "e3");
  await touch("touchEnd");
  await tab.until("a larger board", ({ regions }) => regions.some(({ label, rect }) => label.startsWith("c3") && rect[2] > 1.5 * before));
  await tab.play("c5c4");
  assert.equal(await tab.page.evaluate(() => visualViewport?.scale), 1);
}, { ...PHONE, reducedMotion: "reduce" });

browserTest("two tabs keep both games", async ({ open }) => {
  const [first, second] = [await open(), await open()];
  await first.tap("Two players", "Start");
  await second.tap("Two players", "Start");
  await first.play("c1b2");
  await second.play("c1d2");
  await first.play("c5c4");
  const boards = [await first.board(), await second.board()];
  await Promise.all([first.page.close(), second.page.close()]);

  const third = await open();
  await third.tap("History");
  const { regions } = await third.settle();
  const games = regions.filter(({ role, label }) => role === "button" && label.includes("Wachesaw Classic"));
  const found = [];
  for (const game of games) {
    await third.device.press(...centerOf(game));
    found.push(await third.board());
    await third.tap("Back");
  }
  assert.deepEqual(found.sort(), boards.sort());
});

browserTest(
  "with a mouse, a game is copied as text and pasted back",
  async ({ open }) => {
    const tab = await open();
    await tab.tap("Two players", "Start");
    await tab.play("c1b2");
    await tab.tap("Options", "Copy game");
    await tab.page.keyboard.press("Escape");
    await tab.see("Play the computer");
    assert.match(await tab.page.evaluate(() => navigator.clipboard.readText()), /c1b2/);
    await tab.page.keyboard.press("Control+V");
    await tab.see("b2, White Chief");
  },
  { viewport: { width: 1000, height: 640 }, permissions: ["clipboard-read", "clipboard-write"] },
);

browserTest("the browser's Back closes a dialog, then a screen, then leaves", async ({ open }) => {
  const tab = await open();
  await tab.tap("Two players", "Start", "Options");
  await tab.see("Done");
  await tab.page.evaluate(() => history.back());
  await tab.until("the dialog to close", ({ regions }) => regions.every(({ label }) => label !== "Done"));
  await tab.see("c1, White Chief");
  await tab.page.evaluate(() => history.back());
  await tab.see("Play the computer");
  await tab.page.evaluate(() => history.back());
  await tab.page.waitForURL("about:blank");
});
