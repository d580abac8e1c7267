// Check 10, and the other ways into a game.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BLITZ, Game, Player, eventually, sleep } from "./client.js";
import { Server } from "./processes.js";

const server = await Server.create();

const players = (/** @type {number} */ length) => Promise.all(Array.from({ length }, () => Player.create(server)));
/** Each test has a clock of its own, and so a queue of its own. */
const seek = (/** @type {number} */ seconds) => ({ type: "seek", rules: "classic", clock: { seconds }, rated: true });

/** @param {number} seconds */
async function waiting(seconds) {
  const { queues } = await new Player(server).get("/lobby");
  return queues.find((/** @type {{clock: {seconds: number}}} */ { clock }) => clock.seconds === seconds)?.waiting ?? 0;
}

describe("finding", { concurrency: 4 }, () => {
  test("of many takers the first gets a challenge, however they type its code", async () => {
    const [host, ...takers] = await players(7);
    const { code } = await host.post("/challenges", { rules: "classic" });
    const path = `/challenges/${code.slice(0, 4).toLowerCase()}-%20${code.slice(4)}`;
    assert.equal(await host.tryPost(`${path}/accept`), "409 own_challenge");
    const answers = await Promise.all(takers.map((taker) => taker.tryPost(`${path}/accept`)));
    assert.deepEqual(answers.toSorted(), ["200", ...Array(5).fill("409 challenge_taken")]);
    assert.equal((await takers[answers.indexOf("200")].post(`${path}/accept`)).game, (await host.get(path)).game);
    assert.equal(await host.tryPost(`${path}/cancel`), "409 challenge_taken");
  });

  test("10: nobody is paired with themselves, and a seek ends with its socket", async () => {
    const [me, other] = await players(2);
    const [phone, laptop] = [await me.connect(), await me.connect()];
    assert.deepEqual([await phone.ask(seek(61)), await laptop.ask(seek(61))], ["ok", "ok"]);
    await phone.next("seek_ended");
    await sleep(500);
    assert.deepEqual([await waiting(61), (await me.get("/me/games")).games], [1, []]);
    laptop.close();
    await eventually(async () => (await waiting(61)) === 0);
    assert.equal(await (await other.connect()).ask({ ...seek(61), clock: { days: 1 } }), "invalid");
  });

  test("10: seeks and challenges at once put nobody in two live games", async () => {
    const crowd = await players(12);
    const sockets = await Promise.all(crowd.map((player) => player.connect()));
    const offers = await Promise.all(crowd.map((player) => player.post("/challenges", { rules: "classic", clock: BLITZ })));
    const answers = await Promise.all([
      ...sockets.map((socket) => socket.ask(seek(62))),
      ...crowd.map((player, index) => player.tryPost(`/challenges/${offers[(index + 1) % 12].code}/accept`)),
    ]);
    for (const answer of answers) assert.match(answer, /^(ok|200|(409 )?already_playing|409 opponent_busy)$/);
    await Promise.all(sockets.map((socket) => socket.next("started")));
    for (const player of crowd) assert.equal((await player.get("/me/games")).games.length, 1);
    assert.equal(await waiting(62), 0);
  });

  test("10: accepting a challenge cancels my seek", async () => {
    for (const clock of [BLITZ, { days: 1 }]) {
      const [host, me] = await players(2);
      const socket = await me.connect();
      assert.equal(await socket.ask(seek(63)), "ok");
      const game = await Game.between(host, me, { clock });
      assert.deepEqual([(await socket.next("started")).game.id, await waiting(63)], [game.id, 0]);
    }
  });

  test("10: any number of rematch taps make one game, with the sides exchanged", async () => {
    const game = await Game.create(server, { clock: BLITZ });
    await game.white.post(`${game.path}/resign`);
    const tappers = [game.white, game.black, game.white, game.black];
    await Promise.all(tappers.map((player) => player.post(`${game.path}/rematch`, { say: "offer" })));
    const { games } = await game.white.get("/me/games");
    assert.deepEqual([games.length, games[0].id, games[0].side], [1, (await game.black.get(game.path)).rematch, "black"]);
  });

  test("quick pairing alternates colours, and keeps bots from people", async () => {
    const bot = await (await Player.create(server, { bot: true })).connect();
    assert.equal(await bot.ask(seek(64)), "ok");
    const sockets = await Promise.all((await players(2)).map((player) => player.connect()));
    const sides = [];
    for (let round = 0; round < 3; round++) {
      for (const socket of sockets) assert.equal(await socket.ask(seek(64)), "ok");
      const [{ game }] = await Promise.all(sockets.map((socket) => socket.next("started")));
      sides.push(game.side);
      assert.equal(await sockets[0].ask({ type: "abort", game: game.id }), "ok");
    }
    assert.ok(sides[0] !== sides[1] && sides[1] !== sides[2], String(sides));
  });

  test("quick pairing takes a far rating only after a wait", async () => {
    const [strong, weak] = await players(2);
    await weak.post(`${(await Game.between(strong, weak, { rated: true, clock: BLITZ })).path}/resign`);
    const sockets = await Promise.all([strong, weak].map((player) => player.connect()));
    const began = Date.now();
    const opponentOf = async (/** @type {number} */ index, /** @type {number} */ seconds) => {
      assert.equal(await sockets[index].ask(seek(seconds)), "ok");
      const { game } = await sockets[index].next((news) => news.game?.terms.clock.seconds === seconds);
      return { id: game[game.side === "white" ? "black" : "white"].id, waited: Date.now() - began };
    };
    const [far] = await Promise.all([opponentOf(0, 65), opponentOf(1, 65)]);
    assert.equal(far.id, weak.id);
    // They are 324 points apart.
    assert.ok(far.waited > 4000, `they waited ${far.waited} ms`);
  });

  test("the lobby follows public challenges, and live games can be found", async () => {
    const [host, guest] = await players(2);
    const [hosting, looking] = [await host.connect(), await guest.connect()];
    assert.equal(await looking.ask({ type: "watch_lobby" }), "ok");
    await host.post("/challenges", { rules: "siege" });
    const { code } = await host.post("/challenges", { rules: "siege", clock: BLITZ, public: true });
    const { challenges, online } = await looking.next((news) => news.challenges?.length > 0);
    assert.deepEqual([challenges.length, challenges[0].code, online >= 2], [1, code, true]);
    // Longer than a challenge is listed without being renewed.
    await sleep(11_000);
    await eventually(async () => (await guest.get("/lobby")).challenges.length === 1);
    const { game } = await guest.post(`/challenges/${code}/accept`);
    assert.equal((await hosting.next("started")).code, code);
    assert.deepEqual((await guest.get("/lobby")).challenges, []);
    assert.ok((await guest.get("/games")).games.some((/** @type {{id: string}} */ { id }) => id === game));
  });

  test("open challenges are limited, and can be cancelled", async () => {
    const [me] = await players(1);
    const answers = await Promise.all(Array.from({ length: 22 }, () => me.tryPost("/challenges", { rules: "classic" })));
    assert.equal(answers.filter((answer) => answer === "409 too_many").length, 2);
    const [{ code }] = (await me.get("/me/challenges")).challenges;
    await me.post(`/challenges/${code}/cancel`);
    assert.equal(await me.tryGet(`/challenges/${code}`), "404 not_found");
    assert.equal(await me.tryPost("/challenges", { rules: "classic" }), "200");
  });
});
