// Plays the real game by the labels that its probe reports. The browser and desktop tests each
// supply the way to read a frame and to press the screen.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MILLISECONDS = 60_000;
/** Ends a test that hangs. It is far beyond what any test needs. */
export const TEST_LIMIT = { timeout: 5 * PATIENCE_MILLISECONDS };
/** The game ignores a press on a new control this soon after a tap, and this near it on the densest screen. */
const BURST = { milliseconds: 500, pixels: 64 * 4 };
const LONGEST_FRAME_MILLISECONDS = 5_000;
export const RESULT = /^(You win|White wins|Black wins)/;
export const ENDINGS = /crossed to the far row|captured the Chief|position stood 3 times/;
export const YOUR_TURN = /^White: .*Your turn/;

/**
 * Places are in physical pixels.
 * @typedef {object} Device
 * @property {() => Promise<ProbedFrame | undefined>} frame
 * @property {(x: number, y: number) => Promise<unknown>} press
 * @property {(x: number, y: number) => Promise<unknown>} scrollDown
 */

/** A label, the part of one before a comma or a full stop ("c1" for "c1, White Chief"), or a pattern.
 * @typedef {string | RegExp} Name */

/**
 * @param {string} label
 * @param {Name} name
 */
function isNamed(label, name) {
  if (typeof name !== "string") return name.test(label);
  return label === name || label.startsWith(`${name}, `) || label.startsWith(`${name}. `);
}

/**
 * @param {Region} region
 * @returns {[number, number]}
 */
export const centerOf = ({ rect: [left, top, width, height] }) => [left + width / 2, top + height / 2];

/**
 * Looks again and again until there is something, and returns that.
 * @template T
 * @param {() => Promise<T | undefined | false> | T | undefined | false} look
 * @param {() => string} expectation
 */
export async function waitFor(look, expectation) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    const found = await look();
    if (found) return found;
    if (Date.now() > deadline) assert.fail(`Waited in vain for ${expectation()}`);
    await sleep(25);
  }
}

/** The steps of White's pieces in Classic, as files and ranks, in the order that they are tried. */
const MARCH = {
  Keeper: [[0, 1], [-1, 1], [1, 1]],
  Hunter: [[0, 1]],
  "River Runner": [[-1, 1], [1, 1]],
  Chief: [[0, 1], [-1, 1], [1, 1], [-1, 0], [1, 0], [0, -1]],
};

/** @param {string[]} squares */
export function boldestMove(squares) {
  for (const [piece, steps] of Object.entries(MARCH)) {
    const from = squares.find((label) => label.endsWith(`White ${piece}`))?.slice(0, 2);
    if (!from) continue;
    const targets = steps.map(([files, ranks]) => String.fromCharCode(from.charCodeAt(0) + files, from.charCodeAt(1) + ranks));
    const to = targets.find((target) => squares.some((label) => label.startsWith(target) && !label.includes("White")));
    if (to) return from + to;
  }
  assert.fail(`White has no step to take: ${squares.join("; ")}`);
}

export class Player {
  /** @param {Device} device */
  constructor(device) {
    this.device = device;
    /** @type {{ control: Region, lapses?: number }[]} Those that the game may still hold against the next. */
    this.taps = [];
  }

  /**
   * Waits for a frame that `accept` makes something of, and returns that.
   * @template T
   * @param {string} expectation
   * @param {(frame: ProbedFrame) => T | undefined | false} accept
   */
  until(expectation, accept) {
    /** @type {ProbedFrame | undefined} */
    let frame;
    const shown = () => frame?.regions.map(({ label }) => label).join(" | ") ?? "nothing yet";
    return waitFor(async () => (frame = await this.device.frame()) && accept(frame), () => `${expectation}. The screen shows: ${shown()}`);
  }

  /**
   * Waits until the screen shows something, and returns its region.
   * @param {Name} name
   */
  see(name) {
    return this.until(`"${name}"`, ({ regions }) => regions.findLast(({ label }) => isNamed(label, name)));
  }

  /** @param {Name} name */
  async shows(name) {
    return (await this.until("a frame", (frame) => frame)).regions.some(({ label }) => isNamed(label, name));
  }

  /** Waits until nothing moves or thinks. */
  settle() {
    return this.until("the game to be idle", (frame) => frame.idle && frame);
  }

  /**
   * Waits for each control in turn, and presses its middle.
   * @param {Name[]} names
   */
  async tap(...names) {
    for (const name of names) {
      const find = () => this.until(`"${name}" to tap`, ({ regions, frames }) => {
        const found = regions.findLast(({ label, role, enabled }) => enabled && role !== "status" && isNamed(label, name));
        return found && /** @type {const} */ ([found, frames]);
      });
      await this.pauseBefore(...(await find()));
      const [control, before] = await find();
      await this.device.press(...centerOf(control));
      await this.until(`an answer to tapping "${name}"`, ({ frames }) => frames > before);
      // This answer is a later frame for the earlier taps, so the game has begun to time them.
      for (const tap of this.taps) tap.lapses ??= Date.now() + BURST.milliseconds;
      this.taps.push({ control });
    }
  }

  /**
   * Makes a tap deliberate, where it could be taken for the end of a double tap.
   * @param {Region} control
   * @param {number} seenIn The frame that showed it. The game times the pause from the next.
   */
  async pauseBefore(control, seenIn) {
    this.taps = this.taps.filter(({ lapses = Infinity }) => lapses > Date.now());
    const [x, y] = centerOf(control);
    const isNear = (/** @type {number[]} */ [otherX, otherY]) => Math.hypot(x - otherX, y - otherY) <= BURST.pixels;
    const onBoard = (/** @type {Region} */ other) => [control, other].every(({ role }) => role === "square");
    if (!this.taps.some((tap) => !onBoard(tap.control) && isNear(centerOf(tap.control)))) return;
    // A game that only awaits a timer, such as the next sync, is not idle and yet draws nothing.
    const overdue = Date.now() + LONGEST_FRAME_MILLISECONDS;
    await this.until("another frame", ({ idle, frames }) => idle || frames > seenIn || Date.now() > overdue);
    await sleep(BURST.milliseconds);
    this.taps = [];
  }

  /**
   * Scrolls down until a control is in view.
   * @param {Name} name
   */
  async scrollTo(name) {
    for (let turns = 0; turns < 40; turns += 1) {
      const { regions, frames } = await this.settle();
      const area = regions.findLast(({ role }) => role === "scroll");
      const control = regions.findLast(({ label, role }) => role !== "status" && isNamed(label, name));
      if (control && (!area || centerOf(control)[1] < area.rect[1] + area.rect[3] - 2)) return;
      assert.ok(area, `There is no "${name}", and nothing to scroll.`);
      await this.device.scrollDown(...centerOf(area));
      await this.until("the page to scroll", (frame) => frame.frames > frames);
    }
    assert.fail(`Scrolling did not bring "${name}" into view.`);
  }

  /** The labels of the board's squares. */
  async board() {
    const { regions } = await this.until("a board", (frame) => frame.regions.some(({ role }) => role === "square") && frame);
    return regions.filter(({ role }) => role === "square").map(({ label }) => label);
  }

  /**
   * Plays a move such as "d1d2" by two taps, even if it loses at once, and waits until its square is vacated.
   * @param {string} move
   */
  async play(move) {
    const from = move.slice(0, 2);
    const { label } = await this.see(from);
    await this.tap(from, move.slice(2));
    const isPlayed = (/** @type {ProbedFrame} */ { regions }) => regions.every((region) => region.label !== label);
    const asksFirst = (/** @type {ProbedFrame} */ { regions }) => regions.some((region) => region.label === "Play anyway");
    const frame = await this.until(`${move} to be played`, (shown) => (isPlayed(shown) || asksFirst(shown)) && shown);
    if (isPlayed(frame)) return;
    await this.tap("Play anyway");
    await this.until(`${move} to be played all the same`, isPlayed);
  }

  /** @param {string} level */
  async startAgainst(level) {
    await this.tap("Play the computer", level, "White");
    // The strong levels turn the pie rule on.
    await this.tap(...(["Expert", "Master"].includes(level) ? ["Pie rule", "Start"] : ["Start"]));
    await this.see("c1, White Chief");
  }

  /** Waits for White's turn against the computer, or for the end, and then returns the result's words. */
  async awaitReply() {
    const isAwaited = (/** @type {Region} */ { label }) => RESULT.test(label) || YOUR_TURN.test(label);
    const { label } = await this.until("the computer's reply", ({ regions }) => regions.find(isAwaited));
    return RESULT.test(label) ? label : undefined;
  }

  /** Plays White, always pushing on for the far row, until the game ends. Returns the result's words. */
  async marchToTheEnd() {
    for (;;) {
      const result = await this.awaitReply();
      if (result) return result;
      await this.play(boldestMove(await this.board()));
    }
  }
}
