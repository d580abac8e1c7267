// How long an action takes to reach the opponent, while the server is proving a crowded puzzle and while it is not.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, Player, sleep } from "../../tests/server/client.js";
import { Server, root } from "../../tests/server/processes.js";
import { millisecondsOf, percentile } from "./times.js";

const [GAMES, ACTIONS, PAUSE_MS] = [100, 20, 250];
const CROWDED = JSON.parse(readFileSync(`${root}/tests/fixtures/costly/crowded-puzzle.json`, "utf8"));
const OPENING = "a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 e2e3 e7e6 f2f3 f7f6 g2g3 g7g6 h2h3 h7h6 a3a4 a6a5 h3h4 h6h5".split(" ");

/**
 * @param {Server} server
 * @param {string} label
 * @param {() => Promise<unknown>} meanwhile
 */
async function measure(server, label, meanwhile) {
  const seat = async () => {
    const { id, white, black } = await Game.create(server, { rules: "standard", clock: { seconds: 600, increment: 0 } });
    const sockets = [await white.connect(id), await black.connect(id)];
    await sockets[0].until(({ away }) => !away);
    return sockets;
  };
  const tables = await Promise.all(Array.from({ length: GAMES }, seat));
  /** @type {number[]} */
  const times = [];
  /** @type {(sockets: import("../../tests/server/client.js").Socket[], index: number) => Promise<void>} */
  const play = async (sockets, index) => {
    await sleep((PAUSE_MS * index) / GAMES);
    for (const [ply, action] of OPENING.slice(0, ACTIONS).entries()) {
      const [mover, opponent] = ply % 2 ? sockets.toReversed() : sockets;
      mover.send({ type: "act", game: mover.game.id, ply, action });
      times.push(await millisecondsOf(() => once(opponent.wire, "message")));
      assert.equal(opponent.game.ply, ply + 1);
      await sleep(PAUSE_MS);
    }
  };
  await Promise.all([meanwhile(), ...tables.map(play)]);
  console.log(`${label}: half within ${percentile(times, 0.5).toFixed(1)} ms, and 99% within ${percentile(times, 0.99).toFixed(1)} ms`);
}

test("publishing a crowded puzzle beside live games", async () => {
  // Without a budget, the proof outlasts the measurement.
  const server = await Server.create({ "proof-nodes": "1000000000000" });
  const author = await Player.create(server);
  await measure(server, "Warming up", async () => {});
  await measure(server, "Alone", async () => {});
  await measure(server, "Beside the proof", () => author.post("/works", { file: CROWDED }));
  assert.equal((await author.get("/me/works")).items[0].state, "checking");
});
