// Plays a move in the app on a simulator, then sends the app away and back. ios/try-in-simulator.sh runs it.

import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Player } from "../player.js";
import { playFirstMove, seeDrawn } from "./first-move.js";

const [device, app, screenshot] = process.argv.slice(2);
/** A simulated app is an ordinary process of the Mac, and can write here. */
const probe = path.join(mkdtempSync(path.join(tmpdir(), "wachesaw-")), "probe.json");

/** @param {string[]} words */
const simctl = (...words) => execFileSync("xcrun", ["simctl", ...words], { env: { ...process.env, SIMCTL_CHILD_WACHESAW_PROBE: probe } });
/** @param {(string | number)[]} words */
const axe = (...words) => execFileSync("axe", [...words.map(String), "--udid", device]);
const scale = Number(simctl("getenv", device, "SIMULATOR_MAINSCREEN_SCALE"));

function photograph() {
  simctl("io", device, "screenshot", screenshot);
  return readFile(screenshot);
}

const player = new Player({
  frame: () => readFile(probe, "utf8").then(JSON.parse, () => undefined),
  press: async (x, y) => axe("tap", "-x", x / scale, "-y", y / scale),
  scrollDown: async () => axe("gesture", "scroll-up"),
});

simctl("launch", "--terminate-running-process", device, app);
await playFirstMove(player, photograph);
axe("button", "home");
await sleep(3000);
simctl("launch", device, app);
await seeDrawn(player, photograph, "b2, White Chief");
