// Checks 1 to 5, 7 and 12, as far as they concern the server: a game over a bad network.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BLITZ, Game, Player, Socket, eventually, sleep, withoutAStall } from "./client.js";
import { Server } from "./processes.js";
import { Proxy } from "./proxy.js";

const server = await Server.create();

/** A game that is under way. White is `far`, behind the proxy, and Black is `near`. */
async function gameThroughProxy(terms = { clock: BLITZ }, delayMs = 0) {
  const [game, proxy] = [await Game.create(server, terms), await Proxy.before(server)];
  proxy.delayMs = delayMs;
  const [far, near] = [await game.white.at(proxy).connect(game.id), await game.black.connect(game.id)];
  await game.play("a1a2");
  const openedAt = Date.now();
  await game.play("e5e4");
  await Promise.all([far, near].map((socket) => socket.until(({ ply }) => ply === 2)));
  return { game, proxy, near, far, openedAt };
}

describe("connections", { concurrency: 4 }, () => {
  for (const lost of /** @type {const} */ (["toServer", "toClient"])) {
    test(`1: an action that is cut off on its way ${lost} is sent again, and played once`, async () => {
      const { game, proxy, near, far } = await gameThroughProxy();
      const action = { type: "act", game: game.id, ply: 2, action: "a2a3" };
      proxy.drops[lost] = true;
      far.send(action);
      await (lost === "toClient" ? near.until(({ ply }) => ply === 3) : sleep(100));
      proxy.cut();
      const again = await game.white.at(proxy).connect(game.id);
      assert.equal(again.game.ply, lost === "toClient" ? 3 : 2);
      assert.deepEqual([await again.ask(action), await again.ask(action)], ["ok", "ok"]);
      assert.deepEqual((await near.until(({ seq }) => seq === again.game.seq)).actions, ["a1a2", "e5e4", "a2a3"]);
    });
  }

  test("2 and 4: after an outage of mine, the board, turn and clocks are the server's", async () => {
    const { game, proxy, near } = await gameThroughProxy();
    await game.play("a2a3");
    proxy.dropEverything();
    const { position } = await game.play("c5c4");
    await sleep(700);
    proxy.cut();
    const earlier = await game.white.get(game.path);
    const { game: seen } = await game.white.at(proxy).connect(game.id);
    const later = await game.white.get(game.path);
    assert.deepEqual([seen.position, seen.turn, seen.legal], [position, "white", later.legal]);
    assert.ok(earlier.clock.white_ms >= seen.clock.white_ms && seen.clock.white_ms >= later.clock.white_ms);
    assert.ok(seen.clock.white_ms <= 182_000 - 700);
    assert.equal(seen.clock.black_ms, (await near.until(({ ply }) => ply === 4)).clock.black_ms);
  });

  test("2: whoever joins while actions are played misses none", async () => {
    const game = await Game.create(server);
    const joining = Array.from({ length: 12 }, (_, index) => sleep(15 * index).then(() => game.black.connect(game.id)));
    const { actions } = await game.playOut(3);
    for (const socket of await Promise.all(joining)) {
      assert.deepEqual((await socket.until(({ outcome }) => outcome)).actions, actions);
    }
  });

  test("3: a ping is answered, and a socket that has gone silent is seen to be away", async () => {
    const { proxy, near, far } = await gameThroughProxy();
    far.send({ type: "ping" });
    await far.next("pong");
    proxy.dropEverything();
    assert.equal((await near.until(({ away }) => away)).away[0].side, "white");
    assert.equal(far.isClosed, false);
  });

  test("5: a new connection works beside the old one, and two devices agree", async () => {
    const { game, proxy, near } = await gameThroughProxy();
    proxy.dropEverything();
    const devices = [await game.white.connect(game.id), await game.white.connect(game.id)];
    const [first, second] = await Promise.all([devices[0].act("a2a3"), devices[1].act("c1c2")]);
    assert.deepEqual([first, second].sort(), ["ok", "stale_ply"]);
    proxy.cut();
    await game.play("c5c4");
    const views = await Promise.all([near, ...devices].map((socket) => socket.until(({ ply }) => ply === 4)));
    for (const { actions, away } of views) assert.deepEqual([actions, away], [views[0].actions, undefined]);
  });

  test("5: the newest of a player's sockets always works", async () => {
    const player = await Player.create(server);
    const oldest = await player.connect();
    for (let count = 0; count < 16; count++) await player.connect();
    assert.equal((await oldest.next("bye")).error.code, "too_many");
  });

  test("7: with 300 ms of lag each way, an action made with time showing counts", async () => {
    await withoutAStall(async () => {
      const { game, far, openedAt } = await gameThroughProxy({ clock: { seconds: 3, increment: 0 } }, 300);
      // The news took 300 ms to come and the action takes 300 to go, so it arrives after the server's clock shows zero.
      await sleep(far.game.clock.white_ms - 450);
      const answer = await far.act("a2a3");
      if (answer !== "ok" && Date.now() - openedAt > 3000 + 3 * 300) return false;
      assert.deepEqual([answer, (await game.black.get(game.path)).ply], ["ok", 3]);
      return true;
    });
  });

  test("7: lag credit is capped, and never the client's word", async () => {
    const game = await Game.create(server, { clock: { seconds: 60, increment: 0 } });
    const liar = await Socket.open(server, { headers: game.white.authorization, autoPong: false });
    liar.wire.on("ping", (secret) => setTimeout(() => liar.wire.pong(secret), 2500));
    await liar.watch(game.id);
    await game.open();
    await sleep(3000);
    assert.equal(await liar.ask({ type: "act", game: game.id, ply: 2, action: "a2a3", lag_ms: 3000, at: 0 }), "ok");
    assert.ok(liar.game.clock.white_ms <= 60_000 - 3000 + 750, JSON.stringify(liar.game.clock));
  });

  test("12: a client that stops reading is dropped, and the game goes on", async () => {
    const game = await Game.create(server, { rules: "gold-mine" });
    const [white, idler] = [await game.white.connect(game.id), await game.white.connect(game.id)];
    idler.wire.pause();
    const offer = (/** @type {string} */ say) => white.ask({ type: "draw", game: game.id, say });
    while ((await server.metric("slow_readers_total")) === 0) {
      assert.ok(white.game.seq < 20_000, "the idler is still being sent to");
      const answers = await Promise.all(Array.from({ length: 20 }, (_, index) => offer(index % 2 ? "decline" : "offer")));
      assert.deepEqual(new Set(answers), new Set(["ok"]));
    }
    assert.equal(await white.act(white.game.legal[0]), "ok");
    idler.wire.resume();
    await eventually(() => idler.isClosed);
  });

  test("a socket refuses what it cannot read, and stays open unless it must close", async () => {
    const socket = await new Player(server).connect();
    for (const text of ["", "[]", "{", '{"type": "dance"}', '{"type": "act"}', Buffer.from([255])]) {
      socket.wire.send(text);
      assert.equal((await socket.next("refused")).error.code, "malformed");
    }
    assert.equal(await socket.ask({ type: "watch", game: "7" }), "not_found");
    assert.equal(await socket.ask({ type: "resign", game: "7" }), "unauthorized");
    socket.wire.send("x".repeat(5000));
    assert.equal((await socket.next("bye")).error.code, "too_large");
    for (const [first, code] of [
      [{ type: "hello", protocol: 0 }, "too_old"],
      [{ type: "hello", token: "\0" }, "unauthorized"],
      [{ type: "watch_lobby" }, "malformed"],
    ]) {
      const refused = await Socket.open(server);
      refused.send(first);
      assert.equal((await refused.next("bye")).error.code, code);
    }
  });
});
