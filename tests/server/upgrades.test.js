// Real databases that earlier versions made.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./client.js";
import { Server, isOnPostgres, postgresOfThisFile, restored, root } from "./processes.js";

/** @param {number} version */
async function serverOn(version) {
  const fixture = `${root}/tests/fixtures/server/database-v${version}.${isOnPostgres ? "pgdump" : "sqlite"}`;
  return Server.create({ database: await restored(fixture) });
}

test("a database of version 1 migrates whole, and its past counts in the community", async () => {
  const server = await serverOn(1);
  const wren = await Player.create(server, { name: "Wren", password: "version one" }, "/sessions");
  const { profile, games, signed_in_at } = await wren.get("/me/export");
  assert.deepEqual([profile.wins, profile.losses, profile.ratings[1].rating.value, signed_in_at.length], [1, 1, 1662, 2]);
  const [inFog, ownMap, mated] = games;
  assert.deepEqual([mated.actions, mated.outcome.reason], [["e2e4", "f7f6", "d2d4", "g7g5", "d1h5"], "checkmate"]);
  assert.deepEqual([ownMap.terms.title, ownMap.side, ownMap.outcome.reason], ["Wren's bluffs", "black", "resigned"]);
  assert.deepEqual(inFog.actions, ["a2a3", null]);

  const { items, mine } = await wren.get("/leaderboards/chess");
  assert.deepEqual([items.map((/** @type {{score: number}} */ { score }) => score), mine.place], [[1662, 1338], 1]);
  assert.match(await (await fetch(`${server.url}/replay/${mated.id}`)).text(), /<h1>Wren – Keen/);
  assert.equal((await wren.post(`/games/${inFog.id}/actions`, { ply: 2, action: "b2b3" })).ply, 3);
  assert.equal((await wren.post(`/games/${inFog.id}/resign`)).outcome.winner, "black");
  await wren.post("/me/delete", { password: "version one" });
  assert.doesNotMatch(server.log, /ERROR/);
});

test("a database of version 9 opens whole", async () => {
  const owner = await Player.create(await serverOn(9), { name: "Owner1", password: "a long password" }, "/sessions");
  const first = async (/** @type {string} */ path) => (await owner.get(path)).items[0];
  assert.deepEqual([(await first("/me/friends")).wins, (await first("/me/blocks")).guest], [1, true]);
  assert.equal((await owner.get(`/players/${owner.id}/club`)).club.name, "Reeds 1");
  assert.equal((await first("/tournaments?show=mine")).name, "River Cup");
  assert.equal((await first("/leaderboards/wachesaw?among=region")).score, 1662);
  assert.equal((await first("/works?search=river")).stars, 4);
  assert.deepEqual((await owner.get("/me/sync")).parts, [{ key: "story", text: "{}" }]);
});

test("a database of a later version is refused", { skip: !isOnPostgres }, async () => {
  const server = await Server.create();
  await server.stop();
  const later = "INSERT INTO _sqlx_migrations VALUES (999, 'later', now(), true, '', 0)";
  (await postgresOfThisFile()).tool("psql", server.database, "--command", later);
  await assert.rejects(server.start(), /ended with 1: .*version 999, which needs a newer wachesaw-server/s);
});
