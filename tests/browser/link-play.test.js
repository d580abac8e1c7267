// Play by link, between two browser profiles that share nothing but the links.

import assert from "node:assert/strict";

import { waitFor } from "../player.js";
import { Tab, browserTest } from "./harness.js";

/** @import { BrowserContext } from "playwright-core" */

/**
 * Gives a profile a share sheet, and returns what it is offered.
 * @param {BrowserContext} profile
 */
async function addShareSheet(profile) {
  /** @type {{text: string, url: string}[]} */
  const offered = [];
  await profile.exposeFunction("noteShare", (/** @type {typeof offered[0]} */ data) => void offered.push(data));
  await profile.addInitScript(() => (navigator.share = (data) => Object(window).noteShare(data)));
  return offered;
}

/** @param {Tab} tab */
async function copyLink(tab) {
  await tab.page.evaluate(() => navigator.clipboard.writeText(""));
  await tab.tap("Send link");
  return waitFor(() => tab.page.evaluate(() => navigator.clipboard.readText()), () => "the link to be copied");
}

/**
 * As by the address bar: the page is not loaded again.
 * @param {Tab} tab
 * @param {string} link
 */
const goTo = (tab, link) => tab.page.evaluate((hash) => void (location.hash = hash), new URL(link).hash);

/**
 * @param {Tab} tab
 * @param {string} text
 */
async function paste(tab, text) {
  await tab.page.evaluate((words) => navigator.clipboard.writeText(words), text);
  await tab.page.keyboard.press("ControlOrMeta+V");
}

/**
 * @param {Tab} tab
 * @param {string} seen The friend's action, as the square that it filled.
 * @param {string} move
 */
async function answer(tab, seen, move) {
  await tab.see(seen);
  await tab.see(/Your turn/);
  await tab.settle();
  await tab.play(move);
}

browserTest("two profiles play a whole game by links, one through a reload and a stale link", async ({ open, context, site, newProfile }) => {
  const friends = await newProfile();
  for (const profile of [context, friends]) await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  const offered = await addShareSheet(context);
  const white = await open();
  async function shareLink() {
    const before = offered.length;
    await white.tap("Send link");
    return (await waitFor(() => offered[before], () => "the share sheet")).url;
  }

  await white.tap("By link", "Wachesaw", "White", "Start");
  await white.play("d1d2");
  const invitation = await shareLink();
  assert.match(offered[0].text, /^Play .* with me!$/);
  assert.ok(invitation.startsWith(`${site.url}#`), invitation);

  const black = await Tab.open(friends, site.url, new URL(invitation).hash);
  await answer(black, "d2, White Keeper", "e5e4");
  await goTo(white, await copyLink(black));
  await black.see("The link is copied.");
  await answer(white, "e4, Black Hunter", "a1a2");

  await paste(black, `Your turn! ${await shareLink()} Sent from my phone`);
  await answer(black, "a2, White Hunter", "b5b4");
  const board = await black.board();
  await black.reload();
  await goTo(black, invitation);
  await black.see(/old one/);
  assert.deepEqual(await black.board(), board);

  const reply = await copyLink(black);
  await white.page.evaluate((link) => navigator.clipboard.writeText(link), reply);
  await white.tap("Paste answer");
  await answer(white, "b4, Black Keeper", "d2d3");
  await goTo(black, await shareLink());
  await answer(black, "d3, White Keeper", "c5c4");
  await goTo(white, await copyLink(black));
  await answer(white, "c4, Black Chief", "d3c4");
  await white.see(/^You win/);

  await goTo(black, await shareLink());
  await black.see(/captured the Chief/);
  for (const tab of [white, black]) {
    await tab.reload();
    await tab.tap("History");
    await tab.see(/^Game 1, (White won|Won|Lost).*By link/);
  }
});
