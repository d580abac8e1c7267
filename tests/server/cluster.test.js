// Two servers on one PostgreSQL, with the players on different ones.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BLITZ, Game, Player, eventually } from "./client.js";
import { Nats, Postgres, Server, isOnPostgres } from "./processes.js";

async function cluster() {
  const [postgres, nats] = await Promise.all([Postgres.create(), new Nats().start()]);
  const options = { database: postgres.newDatabase(), nats: nats.url };
  const servers = await Promise.all([Server.create(options), Server.create(options)]);
  return { postgres, nats, servers, players: await Promise.all(servers.map((server) => Player.create(server))) };
}

describe("two servers", { concurrency: 2, skip: !isOnPostgres }, () => {
  test("games finish with no action lost, through the loss of a server, of NATS and of PostgreSQL", async () => {
    const { postgres, nats, servers, players } = await cluster();
    const games = [await Game.between(players[0], players[1], { rules: "standard", rated: true, clock: BLITZ })];
    games.push(await Game.between(players[1], players[0], { rules: "standard", clock: { days: 1 } }));
    const connect = () => Promise.all(games.map(({ id, white, black }) => Promise.all([white.connect(id), black.connect(id)])));
    let tables = await connect();
    const script = "e2e4 e7e5 a2a3 a7a6 b2b3 h7h6 g2g3 a6a5 f1c4 b8c6 d1h5 g8f6 h5f7".split(" ");
    let played = 0;
    /** Each action is sent until it is acknowledged, and must then reach the other server's player. */
    const playUpTo = async (/** @type {number} */ count) => {
      for (; played < count; played++) {
        for (const sockets of tables) {
          const action = { type: "act", game: sockets[0].game.id, ply: played, action: script[played] };
          await eventually(async () => (await sockets[played % 2].ask(action)) === "ok", 200);
          const seen = await sockets[1 - (played % 2)].until(({ ply }) => ply > played);
          assert.deepEqual(seen.actions, script.slice(0, played + 1));
        }
      }
    };

    await playUpTo(3);
    await servers[0].stop();
    players[0].place = servers[1];
    tables = await connect();
    await playUpTo(5);
    players[0].place = await servers[0].start();
    for (const socket of tables.flat()) socket.close();
    tables = await connect();
    await playUpTo(7);
    await nats.stop();
    await playUpTo(9);
    await postgres.crash();
    assert.equal(await tables[0][1].act(script[9]), "unavailable");
    await postgres.start();
    await playUpTo(11);
    await nats.start();
    await playUpTo(13);

    for (const socket of tables.flat()) {
      assert.deepEqual((await socket.until(({ outcome }) => outcome)).outcome, { winner: "white", reason: "checkmate" });
    }
    const { wins, losses, ratings } = await players[0].get("/me");
    assert.deepEqual([wins, losses, ratings[1].games], [1, 1, 1]);
    assert.equal(tables[0][1].game.white.rating_change, 162);
  });

  test("they pair, settle races and end tokens as one, with NATS and without", async () => {
    const { nats, servers } = await cluster();
    for (const hasNats of [true, false]) {
      if (!hasNats) await nats.stop();
      const players = await Promise.all(servers.map((server) => Player.create(server)));
      const sockets = await Promise.all(players.map((player) => player.connect()));
      for (const socket of sockets) assert.equal(await socket.ask({ type: "seek", rules: "classic", clock: BLITZ }), "ok");
      const [{ game }] = await Promise.all(sockets.map((socket) => socket.next("started")));
      const [path, white] = [`/games/${game.id}`, players[game.side === "white" ? 0 : 1]];
      await Promise.all(sockets.map((socket) => socket.watch(game.id)));

      const actions = ["a1a2", "c1c2"];
      const race = servers.map((server, index) => white.at(server).tryPost(`${path}/actions`, { ply: 0, action: actions[index] }));
      const answers = await Promise.all(race);
      assert.deepEqual(answers.toSorted(), ["200", "409 stale_ply"]);
      for (const socket of sockets) {
        assert.deepEqual((await socket.until(({ ply }) => ply > 0)).actions, [actions[answers.indexOf("200")]]);
      }

      const resignations = await Promise.all(players.map((player) => player.tryPost(`${path}/resign`)));
      assert.deepEqual(resignations.sort(), ["200", "409 game_over"]);
      await Promise.all(players.map((player) => player.post(`${path}/rematch`, { say: "offer" })));
      assert.equal((await white.get("/me/games")).games.length, 1);

      await players[0].at(servers[1]).post("/me/sign-out");
      assert.equal((await sockets[0].next("bye")).error.code, "unauthorized");
    }
  });
});
