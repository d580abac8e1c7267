// web/src/storage.js in a real browser, without the game.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import { waitFor } from "../player.js";
import { browserTest } from "./harness.js";
import { holdDatabase } from "./saves.js";

/** @import { Visit } from "./harness.js" */
/** @typedef {typeof import("../../web/src/storage.js")} Saves */

/**
 * A tab that has loaded the saves.
 * @param {Visit} visit
 * @param {string} state What befalls its writes: see `holdDatabase`.
 */
async function openSaves({ context, site }, state = "", left = {}) {
  site.folder = fileURLToPath(new URL("../../web/src", import.meta.url));
  const page = await context.newPage();
  await page.route(site.url, (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await holdDatabase(context);
  await page.goto(site.url);
  const saves = await page.evaluateHandle(async ({ url, database, items }) => {
    sessionStorage.database = database;
    Object.assign(localStorage, items);
    /** @type {Saves} */
    const storage = await import(url);
    await storage.load();
    return storage;
  }, { url: `${site.url}storage.js`, database: state, items: left });
  return {
    page,
    /** @type {(key: string, text: string) => Promise<number>} */
    write: (...change) => saves.evaluate((storage, [key, text]) => storage.write(key, new TextEncoder().encode(text)), change),
    flushed: () => waitFor(() => saves.evaluate((storage) => storage.backlog() === 0), () => "the database"),
    /** The text of each key in a folder. */
    all: (folder = "") =>
      saves.evaluate((storage, inside) => {
        const text = (/** @type {Uint8Array | number} */ bytes) => new TextDecoder().decode(/** @type {Uint8Array} */ (bytes));
        return Object.fromEntries(text(storage.keys(inside)).split("\n").filter(Boolean).map((key) => [key, text(storage.read(key))]));
      }, folder),
    localKeys: () => page.evaluate(() => Object.keys(localStorage).sort()),
  };
}

browserTest("a move from localStorage that is cut off at either step is made again, once", async (visit) => {
  const left = { "wachesaw/story.json": "é", "wachesaw/settings.json": "{}", "another site's": "x" };
  const expected = { "settings.json": "{}", "story.json": "é" };
  const cut = await openSaves(visit, "cut", left);
  assert.deepEqual([await cut.all(), await cut.localKeys()], [expected, Object.keys(left).sort()]);
  await cut.page.close();
  // The second time, the database has it already, as after a kill just before localStorage was cleared.
  for (const items of [{}, left]) {
    const tab = await openSaves(visit, "", items);
    assert.deepEqual([await tab.all(), await tab.all("rival/"), await tab.localKeys()], [expected, {}, ["another site's"]]);
    await tab.page.close();
  }
});

browserTest("a write that a closing tab did not get into the database is there for the next", async (visit) => {
  const closing = await openSaves(visit, "cut");
  await closing.write("game-1.json", "a1a2");
  await closing.page.close();
  const next = await openSaves(visit);
  await waitFor(async () => (await next.page.evaluate(() => dispatchEvent(new Event("focus"))), (await next.all())["game-1.json"]), () => "the game");
  await next.flushed();
  assert.deepEqual([await next.all(), await next.localKeys()], [{ "game-1.json": "a1a2" }, []]);
});

browserTest("tabs see each other's writes, and one that comes too late is kept as a rival", async (visit) => {
  const [slow, quick] = [await openSaves(visit, "full"), await openSaves(visit)];
  await slow.write("library.json", "slow");
  await quick.write("library.json", "quick");
  await quick.flushed();
  await slow.page.evaluate(() => sessionStorage.clear());
  await slow.flushed();
  for (const tab of [slow, quick]) {
    await waitFor(async () => Object.values(await tab.all("rival/")).includes("slow"), () => "the rival");
    assert.deepEqual(await tab.all(), { "library.json": "quick" });
  }
});
