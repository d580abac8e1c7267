// Friends, clubs and safety, between people in two browsers.

import assert from "node:assert/strict";

import { desktopTest } from "../desktop/harness.js";
import { Player as Caller, eventually } from "../server/client.js";
import { operate } from "../server/community.js";
import { playInTurn, serveSite } from "./harness.js";

/** @import { Tab } from "../browser/harness.js" */

/** @param {Tab} tab */
async function enterCommunity(tab) {
  await tab.see(/^Online: /);
  await tab.tap("Community");
}

/**
 * Gives the two with White first, once their game is in view.
 * @param {Tab} one
 * @param {Tab} other
 */
async function bySide(one, other) {
  const { label } = await one.see(/^(You play White|Waiting for White)/);
  return label.startsWith("You") ? [one, other] : [other, one];
}

desktopTest("two players become friends by a link and play; one is then reported, blocked and banned", async (computer) => {
  const { server, openTab, faults } = await serveSite(computer);
  const wren = await openTab();
  const [guest] = await Promise.all([wren.page.waitForResponse(/\/guests$/), wren.tap("Play online")]);
  const { player } = await guest.json();
  await enterCommunity(wren);
  await wren.tap("Friends");
  await wren.see(/^No friends yet/);

  const burr = await openTab(`#wzo1.player.${player.id}`);
  await burr.tap("Add friend");
  await wren.tap("Accept");
  await burr.see(/^Your friend · Online/);
  await burr.tap("Invite", "Invite");
  await wren.tap("Invitation 1", "Accept");
  const [white, black] = await bySide(wren, burr);
  for (const [index, move] of ["d1d2", "b5b4", "d2c3", "a5b3", "c3b4", "e5e4", "b4b5"].entries()) await playInTurn(index % 2 ? black : white, move);
  await black.see(/^White wins/);
  await wren.tap("Back");
  await wren.see(white === wren ? /Score 1–0/ : /Score 0–1/);

  await burr.tap("Back", "Report or block", "Cheating", "Send report");
  await burr.see(/^Thank you/);
  await burr.tap("Block", "Block");
  await wren.see(/^No friends yet/);
  assert.match(await operate(server, "reports"), new RegExp(`^player ${player.id} .*\n  cheating`));
  await wren.tap("Back", "Back");
  await operate(server, "ban", player.id, "--reason", "cheating");
  await wren.see(/^You are banned from this server: cheating/);
  assert.deepEqual(faults, []);
});

desktopTest("a club is founded, joined by its link, and plays a match", async (computer) => {
  const { server, openTab, faults } = await serveSite(computer);
  const leader = await openTab();
  await leader.tap("Play online");
  await enterCommunity(leader);
  await leader.tap("Clubs", "Start a club", "Name");
  await leader.page.keyboard.insertText("Herons");
  await leader.see("Name, Herons");
  await leader.tap("Start the club");
  await leader.see(/^Herons\. No\. 1/);

  const rival = await Caller.create(server);
  const [herons] = (await rival.get("/clubs")).items;
  const member = await openTab(`#wzo1.club.${herons.id}`);
  await member.tap("Join");
  await leader.see(/2 members/);
  await rival.post("/clubs", { name: "Otters" });
  const { summary } = await rival.post("/club-matches", { against: herons.id, rules: "classic", clock: { days: 1 }, boards: 1 });
  await leader.tap("Matches", "Match 1", "Accept");
  await leader.see(/^Games begun: 0 of 1/);

  await member.tap("Matches", "Match 1", "Play for the club");
  await member.see(/^You are waiting for an opponent/);
  const { games } = await rival.post(`/club-matches/${summary.id}/sit`);
  const path = `/games/${games[0].game}`;
  await member.see(/^Waiting for White/);
  await rival.post(`${path}/actions`, { ply: 0, action: "d1d2" });
  await playInTurn(member, "b5b4");
  await eventually(async () => (await rival.get(path)).ply === 2);
  await rival.post(`${path}/resign`);
  await leader.see(/^Herons won the match/);
  await leader.tap("Back");
  await leader.see(/^Herons\. No\. 1 · 3 points/);
  assert.deepEqual(faults, []);
});
