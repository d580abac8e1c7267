// Checks 6 and 13: the server or its database goes away, and comes back.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { execFileSync } from "node:child_process";
import { BLITZ, Game, eventually, sleep, withoutAStall } from "./client.js";
import { Postgres, Server, isOnPostgres } from "./processes.js";

/** @param {string} trouble */
async function serverWithTrouble(trouble) {
  if (!isOnPostgres) {
    const server = await Server.create();
    const limit = (/** @type {string} */ size) => execFileSync("prlimit", [`--pid=${server.child?.pid}`, `--fsize=${size}:`]);
    return { server, begin: () => limit("0"), end: () => limit("unlimited") };
  }
  const postgres = await Postgres.create();
  const server = await Server.create({ database: postgres.newDatabase() });
  if (trouble === "down") return { server, begin: postgres.crash, end: () => postgres.start() };
  // The error that a full disk gives, for the tables that a game and the heartbeat write to.
  const run = (/** @type {string} */ sql) => postgres.tool("psql", server.database, "--command", sql);
  const begin = `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_room BEFORE INSERT ON steps EXECUTE FUNCTION no_room();
    CREATE TRIGGER no_room BEFORE INSERT ON servers EXECUTE FUNCTION no_room()`;
  return { server, begin: () => run(begin), end: () => run("SET client_min_messages = warning; DROP FUNCTION no_room CASCADE") };
}

describe("outages", { concurrency: 4 }, () => {
  for (const signal of /** @type {const} */ (["SIGKILL", "SIGTERM"])) {
    test(`6: after ${signal} no action is lost, and nobody is charged the downtime`, () =>
      withoutAStall(async () => {
        const server = await Server.create();
        const game = await Game.create(server, { clock: { seconds: 6, increment: 0 } });
        const socket = await game.white.connect(game.id);
        const [openedAt, before] = [Date.now(), await game.open()];
        const status = await server.stop(signal);
        const stoppedAt = Date.now();
        if (signal === "SIGTERM") assert.deepEqual([status, (await socket.next("bye")).error.code], [0, "unavailable"]);
        await sleep(7500);
        const restartedAt = Date.now();
        await server.start();
        const returned = await game.white.connect(game.id);
        const { actions, outcome, given_back } = returned.game;
        const answer = await returned.act("a2a3");
        if (answer !== "ok" && Date.now() - openedAt - (restartedAt - stoppedAt) > 6000) return false;
        assert.deepEqual([actions, outcome, given_back.side, answer], [before.actions, null, "white", "ok"]);
        assert.ok(given_back.ms >= 7500, `${given_back.ms} ms were given back`);
        return true;
      }));
  }

  test("6: a kill amid many games loses no action that anyone was told of", async () => {
    const server = await Server.create();
    const games = await Promise.all(Array.from({ length: 10 }, () => Game.create(server, { rules: "standard" })));
    const sockets = await Promise.all(games.flatMap(({ id, white, black }) => [white.connect(id), black.connect(id)]));
    for (const socket of sockets) {
      const act = () => {
        const { id, ply, legal } = socket.game;
        if (legal.length > 0) socket.send({ type: "act", game: id, ply, action: legal[(ply * 7) % legal.length] });
      };
      socket.wire.on("message", act);
      act();
    }
    await sockets[0].until(({ ply }) => ply >= 8);
    await server.stop();
    await server.start();
    for (const { game: told } of sockets) {
      const { actions } = await games[0].white.get(`/games/${told.id}`);
      assert.deepEqual(actions.slice(0, told.ply), told.actions);
    }
  });

  test("8: a flag falls after a restart, though nobody asks for the game", async () => {
    const server = await Server.create();
    const game = await Game.create(server, { clock: { seconds: 2, increment: 0 } });
    await game.open();
    await server.stop();
    await server.start();
    await eventually(async () => (await game.black.get("/me")).wins === 1, 500);
  });

  for (const trouble of isOnPostgres ? ["down", "full"] : ["full"]) {
    test(`13: with the database ${trouble}, actions are refused clearly, and the game goes on later`, async () => {
      const { server, begin, end } = await serverWithTrouble(trouble);
      const game = await Game.create(server, { clock: BLITZ });
      const [white, black] = [await game.white.connect(game.id), await game.black.connect(game.id)];
      await game.open();
      await white.until(({ ply }) => ply === 2);
      await begin();
      assert.equal(await white.act("a2a3"), "unavailable");
      assert.equal(await game.white.tryPost(`${game.path}/actions`, { ply: 2, action: "a2a3" }), "503 unavailable");
      await eventually(async () => (await fetch(`${server.url}/health`)).status === 503, 200);
      assert.equal(black.game.ply, 2);
      await end();
      await eventually(async () => (await white.act("a2a3")) === "ok", 200);
      const { given_back, actions } = await black.until(({ ply }) => ply === 3);
      assert.deepEqual([given_back.side, actions], ["white", ["a1a2", "e5e4", "a2a3"]]);
      await game.playOut(1);
    });
  }
});
