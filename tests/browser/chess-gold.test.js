// Chess Gold by touch.

import assert from "node:assert/strict";

import { centerOf } from "../player.js";
import { PHONE, browserTest } from "./harness.js";

/** @import { Tab } from "./harness.js" */

/**
 * Drags with one finger.
 * @param {Tab} tab
 * @param {string} from
 * @param {string} to
 */
async function drag(tab, from, to) {
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const [type, name] of /** @type {const} */ ([["touchStart", from], ["touchMove", to]])) {
    const [x, y] = centerOf(await tab.see(name)).map((pixels) => pixels / PHONE.deviceScaleFactor);
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

browserTest("pieces are bought, placed and captured, and a king is mated, all by touch", async ({ open }) => {
  const tab = await open();
  await tab.scrollTo("Chess Gold");
  await tab.tap("Chess Gold");
  await tab.see("Choose a mode");
  await tab.tap("Chess Gold", "Two players", "Start");
  await tab.see(/^White: .*Your turn\. 4 gold/);
  await tab.see("Rook, 5 gold, unavailable");

  await tab.tap("Knight", "g3");
  await tab.see("g3, White Knight");
  await drag(tab, "Pawn", "h6");
  await tab.see("h6, Black Pawn");
  await tab.play("g3f5");
  await tab.tap("Pawn", "h7");
  await tab.play("f5h6");
  await tab.see(/^White: White\. 3\.5 gold/);

  await tab.tap("Pawn", "g7");
  await tab.play("h6f5");
  await tab.play("e8f8");
  await tab.play("f5d6");
  await tab.play("f8g8");
  await tab.tap("Pawn", "a2");
  await tab.play("g8h8");

  // A reload keeps the game and the purses.
  const board = await tab.board();
  await tab.reload();
  await tab.tap("Continue");
  assert.deepEqual(await tab.board(), board);

  await tab.play("a2a3");
  await tab.tap("Bishop", "a8");
  await tab.play("a3a4");
  await tab.tap("Knight", "g8");
  await tab.play("d6f7");
  await tab.see("White wins. Black is checkmated.");
  await tab.see("h8, Black King, in check");
}, PHONE);
