// The real game against the real server. It needs web/dist, the desktop program and the server, all built.

import { COARSE_PHONE, DIST, PLAIN_COMPOSITING, Tab, launch } from "../browser/harness.js";
import { centerOf } from "../player.js";
import { Server } from "../server/processes.js";
import { Proxy } from "../server/proxy.js";

/** @import { BrowserContext } from "playwright-core" */
/** @import { Computer } from "../desktop/harness.js" */
/** @import { Player } from "../player.js" */

/**
 * A server that also serves the web game. The proxy keeps its address through a restart.
 * @param {Computer} computer
 * @param {Record<string, string>} options
 */
export async function serveSite(computer, options = {}) {
  const server = await Server.create({ site: DIST, "grace-seconds": "600", ...options });
  const proxy = await Proxy.before(server);
  const browser = await launch(PLAIN_COMPOSITING);
  /** @type {string[]} */
  const faults = [];
  computer.atShutDown(() => browser.close());

  async function newProfile() {
    const profile = await browser.newContext({ ...COARSE_PHONE, reducedMotion: "reduce" });
    return profile.on("weberror", (error) => faults.push(String(error.error())));
  }

  /** @type {(ending?: string, profile?: BrowserContext) => Promise<Tab>} Unless a profile is given, it is a new person's. */
  const openTab = async (ending, profile) => Tab.open(profile ?? (await newProfile()), `${proxy.url}/`, ending);
  return { server, proxy, newProfile, openTab, faults };
}

/**
 * Starts the desktop game, and takes it to this server's lobby.
 * @param {Computer} computer
 * @param {{url: string}} place
 */
export async function desktopAt(computer, place) {
  const { player: desktop, window } = await computer.startGame();
  /** @type {(field: string, text: string) => Promise<void>} */
  const fill = async (field, text) => {
    await desktop.tap(field);
    computer.xdotool("type", text);
    await desktop.until(`"${text}" in ${field}`, ({ regions }) => regions.some(({ label }) => label.length === `${field}, ${text}`.length && label.startsWith(field)));
  };
  await desktop.tap("Play online", "Server");
  await fill("Address", place.url);
  await desktop.tap("Use this server");
  await desktop.see(/^Online: /);
  return { desktop, window, fill };
}

/** @type {(player: Player, move: string) => Promise<void>} */
export async function playInTurn(player, move) {
  await player.see(/^(White|Black): .*Your turn/);
  await player.play(move);
}

/**
 * Scrolls down to a control, and taps it. A game that is online is never idle, as `scrollTo` needs it to be.
 * @param {Player} player
 * @param {string} name
 */
export async function tapBelow(player, name) {
  for (let before = ""; ; ) {
    const { frames, regions } = await player.until("a frame", (frame) => frame);
    const area = regions.findLast(({ role }) => role === "scroll");
    const places = String(regions.map(({ rect }) => rect));
    if (!area || places === before) return player.tap(name);
    before = places;
    if (!regions.some(({ label, rect }) => label.startsWith(name) && rect[3] >= 40)) await player.device.scrollDown(...centerOf(area));
    await player.until("another frame", (frame) => frame.frames > frames + 1);
  }
}

/**
 * Declines the pie rule, where a rated game has it, and waits for the server's answer.
 * @param {Player} black
 */
export async function keepBlack(black) {
  await black.see(/^Black: .*Your turn/);
  if (await black.shows("Keep Black")) await black.tap("Keep Black");
  // A tournament's game cannot be aborted.
  await black.see(/^(Abort|Resign)$/);
}
