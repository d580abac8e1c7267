// A finished game's page and pictures, as a chat and a browser with no account meet them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { PNG } from "pngjs";
import { PHONE, launch } from "../browser/harness.js";
import { Game } from "./client.js";
import { Server, atTheEnd, isOnPostgres } from "./processes.js";

describe("replays", async () => {
  const server = await Server.create({ "trust-proxy": "on" });
  const addressOf = (/** @type {Game} */ { id }) => `${server.url}/replay/${id}`;
  const pictureAt = async (/** @type {string} */ address) => PNG.sync.read(Buffer.from(await (await fetch(address)).arrayBuffer()));
  /** @type {(page: string, name: string) => string} */
  const tagOf = (page, name) => page.match(`property="og:${name}" content="([^"]*)"`)?.[1] ?? "";

  /** @param {object} [terms] */
  async function finished(terms) {
    const game = await Game.create(server, terms);
    await game.play((legal) => legal[0], (legal) => legal[0]);
    await game.black.post(`${game.path}/resign`);
    return game;
  }

  test("a chat finds a title, the result and a picture of the last position", async () => {
    const game = await Game.create(server, { clock: { seconds: 180, increment: 2 } });
    await game.play("d1d2", "b5b4", "d2c3", "a5b3", "c3b4", "e5e4", "b4b5");
    const page = await (await fetch(addressOf(game))).text();
    assert.ok(tagOf(page, "title").startsWith(`${game.white.name} – ${game.black.name} · `));
    assert.equal(tagOf(page, "description"), `${game.white.name} won as White by crossing. Casual, 3+2.`);
    const { width, height, data } = await pictureAt(tagOf(page, "image"));
    assert.deepEqual([width, height], [1200, 630]);
    /** The body of a piece, low in its square. */
    const shadeOn = (/** @type {number[]} */ [file, rank]) => data[4 * (width * (15 + 120 * (4 - rank) + 101) + 300 + 120 * file + 60)];
    assert.deepEqual([[1, 4], [2, 4], [0, 2]].map(shadeOn), [0xff, 0x37, 0xb5], "White on b5, Black on c5, and a3 empty");

    const behindProxy = await (await fetch(addressOf(game), { headers: { "X-Forwarded-Proto": "https" } })).text();
    assert.equal(tagOf(behindProxy, "url"), addressOf(game).replace("http", "https"));
    await game.white.post("/me/delete");
    assert.ok(tagOf(await (await fetch(addressOf(game))).text(), "title").startsWith("A former player – "));
  });

  test("nothing is shown of a game until it is over, and what is no game is refused", async () => {
    const game = await Game.create(server, { rules: "flashlight" });
    await game.play("e2e4", "e7e5");
    const statusesOf = (/** @type {string} */ address, query = "") =>
      Promise.all(["", "/board.png"].map(async (ending) => (await fetch(address + ending + query)).status));
    assert.deepEqual(await statusesOf(addressOf(game), "?ply=1"), [409, 409]);
    await game.white.post(`${game.path}/resign`);
    assert.deepEqual(await statusesOf(addressOf(game), "?ply=999"), [200, 200]);
    assert.deepEqual(await statusesOf(addressOf(game), "?ply=-1"), [400, 400]);
    for (const id of ["7", "%3Cb%3E", "%FF"]) assert.deepEqual(await statusesOf(`${server.url}/replay/${id}`), [404, 404]);
  });

  test("maps and modes of every look are drawn", { skip: isOnPostgres }, async () => {
    for (const rules of ["marshlands", "kings+gold+loot+fog+pulse+no_check"]) {
      const address = `${addressOf(await finished({ rules }))}/board.png`;
      assert.ok(!(await pictureAt(address)).data.equals((await pictureAt(`${address}?ply=0`)).data), rules);
    }
  });

  test("a browser steps through it, with scripts and without, and a map's name stays text", { skip: isOnPostgres }, async () => {
    const name = `<b>"{{id}}"</b> & co`;
    const map = JSON.parse(readFileSync(new URL("../fixtures/rules-v1-plain.json", import.meta.url), "utf8"));
    const [game, browser] = await Promise.all([finished({ rules: { ...map, name } }), launch()]);
    atTheEnd(() => browser.close());
    for (const javaScriptEnabled of [false, true]) {
      const page = await browser.newPage({ ...PHONE, javaScriptEnabled });
      await page.goto(addressOf(game));
      assert.ok((await page.getByRole("heading").textContent())?.endsWith(name));
      assert.ok((await page.locator('[property="og:title"]').getAttribute("content"))?.endsWith(name));
      for (const [link, shown] of [["Start", 0], ["Next", 1], ["End", 2], ["Back", 1]]) {
        await page.getByRole("link", { name: String(link), exact: true }).tap();
        await page.locator(`img[src$="ply=${shown}"]`).waitFor();
      }
      if (!javaScriptEnabled) continue;
      await page.getByRole("button", { name: "Play" }).tap();
      await page.getByAltText("The board after 2 of 2 moves").waitFor();
    }
  });
});
