// The desktop program in a real X11 window, driven by xdotool. `npm run test:desktop` supplies the
// display; build the program first with `cargo build`, or name one in WACHESAW.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { KeyPlayer } from "../key-player.js";
import { ENDINGS, Player, centerOf } from "../player.js";

/** @import { TestContext } from "node:test" */

const PROGRAM = path.resolve(process.env.WACHESAW ?? path.join(process.env.CARGO_TARGET_DIR ?? "target", "debug/wachesaw"));

/** @param {(string | number)[]} words */
const xdotool = (...words) => execFileSync("xdotool", words.map(String), { encoding: "utf8" }).trim();

/** @param {TestContext} t */
function emptyFolder(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "wachesaw-"));
  t.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/**
 * A test's folder holds the machine's gamepads, sound card and `gsettings`, if it has any.
 * @param {string} folder
 */
const surroundings = (folder) => ({ WACHESAW_GAMEPADS: folder, ALSA_CONFIG_PATH: path.join(folder, "alsa.conf"), PATH: folder });

/**
 * Starts the game. With no window manager, its window lies at the screen's corner.
 * @param {TestContext} t
 * @param {string} folder
 */
async function start(t, folder = emptyFolder(t)) {
  const probe = path.join(folder, "probe.json");
  rmSync(probe, { force: true });
  const env = { ...process.env, ...surroundings(folder), WACHESAW_PROBE: probe };
  const program = spawn(PROGRAM, ["--data-dir", path.join(folder, "data")], { cwd: folder, env });
  const exited = once(program, "exit");
  const kill = () => (program.kill("SIGKILL"), exited);
  t.after(kill);
  let printed = "";
  for (const stream of [program.stdout, program.stderr]) stream.on("data", (text) => (printed += text));

  /** Waits out the frames that answer a movement or a press, so that the next one is known to answer what follows. */
  const pause = () => sleep(120);
  const player = new Player({
    frame: () => readFile(probe, "utf8").then(JSON.parse, () => undefined),
    press: async (x, y) => (xdotool("mousemove", Math.round(x), Math.round(y), "click", 1), pause()),
    scrollDown: async (x, y) => xdotool("mousemove", Math.round(x), Math.round(y), "click", 5),
  });
  await player.see("Settings");
  const window = xdotool("search", "--name", "^Wachesaw$");
  return { player, window, kill, printed: () => printed };
}

test("real clicks play a game to its end, silently and with nothing printed", async (t) => {
  const { player, printed } = await start(t);
  await player.startAgainst("Beginner");
  assert.match(await player.marchToTheEnd(), ENDINGS);
  const { frames } = await player.settle();
  await sleep(1000);
  assert.equal((await player.settle()).frames, frames, "an idle game draws nothing");
  assert.equal(printed(), "");
});

test("a drag plays a move, unless it ends outside the window", async (t) => {
  const { player } = await start(t);
  await player.tap("Two players", "Start");
  const board = await player.board();
  const [from, to] = await Promise.all(["c1", "b2"].map(async (name) => centerOf(await player.see(name)).map(Math.round)));

  xdotool("mousemove", ...from, "mousedown", 1, "mousemove", ...to, "mousemove", 1390, 990, "mouseup", 1, "sleep", 0.5);
  await player.settle();
  assert.deepEqual(await player.board(), board);

  xdotool("mousemove", ...from, "mousedown", 1, "mousemove", ...to, "mouseup", 1);
  await player.see("b2, White Chief");
});

test("after the program is killed, the game and the window's size come back", async (t) => {
  const folder = emptyFolder(t);
  const first = await start(t, folder);
  await first.player.tap("Two players", "Start");
  xdotool("windowsize", first.window, 480, 900);
  await first.player.until("a narrow layout", ({ regions }) => regions.every(({ rect }) => rect[0] + rect[2] <= 481));
  await first.player.play("c1b2");
  await first.kill();

  const { player, window } = await start(t, folder);
  assert.match(xdotool("getwindowgeometry", window), /480x900/);
  await player.tap("Continue");
  await player.see("b2, White Chief");
  await player.tap("Undo");
  await player.see("c1, White Chief");
});

test("the keyboard goes back, and pastes a copied game", async (t) => {
  const { player, window } = await start(t);
  await player.tap("Two players", "Start");
  await player.play("c1b2");
  await player.tap("Options", "Copy game");
  xdotool("windowfocus", window, "key", "Escape");
  await player.see("Play the computer");
  xdotool("key", "ctrl+v");
  await player.see("b2, White Chief");
});

test("the keyboard alone plays a move, and Shift+Tab goes the other way", async (t) => {
  const { player, window } = await start(t);
  xdotool("windowfocus", "--sync", window);
  const keys = new KeyPlayer(player, async (key) => xdotool("key", key.replace("Arrow", "").replace("Enter", "Return")));
  await keys.tap("Two players", "Start");
  await keys.play("c1b2");
  xdotool("key", "Tab");
  await player.until("the focus to leave the board", ({ focus }) => focus !== "b2");
  xdotool("key", "shift+Tab");
  await player.until("the focus to come back", ({ focus }) => focus === "b2");
});

test("a gamepad that is plugged in late wakes the game and plays, and at rest draws nothing", async (t) => {
  const folder = emptyFolder(t);
  const { player } = await start(t, folder);
  // A pipe stands in for the kernel's device. Each record is a time, a value, a kind and a control's number.
  execFileSync("mkfifo", [path.join(folder, "js0")]);
  const pad = openSync(path.join(folder, "js0"), "r+");
  t.after(() => closeSync(pad));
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
  await sleep(500);
  const { frames } = await player.settle();
  report(AXIS, 0, 900, -1200, 300);
  await sleep(500);
  assert.equal((await player.settle()).frames, frames);
});

test("the desktop's wish for no animations is followed", async (t) => {
  const folder = emptyFolder(t);
  writeFileSync(path.join(folder, "gsettings"), '#!/bin/sh\n[ "$3" = enable-animations ] && echo false\n', { mode: 0o755 });
  const { player } = await start(t, folder);
  await player.tap("Settings");
  await player.scrollTo("Reduce motion");
  await player.until("the switch to be on", ({ regions }) => regions.some(({ id, role }) => id === "Reduce motion" && role === "chosen"));
});

test("F11 fills the screen and gives the window back", async (t) => {
  const manager = spawn("openbox", { stdio: "ignore" });
  t.after(() => (manager.kill(), once(manager, "exit")));
  while (spawnSync("xdotool", ["get_num_desktops"]).status !== 0) await sleep(50);
  const { player, window } = await start(t);
  for (const size of ["1400x1000", "1000x660"]) {
    xdotool("windowactivate", "--sync", window, "key", "F11");
    await player.until(`a window of ${size}`, () => xdotool("getwindowgeometry", window).includes(size));
  }
});

test("with no display the program says so and exits with 1", (t) => {
  const { status, stderr } = spawnSync(PROGRAM, ["--data-dir", emptyFolder(t)], { env: {}, encoding: "utf8" });
  assert.match(stderr, /^error: there is no display/);
  assert.equal(status, 1);
});
