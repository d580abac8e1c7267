// Seeded requests of every kind, from both players at once.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Player } from "./client.js";
import { Server } from "./processes.js";

const SAYS = ["offer", "offer", "accept", "decline"];
const FAIR_ANSWERS = /^(ok|stale_ply|not_your_turn|not_now|illegal|game_over)$/;

/** @param {import("./client.js").Json} game */
const factsOf = ({ side, ply, turn, position, legal, actions, outcome, offer, pie_open }) =>
  JSON.stringify({ side, ply, turn, position, legal, actions, outcome, offer, pie_open });

test("whatever is asked, the updates, the game as it is read and its replay agree", async () => {
  const server = await Server.create();
  const tables = [{ pie: true }, { rules: "rising-water", pie: true }, { rules: "kings+gold+loot+fog+no_check" }, { rules: "siege" }];
  const play = async (/** @type {object} */ terms, /** @type {number} */ index) => {
    let seed = index + 1;
    /** @type {<T>(items: T[]) => T} */
    const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
    const game = await Game.create(server, { clock: { seconds: 600, increment: 1 }, ...terms });
    const viewers = [game.white, game.black, new Player(server)];
    const sockets = await Promise.all(viewers.map((viewer) => viewer.connect(game.id)));
    /** @param {import("./client.js").Socket} socket */
    const askAnything = async (socket) => {
      const { ply, legal } = socket.game;
      const act = { type: "act", ply: pick([ply, ply, ply, ply + 1, 0]), action: pick([...legal, "a1a1"]) };
      const others = [{ type: "pie", take: true }, { type: "takeback", say: pick(SAYS) }, { type: "claim" }];
      const request = pick([act, act, act, act, ...others, { type: "draw", say: ply > 30 ? pick(SAYS) : "decline" }]);
      assert.match(await socket.ask({ ...request, game: game.id }), FAIR_ANSWERS, JSON.stringify(request));
    };
    for (let round = 0; round < 150 && !sockets[0].game.outcome; round++) {
      await Promise.all(sockets.slice(0, 2).map(askAnything));
    }
    const read = () => Promise.all(viewers.map((viewer) => viewer.get(game.path)));
    const before = await read();
    for (const [seat, socket] of sockets.entries()) {
      assert.equal(factsOf(await socket.until(({ seq }) => seq >= before[seat].seq)), factsOf(before[seat]));
    }
    // The first flood comes in round 5.
    assert.ok(before[0].ply > 10, `${before[0].terms.rules} ended after ${before[0].ply} actions`);
    return { before, read };
  };
  const played = await Promise.all(tables.map(play));
  await server.stop();
  await server.start();
  for (const { before, read } of played) assert.deepEqual((await read()).map(factsOf), before.map(factsOf));
});
