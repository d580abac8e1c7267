// Two copies of the desktop program on one account of the real server. It needs both programs built.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { Computer, desktopTest } from "../desktop/harness.js";
import { waitFor } from "../player.js";
import { Player as Caller } from "../server/client.js";
import { Server } from "../server/processes.js";
import { Proxy } from "../server/proxy.js";

const credentials = { name: "Wren", password: "correct horse" };

/**
 * Starts the game and signs it in.
 * @param {Computer} computer
 * @param {string} url
 */
async function signIn(computer, url) {
  const { player } = await computer.startGame();
  /** @type {(field: string, text: string) => Promise<void>} */
  const fill = async (field, text) => {
    await player.tap(field);
    computer.xdotool("type", text);
    const isFull = (/** @type {{label: string}} */ { label }) => label.startsWith(field) && label.length === `${field}, ${text}`.length;
    await player.until(`"${text}" in ${field}`, ({ regions }) => regions.some(isFull));
  };
  await player.tap("Play online", "Server");
  await fill("Address", url);
  await player.tap("Use this server", "Profile", "Account", "Sign in");
  await fill("Name", credentials.name);
  await fill("Password", credentials.password);
  computer.xdotool("key", "Return");
  await player.see(/^Online: /);
  return player;
}

/** @param {Computer} computer */
const stepsOn = (computer) => Object.keys(JSON.parse(readFileSync(join(computer.folder, "data/story.json"), "utf8")).steps);

desktopTest("the first release's saves and another device's progress meet in an account, through an outage", async (laptop) => {
  const [server, desk] = [await Server.create(), new Computer()];
  laptop.atShutDown(() => desk.shutDown());
  await desk.startDisplay();
  const [{ url }, wren] = [await Proxy.before(server), await Caller.create(server)];
  await wren.post("/me/account", credentials);
  cpSync(new URL("../fixtures/saves/3a69aad/data", import.meta.url), join(laptop.folder, "data"), { recursive: true });
  mkdirSync(join(desk.folder, "data"));
  writeFileSync(join(desk.folder, "data/story.json"), JSON.stringify({ version: 1, steps: { keeper: { mark: "done" } } }));

  const first = await signIn(laptop, url);
  await first.tap("Profile", "Account");
  await first.see("Up to date");
  const second = await signIn(desk, url);
  await second.tap("Profile", "Account");
  await second.see("Up to date");
  await second.tap("Back", "Back", "Back", "History");
  await Promise.all([second.see("Game 2"), second.see("Game in progress 2")]);
  assert.ok(["hunter", "keeper"].every((step) => stepsOn(desk).includes(step)));

  await server.stop("SIGKILL");
  await second.tap("Back", "Two players", "Start");
  await second.play("a1a2");
  await second.tap("Resign", "Resign");
  await first.tap("Sync now");
  await first.see("Waiting to sync");
  await server.start();
  await second.tap("Back", "Play online", "Profile", "Account", "Sync now");
  const finished = async () => (await wren.get("/me/sync")).parts.filter((/** @type {{key: string}} */ { key }) => key.startsWith("history/"));
  await waitFor(async () => (await finished()).length === 3, () => "the third game to reach the account");
  await first.tap("Sync now");
  await waitFor(() => stepsOn(laptop).includes("keeper"), () => "the other device's step");
  await first.see("Up to date");

  await first.tap("Sign out", "Only here");
  await first.see("Play as a guest");
  await first.tap("Back", "History");
  await first.see("Game 3");
});
