// The check that every phone gets, real or not: the menu is drawn, and a touch plays a move that shows.

import assert from "node:assert/strict";

import { PNG } from "pngjs";

import { waitFor } from "../player.js";

/** @import { Player } from "../player.js" */

/** Bare ground has no more colours than this, and words or a piece have many more. */
const BARE = 10;

/**
 * How many colours a screenshot has in the middle of a region.
 * @param {Buffer} screenshot A PNG file.
 * @param {Region} region
 */
export function colorsIn(screenshot, { rect: [left, top, width, height] }) {
  const picture = PNG.sync.read(screenshot);
  const colors = new Set();
  for (let y = top + (height >> 2); y < top + height - (height >> 2); y += 1) {
    for (let x = left + (width >> 2); x < left + width - (width >> 2); x += 1) {
      colors.add(picture.data.readUInt32LE(4 * (y * picture.width + x)));
    }
  }
  return colors.size;
}

/**
 * Waits until the screen itself, and not only the probe, has something in a region.
 * @param {Player} player
 * @param {() => Promise<Buffer>} photograph
 * @param {string} name
 */
export async function seeDrawn(player, photograph, name) {
  await waitFor(async () => colorsIn(await photograph(), await player.see(name)) > BARE, () => `"${name}" to be drawn`);
}

/**
 * @param {Player} player
 * @param {() => Promise<Buffer>} photograph
 */
export async function playFirstMove(player, photograph) {
  await seeDrawn(player, photograph, "Play the computer");
  await player.tap("Two players", "Start");
  await seeDrawn(player, photograph, "c1, White Chief");
  await player.settle();
  assert.ok(colorsIn(await photograph(), await player.see("b2")) <= BARE, "b2 is drawn empty");
  await player.play("c1b2");
  await player.settle();
  await seeDrawn(player, photograph, "b2, White Chief");
}
