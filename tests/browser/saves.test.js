// The player's saves, in the real game. storage.test.js tries the scripts beneath it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { Tab, browserTest } from "./harness.js";
import { holdDatabase, importFile } from "./saves.js";

const FIRST_RELEASE = new URL("../fixtures/saves/3a69aad/local-storage.json", import.meta.url);

browserTest("progress is exported as a file, and imported where there was none", async ({ open, newProfile, site }) => {
  const tab = await open();
  await tab.tap("Two players", "Start");
  await tab.play("c1b2");
  await tab.tap("Back", "Settings");
  await tab.scrollTo("Export");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.tap("Export")]);

  const fresh = await Tab.open(await newProfile(), site.url);
  assert.equal(await fresh.shows("Continue"), false);
  await importFile(fresh, await readFile(await download.path()));
  await fresh.see("Continue");
  await fresh.reload();
  await fresh.tap("Continue");
  await fresh.see("b2, White Chief");
});

browserTest("the first release's store opens whole, and leaves localStorage", async ({ open }) => {
  const tab = await open();
  await tab.page.evaluate((stored) => void Object.assign(localStorage, stored), JSON.parse(await readFile(FIRST_RELEASE, "utf8")));
  await tab.reload();
  await tab.settle();
  await tab.page.waitForFunction(() => Object.keys(localStorage).every((key) => !key.startsWith("wachesaw/")));
  await tab.reload();
  await tab.tap("History");
  for (const row of [/^Beginner: 0 won · 1 lost/, "Game in progress 2", "Game 2"]) await tab.see(row);
  await tab.tap("Back", "Continue");
  await tab.see("b2, White Chief");
  await tab.tap("Back");
  await tab.scrollTo("Workshop");
  await tab.tap("Workshop");
  for (const row of ["Draft 1", "Work 1"]) await tab.see(row);
});

browserTest("with storage full the player is told, plays on, and loses nothing once there is room", async ({ open, context }) => {
  await holdDatabase(context);
  const tab = await open();
  await tab.tap("Two players", "Start");
  await tab.settle();
  // An empty journal means that the database has the game's choices.
  await tab.page.waitForFunction(() => localStorage.length === 0);
  await tab.page.evaluate(() => (sessionStorage.database = "full"));
  await tab.tap("c1", "b2");
  await tab.see(/storage is full/);
  await tab.tap("OK");
  await tab.play("c5c4");
  await tab.page.evaluate(() => sessionStorage.clear());
  await tab.see("Everything is saved now.");
  await tab.reload();
  await tab.tap("Continue");
  await tab.see("c4, Black Chief");
});

browserTest("the player is told when storage is forbidden", async ({ open, context }) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  });
  await (await open()).see(/storage is not allowed/);
});
