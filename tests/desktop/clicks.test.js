// The desktop program in a real X11 window, under real clicks, keys and a pretend gamepad.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { KeyPlayer } from "../key-player.js";
import { ENDINGS, centerOf } from "../player.js";
import { PROGRAM, SCREEN, desktopTest } from "./harness.js";

desktopTest("real clicks play a game to its end, silently and with nothing printed", async (computer) => {
  const { player, printed } = await computer.startGame();
  await player.startAgainst("Beginner");
  assert.match(await player.marchToTheEnd(), ENDINGS);
  const { frames } = await player.settle();
  await sleep(1000);
  assert.equal((await player.settle()).frames, frames, "an idle game draws nothing");
  assert.equal(printed(), "");
});

desktopTest("a drag plays a move, unless it ends outside the window", async (computer) => {
  const { player } = await computer.startGame();
  await player.tap("Two players", "Start");
  const board = await player.board();
  const [from, to] = await Promise.all(["c1", "b2"].map(async (name) => centerOf(await player.see(name)).map(Math.round)));

  computer.xdotool("mousemove", ...from, "mousedown", 1, "mousemove", ...to, "mousemove", 1390, 990, "mouseup", 1, "sleep", 0.5);
  await player.settle();
  assert.deepEqual(await player.board(), board);

  computer.xdotool("mousemove", ...from, "mousedown", 1, "mousemove", ...to, "mouseup", 1);
  await player.see("b2, White Chief");
});

desktopTest("after the program is killed, the game and the window's size come back", async (computer) => {
  const first = await computer.startGame();
  await first.player.tap("Two players", "Start");
  computer.xdotool("windowsize", first.window, 480, 900);
  await first.player.until("a narrow layout", ({ regions }) => regions.every(({ rect }) => rect[0] + rect[2] <= 481));
  await first.player.play("c1b2");
  await first.stop();

  const { player, window } = await computer.startGame();
  assert.match(computer.xdotool("getwindowgeometry", window), /480x900/);
  await player.tap("Continue");
  await player.see("b2, White Chief");
  await player.tap("Undo");
  await player.see("c1, White Chief");
});

desktopTest("the keyboard goes back, and pastes a copied game", async (computer) => {
  const { player, window } = await computer.startGame();
  await player.tap("Two players", "Start");
  await player.play("c1b2");
  await player.tap("Options", "Copy game");
  computer.xdotool("windowfocus", window, "key", "Escape");
  await player.see("Play the computer");
  computer.xdotool("key", "ctrl+v");
  await player.see("b2, White Chief");
});

desktopTest("the keyboard alone plays a move, and Shift+Tab goes the other way", async (computer) => {
  const { player, window } = await computer.startGame();
  computer.xdotool("windowfocus", "--sync", window);
  const keys = new KeyPlayer(player, async (key) => computer.xdotool("key", key.replace("Arrow", "").replace("Enter", "Return")));
  await keys.tap("Two players", "Start");
  await keys.play("c1b2");
  computer.xdotool("key", "Tab");
  await player.until("the focus to leave the board", ({ focus }) => focus !== "b2");
  computer.xdotool("key", "shift+Tab");
  await player.until("the focus to come back", ({ focus }) => focus === "b2");
});

desktopTest("a gamepad that is plugged in late wakes the game and plays, and at rest draws nothing", async (computer) => {
  const { player } = await computer.startGame();
  // A pipe stands in for the kernel's device. Each record is a time, a value, a kind and a control's number.
  execFileSync("mkfifo", [path.join(computer.folder, "js0")]);
  const pad = openSync(path.join(computer.folder, "js0"), "r+");
  const [BUTTON, AXIS, FULL] = [1, 2, 32767];
  /** @type {(kind: number, control: number, ...values: number[]) => void} */
  const report = (kind, control, ...values) =>
    void writeSync(pad, Int16Array.from(values.flatMap((value) => [0, 0, value, kind | (control << 8)])));
  const CONTROLS = {
    Enter: [BUTTON, 0, 1], Tab: [BUTTON, 5, 1],
    ArrowLeft: [AXIS, 6, -FULL], ArrowRight: [AXIS, 6, FULL], ArrowUp: [AXIS, 1, -FULL], ArrowDown: [AXIS, 1, FULL],
  };
  const keys = new KeyPlayer(player, async (key) => report(CONTROLS[key][0], CONTROLS[key][1], CONTROLS[key][2], 0));
  await keys.tap("Two players", "Start");
  await keys.play("c1b2");

  report(AXIS, 1, -FULL);
  await player.until("the stick to repeat its way up the board", ({ focus }) => !/^b[234]$/.test(focus ?? ""));
  report(AXIS, 1, 0);
  // X undoes the move. Once that shows, no repeat of the stick can still be on its way.
  report(BUTTON, 2, 1, 0);
  await player.see("c1, White Chief");
  const { frames } = await player.settle();
  report(AXIS, 0, 900, -1200, 300);
  await sleep(500);
  assert.equal((await player.settle()).frames, frames);
  closeSync(pad);
});

desktopTest("the desktop's wish for no animations is followed", async (computer) => {
  writeFileSync(path.join(computer.folder, "gsettings"), '#!/bin/sh\n[ "$3" = enable-animations ] && echo false\n', { mode: 0o755 });
  const { player } = await computer.startGame();
  await player.tap("Settings");
  await player.scrollTo("Reduce motion");
  await player.until("the switch to be on", ({ regions }) => regions.some(({ id, role }) => id === "Reduce motion" && role === "chosen"));
});

desktopTest("a link opens its code, and one with no code opens the menu", async (computer) => {
  const code = readFileSync(new URL("../fixtures/code-v1.txt", import.meta.url), "utf8").trim();
  for (const [link, shown] of /** @type {const} */ ([["wachesaw:", "Settings"], [`wachesaw:${code}`, /Mist lies on the water/]])) {
    const { player, stop } = await computer.startGame("open", link);
    await player.see(shown);
    await stop();
  }
});

desktopTest("a move's link goes to the clipboard", async (computer) => {
  const { player } = await computer.startGame();
  await player.tap("By link", "Wachesaw", "White", "Start");
  await player.play("c1b2");
  await player.tap("Send link");
  await player.see("The message is copied");
  await player.tap("Paste answer");
  await player.see("That is your own link");
});

desktopTest("F11 fills the screen and gives the window back", async (computer) => {
  await computer.startWindowManager();
  const { player, window } = await computer.startGame();
  for (const size of [SCREEN, "1000x660"]) {
    computer.xdotool("windowactivate", "--sync", window, "key", "F11");
    await player.until(`a window of ${size}`, () => computer.xdotool("getwindowgeometry", window).includes(size));
  }
});

desktopTest("with no display the program says so and exits with 1", async (computer) => {
  const { status, stderr } = spawnSync(PROGRAM, ["--data-dir", computer.folder], { env: {}, encoding: "utf8" });
  assert.match(stderr, /^error: there is no display/);
  assert.equal(status, 1);
});
