// The privacy page, the licences, and what is done to make the saves last.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { Tab, browserTest } from "./harness.js";

/** @import { BrowserContext } from "playwright-core" */

const POLICY = await readFile(new URL("../../data/privacy.txt", import.meta.url), "utf8");

/**
 * Only Apple's browsers have `standalone`.
 * @param {BrowserContext} context
 * @param {boolean} isOnHomeScreen
 */
async function actAsSafari(context, isOnHomeScreen) {
  await context.addInitScript((standalone) => void Object.assign(navigator, { standalone }), isOnHomeScreen);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
}

browserTest("the site's privacy page has every word of the policy, offline too", async ({ open, site }) => {
  const tab = await open();
  await tab.goOffline(site);
  await tab.page.goto(`${site.url}privacy.html`);
  const shown = await tab.page.locator("h2, p:not(:has(a))").allInnerTexts();
  assert.deepEqual(shown, POLICY.trim().replaceAll("== ", "").split("\n\n"));
});

browserTest("the privacy page opens on a host that redirects it to an address without .html", async ({ open, site }) => {
  site.dropsHtml = true;
  const tab = await open();
  await tab.awaitWorker();
  await tab.page.goto(`${site.url}privacy.html`);
  assert.equal(await tab.page.locator("h1").innerText(), "Privacy in Wachesaw");
});

browserTest("the game lists the licences of this build's libraries", async ({ open }) => {
  const tab = await open();
  await tab.tap("Settings");
  await tab.scrollTo("Licences");
  await tab.tap("Licences");
  await tab.scrollTo(/^miniquad v/);
  await tab.tap(/^miniquad v/);
  await tab.see(/Apache|MIT/);
});

browserTest("the browser is asked to keep the saves, once, and not on arrival", async ({ open, context }) => {
  let askings = 0;
  await context.exposeFunction("noteAsking", () => (askings += 1));
  await context.addInitScript(() => navigator.storage && (navigator.storage.persist = () => Object(window).noteAsking()));
  const tab = await open();
  await tab.tap("Two players", "Start");
  assert.equal(askings, 0);
  for (const move of ["c1b2", "c5c4", "d1d2", "b5b4", "a1a2", "e5e4"]) await tab.play(move);
  assert.equal(askings, 1);
});

browserTest("progress goes from Safari to the Home Screen by the clipboard", async ({ open, context, newProfile, site }) => {
  await actAsSafari(context, false);
  const tab = await open();
  await tab.tap("Two players", "Start");
  await tab.play("c1b2");
  await tab.tap("Back");
  await tab.scrollTo("Keep your progress");
  await tab.tap("Keep your progress", "Copy progress");
  const copied = await tab.page.evaluate(() => navigator.clipboard.readText());

  const homeScreen = await newProfile();
  await actAsSafari(homeScreen, true);
  const app = await Tab.open(homeScreen, site.url);
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), copied);
  await app.scrollTo("Bring your progress");
  await app.tap("Bring your progress", "Paste progress", "Continue");
  await app.see("b2, White Chief");
});
