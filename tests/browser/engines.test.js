// The game in Firefox and WebKit. The other files use Chromium.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { Computer } from "../desktop/harness.js";
import { assertMovesAreHeardUnlessMuted, startSoundCard } from "../desktop/sound-card.js";
import { ENDINGS, TEST_LIMIT, waitFor } from "../player.js";
import { serve } from "./harness.js";
import { BrowserWindow, ENGINES } from "./webdriver.js";

/** @import { TestContext } from "node:test" */

/**
 * A site at a new port, and so with empty storage.
 * @param {TestContext} t
 */
async function newSite(t) {
  const site = await serve();
  t.after(site.stop);
  return site;
}

/**
 * Gives the path of the exported file.
 * @param {BrowserWindow} browser
 * @param {string} downloads
 */
async function exportProgress(browser, downloads) {
  await browser.tap("Settings");
  await browser.scrollTo("Export");
  await browser.tap("Export");
  return waitFor(async () => {
    const files = (await readdir(downloads)).filter((name) => name.endsWith(".json")).map((name) => path.join(downloads, name));
    return files.length > 0 && (await readFile(files[0], "utf8").then(JSON.parse).catch(() => false)) && files[0];
  }, () => "the download");
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, { timeout: 3 * TEST_LIMIT.timeout }, async (suite) => {
    const computer = new Computer();
    suite.after(() => computer.shutDown());
    await computer.startDisplay();
    await computer.startWindowManager();
    const recorded = await startSoundCard(computer);
    const browser = await BrowserWindow.start(computer, engine, new URL((await newSite(suite)).url).host);

    await suite.test("a move is heard, and a muted one is not", async (t) => {
      await browser.open((await newSite(t)).url);
      await assertMovesAreHeardUnlessMuted(browser, recorded);
    });

    await suite.test("a game survives a reload, and is played to its end", async (t) => {
      await browser.open((await newSite(t)).url);
      await browser.startAgainst("Beginner");
      await browser.play("d1d2");
      await browser.awaitReply();
      const board = await browser.board();
      await browser.reload();
      await browser.tap("Continue");
      assert.deepEqual(await browser.board(), board);
      assert.match(await browser.marchToTheEnd(), ENDINGS);
    });

    await suite.test("a puzzle is solved, and stays so after a start with no server", async (t) => {
      const site = await newSite(t);
      await browser.open(site.url);
      await browser.tap("Story", "Next line", "Skip");
      await browser.play("b4b5");
      await browser.see(/^Solved/);
      await waitFor(() => browser.evaluate(() => navigator.serviceWorker.controller?.state === "activated"), () => "the service worker");
      site.stop();
      await browser.reload();
      await browser.tap("Story");
      await browser.see(/Straight Ahead.*solved/);
    });

    await suite.test("progress is exported as a file, and imported where there was none", async (t) => {
      await browser.open((await newSite(t)).url);
      await browser.tap("Two players", "Start");
      await browser.play("c1b2");
      await browser.tap("Back");
      const file = await exportProgress(browser, computer.folder);

      await browser.open((await newSite(t)).url);
      assert.equal(await browser.shows("Continue"), false);
      await browser.choose(file);
      await browser.see("Your progress was imported. Games added or taken further: 1.");
      await browser.reload();
      await browser.tap("Continue");
      await browser.see("b2, White Chief");
    });
  });
}
