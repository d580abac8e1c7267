// Finding and playing a game, and accounts.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { desktopTest } from "../desktop/harness.js";
import { waitFor } from "../player.js";
import { Game, Player as Caller } from "../server/client.js";
import { desktopAt, keepBlack, playInTurn, serveSite, tapBelow } from "./harness.js";

/** @import { Player } from "../player.js" */

/** @param {Player[]} players */
const seeOneBoard = (...players) =>
  waitFor(async () => {
    const boards = await Promise.all(players.map(async (player) => (await player.board()).sort().join()));
    return new Set(boards).size === 1;
  }, () => "every screen to show the same board");

desktopTest("a browser and the desktop play a rated game through a tunnel, a reload and a killed server, watched by a third", async (computer) => {
  const { server, proxy, openTab, faults } = await serveSite(computer);
  const { desktop } = await desktopAt(computer, proxy);
  const [tab, watcher] = [await openTab(), await openTab()];
  await desktop.tap("Rated", "10+5");
  await tab.tap("Play online", "Rated", "10+5");
  const { label } = await desktop.see(/^(You play White|Waiting for White)/);
  const [white, black] = label.startsWith("You") ? [desktop, tab] : [tab, desktop];
  await playInTurn(white, "d1d2");
  await keepBlack(black);
  await playInTurn(black, "b5b4");
  await watcher.tap("Play online", "Watch", "Game 1");
  await watcher.see(/^You are watching/);

  await white.see(/^White: .*Your turn/);
  proxy.dropEverything();
  await white.play("d2c3");
  await white.see(/^Reconnecting\. Your move is kept/);
  proxy.cut();
  await playInTurn(black, "a5b3");
  await seeOneBoard(white, black, watcher);

  await tab.reload();
  await seeOneBoard(white, black, watcher);
  await playInTurn(white, "a1a2");
  await black.see(/^Black: .*Your turn/);

  await server.stop("SIGKILL");
  await Promise.all([white, black, watcher].map((player) => player.see(/^Reconnecting/)));
  await black.play("e5e4");
  await server.start();
  await black.see(/^The server was down\. Black got back/);
  for (const [index, move] of ["c3b4", "e4e3", "b4b5"].entries()) await playInTurn(index % 2 ? black : white, move);

  await white.see(/^You win as White/);
  await Promise.all([black, watcher].map((player) => player.see(/^White wins/)));
  await Promise.all([watcher.see(/^White: .* 1500\? \+\d+/), watcher.see(/^Black: .* 1500\? -\d+/)]);
  await white.tap("Rematch");
  await black.tap("Accept");
  await Promise.all([black.see(/^You play White/), watcher.see(/^Waiting for White/)]);
  await black.tap("Abort");
  await white.see(/^Aborted/);

  await server.stop("SIGKILL");
  await desktop.tap("Back", "Back", "History", "Game 1");
  await desktop.see("b5, White Keeper");
  assert.deepEqual(faults, []);
});

desktopTest("an account is made, used on a second device, and deleted; links open a slow game and one under fog", async (computer) => {
  const { server, proxy, openTab, faults } = await serveSite(computer);
  const { desktop, fill } = await desktopAt(computer, proxy);
  await desktop.tap("Profile", "Account", "Make an account");
  await fill("Name", "Wren");
  await fill("Password", "correct horse");
  await desktop.tap("Create the account", "I have kept it", "Heron");
  const wren = await Caller.create(server, { name: "Wren", password: "correct horse" }, "/sessions");
  await waitFor(async () => (await wren.get("/me")).player.portrait === "heron", () => "the portrait to change");

  const rules = JSON.parse(readFileSync(new URL("../fixtures/rules-v1-plain.json", import.meta.url), "utf8"));
  const slow = await Game.between(wren, await Caller.create(server), { rules, clock: { days: 3 } });
  await desktop.tap("Back", "Back", "Back", /^Play online, Your turn in 1 game/, "Game 1");
  await desktop.see(/^You play White/);
  const before = await desktop.board();
  await slow.play((legal) => legal[0]);
  await waitFor(async () => String(await desktop.board()) !== String(before), () => "the other device's move");

  const { code } = await wren.post("/challenges", { rules: "flashlight", side: "black" });
  const tab = await openTab(`#wzc1.${code}`);
  await tab.see(/^Wren/);
  await tab.tap("Accept");
  await playInTurn(tab, "e2e4");
  const { game } = await wren.get(`/challenges/${code}`);
  await waitFor(async () => (await wren.get(`/games/${game}`)).ply === 1, () => "the browser's move");
  await wren.post(`/games/${game}/actions`, { ply: 1, action: "h7h6" });
  await tab.see(/^White: .*Your turn/);
  assert.ok((await tab.board()).every((square) => !square.includes("Black")));

  await desktop.tap("Back", "Profile", "Account");
  await tapBelow(desktop, "Delete my data");
  await fill("Password", "correct horse");
  await desktop.tap("Delete for good");
  await desktop.see("Play as a guest");
  await tab.see(/^You win as White/);
  await tab.see("e8, Black King");
  assert.deepEqual(faults, []);
});
