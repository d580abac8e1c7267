// Plays a move in the installed app through adb, then sends the app away and back. android/try-on-device.sh runs it.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { Player } from "../player.js";
import { playFirstMove, seeDrawn } from "./first-move.js";

const [app, screenshot] = process.argv.slice(2);
const probe = `/sdcard/Android/data/${app}/files/probe.json`;

/** @param {(string | number)[]} words */
const adb = (...words) => execFileSync("adb", ["exec-out", ...words.map(String)], { maxBuffer: 1 << 26 });
const start = () => adb("am", "start", "-W", "-n", `${app}/app.wachesaw.MainActivity`, "--ez", "probe", "true");

async function photograph() {
  const png = adb("screencap", "-p");
  writeFileSync(screenshot, png);
  return png;
}

const player = new Player({
  // The file may be absent, or half written.
  frame: () => Promise.resolve(String(adb("cat", probe))).then(JSON.parse).catch(() => undefined),
  press: async (x, y) => adb("input", "tap", x, y),
  scrollDown: async (x, y) => adb("input", "swipe", x, y, x, y - 300, 500),
});

adb("am", "force-stop", app);
adb("rm", "-f", probe);
start();
await playFirstMove(player, photograph);
adb("input", "keyevent", "KEYCODE_HOME");
await sleep(3000);
start();
await seeDrawn(player, photograph, "b2, White Chief");
adb("input", "keyevent", "KEYCODE_BACK");
await seeDrawn(player, photograph, "Play the computer");
