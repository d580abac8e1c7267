// Plays by moving the focus, with a keyboard or a gamepad, and never by a place on the screen.

import assert from "node:assert/strict";

import { Player } from "./player.js";

/** @typedef {"Tab" | "Enter" | "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown"} Key */

const MOST_STEPS = 40;
const SQUARE = /^[a-i][1-9]$/;

/**
 * The key that leads from one control towards another, on a board seen from White's side.
 * @param {string} from
 * @param {string} to
 * @returns {Key}
 */
function keyToward(from, to) {
  if (!SQUARE.test(from) || !SQUARE.test(to)) return "Tab";
  if (from[0] !== to[0]) return from[0] < to[0] ? "ArrowRight" : "ArrowLeft";
  return from[1] < to[1] ? "ArrowUp" : "ArrowDown";
}

export class KeyPlayer extends Player {
  /**
   * @param {Player} watcher Supplies the frames.
   * @param {(key: Key) => Promise<unknown>} pressKey
   */
  constructor(watcher, pressKey) {
    const refuse = () => assert.fail("This player has no pointer.");
    super({ frame: watcher.device.frame, press: refuse, scrollDown: refuse });
    this.pressKey = pressKey;
  }

  /**
   * Walks to each control in turn, by its id, and presses it.
   * @override
   * @param {string[]} ids
   */
  async tap(...ids) {
    for (const id of ids) {
      let { focus, regions } = await this.until("a frame", (frame) => frame);
      for (let steps = 0; focus !== id; steps += 1) {
        assert.ok(steps < MOST_STEPS, `The focus does not reach "${id}".`);
        const from = focus;
        await this.pressKey(keyToward(from ?? "", id));
        ({ focus, regions } = await this.until(`the focus to leave "${from}"`, (frame) => frame.focus !== from && frame));
      }
      // Pressing what is already chosen is the only press that changes nothing.
      if (regions.some((region) => region.id === id && region.role === "chosen")) continue;
      await this.pressKey("Enter");
      await this.until(`an answer to "${id}"`, (frame) => JSON.stringify(frame.regions) !== JSON.stringify(regions));
    }
  }
}
