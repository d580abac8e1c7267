// What an account carries between devices. tests/online/sync.test.js has the game do the merging.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Player } from "./client.js";
import { Server, isOnPostgres, postgresOfThisFile } from "./processes.js";

const PATH = "/me/sync";
const MEBIBYTE = 1 << 20;
const password = "correct horse";
const server = await Server.create();

/** @typedef {{key: string, text: string | null}} Part */

/** @param {string} name */
async function account(name) {
  const player = await Player.create(server);
  await player.post("/me/account", { name, password });
  return player;
}

/** @type {(player: Player, after: number, parts: Part[]) => Promise<number>} */
const push = async (player, after, parts) => (await player.post(PATH, { after, parts })).revision;

/** @param {Player} player */
async function pull(player, after = 0) {
  /** @type {Part[][]} */
  const pages = [];
  for (;;) {
    const { parts, revision, next } = await player.get(`${PATH}?after=${after}`);
    pages.push(parts);
    if (!next) return { pages, parts: pages.flat(), revision };
    after = next;
  }
}

describe("sync", { concurrency: 2 }, () => {
  test("a device gets what has changed since it last looked, in order, and exactly as it was sent", async () => {
    const [phone, other] = [await account("Wren"), await account("Burr")];
    const story = { key: "story", text: `{"río": "🛶 '); DROP TABLE sync_parts; -- \\u0000"}` };
    const first = await push(phone, 0, [story, { key: "work/1", text: "one" }, { key: "work/2", text: "" }]);
    const later = [{ key: "work/1", text: null }, { key: "story", text: "more" }];
    const laptop = await Player.create(server, { name: "Wren", password }, "/sessions");
    assert.deepEqual((await pull(laptop)).parts[0], story);
    const second = await push(laptop, first, later);
    assert.deepEqual(await pull(phone, first), { pages: [later], parts: later, revision: second });
    assert.deepEqual((await pull(phone)).parts, [{ key: "work/2", text: "" }, ...later]);
    assert.deepEqual(await phone.get(`${PATH}?after=${second + 9}`), { parts: [], revision: second, next: null });
    assert.deepEqual(await other.get(PATH), { parts: [], revision: 0, next: null });
  });

  test("of devices that write at once, one wins and the others must merge first", async () => {
    const player = await account("Sedge");
    const places = [server, isOnPostgres ? await Server.create({ database: server.database }) : server];
    const devices = [0, 1, 2, 3, 4, 5].map((number) => player.at(places[number % 2]));
    const addOne = async (/** @type {Player} */ device) => {
      for (;;) {
        const { parts, revision } = await pull(device);
        const text = String(Number(parts[0]?.text ?? 0) + 1);
        const answer = await device.tryPost(PATH, { after: revision, parts: [{ key: "count", text }] });
        if (answer === "200") return;
        assert.equal(answer, "409 not_now");
      }
    };
    await Promise.all([...devices, ...devices].map(addOne));
    assert.deepEqual((await pull(player)).parts, [{ key: "count", text: "12" }]);
  });

  test("pages are bounded in parts and in bytes", async () => {
    const player = await account("Otter");
    const parts = Array.from({ length: 154 }, (_, index) => ({ key: `${index}`, text: "x".repeat(index < 150 ? 1 : 200_000) }));
    await push(player, await push(player, 0, parts.slice(0, 100)), parts.slice(100));
    const pulled = await pull(player);
    assert.deepEqual(pulled.pages.map((page) => page.length), [100, 52, 2]);
    assert.deepEqual(pulled.parts, parts);
  });

  test("a guest, and anything past a limit, is refused and changes nothing", async () => {
    const [player, guest] = [await account("Tupelo"), await Player.create(server)];
    const good = { key: "story", text: "kept" };
    assert.equal(await guest.tryGet(PATH), "403 forbidden");
    assert.equal(await guest.tryPost(PATH, { after: 0, parts: [good] }), "403 forbidden");
    assert.equal(await player.tryGet(`${PATH}?after=-1`), "400 malformed");
    const tryWith = (/** @type {Part[]} */ ...parts) => player.tryPost(PATH, { after: 0, parts: [good, ...parts] });
    for (const key of ["", "Story", "a b", "é", "a".repeat(129)]) assert.equal(await tryWith({ key, text: "" }), "422 invalid");
    assert.equal(await tryWith({ key: "a", text: "\0" }), "422 invalid");
    assert.equal(await tryWith({ key: "a", text: "x".repeat(MEBIBYTE + 1) }), "413 too_large");
    assert.equal(await tryWith(...Array(100).fill(good)), "413 too_large");
    assert.deepEqual((await pull(player)).parts, []);
  });

  test("a full account takes more once something is removed", { skip: isOnPostgres }, async () => {
    const player = await account("Heron");
    const large = (/** @type {number} */ number) => ({ key: `${number}`, text: "x".repeat(MEBIBYTE) });
    let after = 0;
    for (let number = 0; number < 63; number++) after = await push(player, after, [large(number)]);
    assert.equal(await player.tryPost(PATH, { after, parts: [large(63)] }), "409 too_many");
    await push(player, after, [large(63), { key: "0", text: null }]);
  });

  test("it is in the export, and goes with the account", async () => {
    const player = await account("Kite");
    await push(player, 0, [{ key: "story", text: "mine" }, { key: "work/1", text: null }]);
    assert.deepEqual((await player.get("/me/export")).community.synced, [{ key: "story", text: "mine" }]);
    await player.post("/me/delete", { password });
    assert.equal(await player.tryGet(PATH), "401 unauthorized");
    if (!isOnPostgres) return;
    const query = "SELECT player FROM sync_parts UNION SELECT player FROM sync_accounts";
    const owners = (await postgresOfThisFile()).tool("psql", server.database, "-Atc", query).split("\n");
    assert.ok(!owners.includes(player.id));
  });
});
