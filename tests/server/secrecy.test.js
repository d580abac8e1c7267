// Check 11: nothing that a viewer cannot see reaches them before the game is over.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BLITZ, Game, Player } from "./client.js";
import { Server } from "./processes.js";

const server = await Server.create();

/** Whatever is an id, a generated name or a time. */
const INCIDENTAL = /^(id|game|name|code|\w+_at|\w+_ms)$/;

/**
 * Every message, reply and refusal that Black and a spectator get, when it is Black's turn after the actions.
 * @param {string} rules
 * @param {string[]} actions
 */
async function allThatOthersGet(rules, actions) {
  const game = await Game.create(server, { rules, clock: BLITZ });
  const onlooker = new Player(server);
  const [black, spectator] = [await game.black.connect(game.id), await onlooker.connect(game.id)];
  await game.play(...actions);
  const { ply, legal } = await black.until((seen) => seen.ply === actions.length);
  const squares = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));
  const tries = squares.flatMap((to) => [`P@${to}`, `e8${to}`, `d8${to}`, `a6${to}`, `${to}e4`, `${to}d3`]);
  const refused = tries.filter((action) => !legal.includes(action));
  await Promise.all(refused.map((action) => black.ask({ type: "act", game: game.id, ply, action })));
  await Promise.all([black.watch(game.id), spectator.watch(game.id)]);
  const calls = [game.path, `${game.path}/record`, "/me/games", "/me/export", `/players/${game.white.id}/games`];
  const replies = [game.black, onlooker].flatMap((player) => calls.map((path) => player.call("GET", path)));
  // News of the game's start may or may not have come before the socket did.
  const heard = [black, spectator].map((socket) => socket.heard.filter(({ type }) => type !== "started"));
  const all = [heard, (await Promise.all(replies)).map(({ body }) => body)];
  return JSON.stringify(all, (key, value) => (INCIDENTAL.test(key) ? "" : value), 1);
}

describe("secrecy", { concurrency: 4 }, () => {
  for (const [rules, one, other] of /** @type {[string, string[], string[]][]} */ ([
    ["flashlight", ["a2a3", "a7a6", "b1c3"], ["h2h4", "a7a6", "g1f3"]],
    ["flashlight", ["e2e3", "a7a6", "d1g4"], ["g1f3", "a7a6", "f3g1"]],
    ["flashlight-gold", ["P@e2", "e8d8", "e1d1"], ["e1f2", "e8d8", "f2g2"]],
    ["flashlight-gold", ["P@d2", "P@e7", "P@f2"], ["e1d1", "P@e7", "N@c2"]],
  ])) {
    test(`${one} and ${other} look the same to Black and to a spectator`, async () => {
      assert.equal(await allThatOthersGet(rules, one), await allThatOthersGet(rules, other));
    });
  }

  test("the comparison notices what can be seen", async () => {
    assert.notEqual(await allThatOthersGet("standard", ["a2a3"]), await allThatOthersGet("standard", ["h2h3"]));
  });

  test("an unseen action is null, and is told once the game is over", async () => {
    const game = await Game.create(server, { rules: "flashlight" });
    const black = await game.black.connect(game.id);
    await game.play("a2a3", "a7a6");
    const { actions, position } = await black.until(({ ply }) => ply === 2);
    assert.deepEqual(actions, [null, "a7a6"]);
    assert.doesNotMatch(position.split(" ")[0], /[PNBRQK]/);
    await game.white.post(`${game.path}/resign`);
    assert.deepEqual((await black.until(({ outcome }) => outcome)).actions, ["a2a3", "a7a6"]);
  });

  test("the seed of the boxes is in no message until the game is over", async () => {
    const game = await Game.create(server, { rules: "loot-boxes" });
    const sockets = await Promise.all([game.white, game.black, new Player(server)].map((one) => one.connect(game.id)));
    const last = await game.play(...Array(14).fill((/** @type {string[]} */ legal) => legal.at(-1)));
    const sent = JSON.stringify([last, await game.white.get("/me/export"), sockets.map(({ heard }) => heard)]);
    await game.white.post(`${game.path}/resign`);
    const [, seed] = (await game.white.get(game.path)).sheet.start.match(/seed=(\d+)/);
    assert.ok(sent.includes("box=") && !sent.includes("seed") && !sent.includes(seed));
  });
});
