// A tournament and the leaderboards, in two browsers.

import assert from "node:assert/strict";

import { desktopTest } from "../desktop/harness.js";
import { Player as Caller } from "../server/client.js";
import { keepBlack, playInTurn, serveSite, tapBelow } from "./harness.js";

/** @type {(player: import("../player.js").Player, part: string) => Promise<void>} */
async function enterCommunity(player, part) {
  await player.tap("Play online");
  await player.see(/^Online: /);
  await tapBelow(player, "Community");
  await player.tap(part);
}

desktopTest("two browsers play a rated knockout from a link, and then find themselves on the leaderboard", async (computer) => {
  const { server, openTab, faults } = await serveSite(computer);
  const host = await openTab();
  await enterCommunity(host, "Tournaments");
  await host.tap("Host a tournament", "Knockout");
  for (const choice of ["In an hour", "Open to anyone"]) await tapBelow(host, choice);
  await host.tap("Create");
  await host.see(/^Starts in \d/);
  /** @type {{items: {name: string}[]}} */
  const { items } = await new Caller(server).get("/tournaments");
  assert.ok(items.some(({ name }) => name === "Friendly Cup"));

  const organiser = await Caller.create(server);
  const wish = { name: "River Cup", format: "knockout", rules: "classic", clock: { seconds: 600, increment: 5 }, rated: true, wait_seconds: 600 };
  const { id } = (await organiser.post("/tournaments", wish)).card;
  await organiser.post(`/tournaments/${id}/withdraw`);
  const [white, black] = [await openTab(`#wzo1.tournament.${id}`), await openTab(`#wzo1.tournament.${id}`)];
  for (const tab of [white, black]) {
    await tab.tap("Join");
    await tab.see(/^You are in/);
  }
  // From the menu, a round still finds its player.
  await black.reload();
  await organiser.post(`/tournaments/${id}/start`);
  await playInTurn(white, "d1d2");
  await keepBlack(black);
  for (const [index, move] of ["b5b4", "d2c3", "a5b3", "c3b4", "e5e4", "b4b5"].entries()) await playInTurn(index % 2 ? white : black, move);
  await white.tap("Tournament");
  await white.see(/^You won the tournament/);
  await black.tap("Tournament");
  await black.see(/^You finished in place 2 of 2/);

  await black.tap("Back");
  await enterCommunity(black, "Leaderboards");
  await black.see(/^Your place, place 2/);
  await black.tap("Region", "Choose a region", "Europe");
  await black.see(/^Your place, place 1/);
  assert.deepEqual(faults, []);
});
