// A game over HTTP, from its challenge to its rematch.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { BLITZ, Game, Player, eventually, summaryOf } from "./client.js";
import { Server, root } from "./processes.js";

const server = await Server.create();

describe("playing", { concurrency: 4 }, () => {
  test("the water rises on Rising Water, and sweeps away a Chief who waits for it", async () => {
    const game = await Game.create(server, { rules: "rising-water" });
    await game.play("c1b2", "a6a5", "b2b3", "a5a6", "a1a2", "f6f5");
    assert.match((await game.play("f1f2")).position, / played:7$/);
    assert.deepEqual((await game.play("f5f6")).outcome, { winner: "black", reason: "leader_swept_away" });
  });

  test("the fixed calls play a game", async () => {
    const game = await Game.create(server, { clock: BLITZ });
    const after = await game.white.post(`${game.path}/actions`, { ply: 0, action: "a1a2" });
    assert.deepEqual([after.ply, after.turn, after.position], [1, "black", "nqkbr/5/5/R4/1BKQN b"]);
    assert.deepEqual([after.actions, after.legal, after.outcome], [["a1a2"], [], null]);
    assert.deepEqual(after.clock, { white_ms: 180000, black_ms: 180000, running: null });
    assert.ok((await game.black.get(game.path)).legal.includes("a5b3"));
    const watched = await new Player(server).get(game.path);
    assert.deepEqual([watched.side, watched.legal, watched.position], [null, [], after.position]);
    assert.equal((await game.play("a5b3")).clock.running, "white");
    assert.deepEqual((await game.black.post(`${game.path}/resign`)).outcome, { winner: "white", reason: "resigned" });
    assert.deepEqual((await game.white.get(`${game.path}/record`)).actions, ["a1a2", "a5b3"]);
  });

  test("each bad request gets its refusal, and changes nothing", async () => {
    const game = await Game.create(server);
    const { white, black } = game;
    const [before, actions] = [await game.open(), `${game.path}/actions`];
    for (const [player, body, refusal] of /** @type {[Player, unknown, string][]} */ ([
      [white, "{", "400 malformed"],
      [white, "[2, \"a2a3\"]", "400 malformed"],
      [white, `{"ply": 2, "action": "a2a3", "x": ${"[".repeat(9000)}`, "400 malformed"],
      [white, { ply: -1, action: "a2a3" }, "400 malformed"],
      [white, { ply: 2 }, "400 malformed"],
      [white, { ply: 2, action: "a".repeat(70000) }, "413 too_large"],
      [white, { ply: 2, action: "a2a5" }, "422 illegal"],
      [white, { ply: 2, action: "\0é💥" }, "422 illegal"],
      [white, { ply: 0, action: "c1c2" }, "409 stale_ply"],
      [white, { ply: 4294967295, action: "a2a3" }, "409 stale_ply"],
      [black, { ply: 2, action: "a2a3" }, "403 not_your_turn"],
      [white, { ply: 0, action: "a1a2" }, "200"],
    ])) {
      assert.equal(await player.tryPost(actions, body), refusal, JSON.stringify(body).slice(0, 60));
    }
    for (const deed of ["abort", "claim"]) assert.equal(await white.tryPost(`${game.path}/${deed}`), "409 not_now");
    assert.equal(await white.tryPost(`${game.path}/draw`, { say: "offer" }), "422 illegal");
    assert.equal(await white.tryGet(`${game.path}/record`), "409 not_now");
    for (const path of ["/games/7", "/games/%00", "/games/%ff", "/players/%00", "/challenges/%00", "/nothing"]) {
      assert.equal(await white.tryGet(path), "404 not_found", path);
    }
    assert.equal(await white.tryGet(actions), "405 method_not_allowed");
    assert.equal(summaryOf(await white.call("GET", "/me", undefined, { "Wachesaw-Protocol": "0" })), "426 too_old");
    assert.equal((await black.get(game.path)).seq, before.seq);
  });

  test("a body as an editor saves it is read", async () => {
    const game = await Game.create(server);
    assert.equal((await game.white.post(`${game.path}/actions`, '\ufeff{"ply": 0,\r\n "action": "a1a2"}\r\n')).ply, 1);
  });

  test("of many actions for one ply, one is played", async () => {
    const game = await Game.create(server);
    const { legal } = await game.white.get(game.path);
    const send = (/** @type {string} */ action) => game.white.tryPost(`${game.path}/actions`, { ply: 0, action });
    const answers = await Promise.all(legal.map(send));
    assert.equal(answers.filter((answer) => answer === "409 stale_ply").length, legal.length - 1);
    assert.deepEqual((await game.black.get(game.path)).actions, [legal[answers.indexOf("200")]]);
  });

  test("every built-in map and mode, and a mix, can be played", async () => {
    const { error } = (await (await Player.create(server)).call("POST", "/challenges", { rules: "?" })).body;
    const names = error.message.split("try ")[1].split(", ");
    assert.ok(names.length >= 14, error.message);
    for (const rules of [...names, "kings+gold+pulse"]) {
      const game = await Game.create(server, { rules });
      const first = (/** @type {string[]} */ legal) => legal[0];
      assert.equal((await game.play(first, first, first)).terms.rules, rules);
    }
  });

  test("a game that ends on the board joins both profiles and the metrics", async () => {
    const game = await Game.create(server, { rules: "great-hunt" });
    const { outcome } = await game.playOut(5);
    const profile = await game.white.get(`/players/${game.black.id}`);
    assert.deepEqual([profile.wins, profile.losses], outcome.winner === "black" ? [1, 0] : [0, 1]);
    const { games } = await game.white.get(`/players/${game.black.id}/games`);
    assert.deepEqual([games.length, games[0].id, games[0].side, games[0].outcome], [1, game.id, "black", outcome]);
    assert.equal(await server.metric('games_finished_total{mode="great-hunt"}'), 1);
  });

  test("a player's own map is checked, sent along, and never rated", async () => {
    const map = { ...JSON.parse(readFileSync(`${root}/data/rules/bluffs.json`, "utf8")), name: "<b>'); DROP--" };
    const game = await Game.create(server, { rules: map });
    const { terms, rule_file } = await game.black.get(game.path);
    assert.deepEqual([terms.rules, terms.title, rule_file.name], [null, map.name, map.name]);
    for (const terms_ of [
      { rules: map, rated: true, clock: BLITZ },
      { rules: { ...map, board: { width: 4000000, height: 4000000 } } },
      { rules: { ...map, version: 99 } },
      { rules: "classic", clock: { seconds: 0 } },
      { rules: "classic", clock: { days: 15 } },
      { rules: "standard", pie: true },
    ]) {
      assert.equal(await game.white.tryPost("/challenges", terms_), "422 invalid");
    }
  });

  test("the pie rule exchanges the sides", async () => {
    const game = await Game.create(server, { pie: true });
    assert.equal((await game.play("a1a2")).pie_open, true);
    assert.equal(await game.white.tryPost(`${game.path}/pie`, { take: true }), "403 not_your_turn");
    const taken = await game.black.post(`${game.path}/pie`, { take: true });
    assert.deepEqual([taken.side, taken.white.id, taken.legal], ["white", game.black.id, []]);
    assert.equal((await game.white.post(`${game.path}/actions`, { ply: 1, action: "e5e4" })).side, "black");
  });

  test("a rated game is made fair, by challenge, rematch or quick pairing, and a casual one is as it was asked for", async () => {
    const remedies = JSON.parse(readFileSync(`${root}/data/fair.json`, "utf8"));
    for (const [rules, { means, pie }] of Object.entries({ ...remedies, standard: {} })) {
      const fair = { rules: means ? `${rules}-fair` : rules, pie: Boolean(pie) };
      const termsOf = (/** @type {import("./client.js").Json} */ { terms }) => ({ rules: terms.rules, pie: terms.pie });
      const game = await Game.create(server, { rules, rated: true, clock: BLITZ });
      const opened = await game.play((legal) => legal[0]);
      assert.deepEqual([termsOf(opened), opened.rule_file, Boolean(opened.pie_open)], [fair, undefined, fair.pie]);
      if (fair.pie) assert.equal((await game.black.post(`${game.path}/pie`, { take: true })).side, "white");
      await game.white.post(`${game.path}/abort`);
      await game.white.post(`${game.path}/rematch`, { say: "offer" });
      const { rematch } = await game.black.post(`${game.path}/rematch`, { say: "accept" });
      assert.deepEqual(termsOf(await game.white.post(`/games/${rematch}/abort`)), fair);

      const sockets = [await game.white.connect(), await game.black.connect()];
      for (const [seat, name] of [rules, fair.rules].entries()) {
        assert.equal(await sockets[seat].ask({ type: "seek", rules: name, rated: true, clock: BLITZ }), "ok");
      }
      assert.deepEqual(termsOf((await sockets[0].next("started")).game), fair);
      assert.deepEqual(termsOf(await game.white.post("/challenges", { rules })), { rules, pie: false });
    }
  });

  test("takebacks and draws need consent, and a rated game has no takebacks", async () => {
    const game = await Game.create(server, { rules: "standard" });
    await game.play("e2e4", "e7e5", "g1f3");
    assert.equal((await game.white.post(`${game.path}/takeback`, { say: "offer" })).offer.kind, "takeback");
    assert.equal(await game.white.tryPost(`${game.path}/takeback`, { say: "accept" }), "409 not_now");
    assert.equal((await game.black.post(`${game.path}/takeback`, { say: "accept" })).ply, 2);
    await game.white.post(`${game.path}/draw`, { say: "offer" });
    const { outcome } = await game.black.post(`${game.path}/draw`, { say: "accept" });
    assert.deepEqual(outcome, { winner: null, reason: "draw_agreed" });
    assert.equal((await game.white.get("/me")).draws, 1);

    const rated = await Game.create(server, { rated: true, clock: BLITZ });
    await rated.open();
    assert.equal(await rated.black.tryPost(`${rated.path}/takeback`, { say: "offer" }), "422 illegal");
  });

  test("an emote reaches the spectators, who have none of their own", async () => {
    const game = await Game.create(server);
    const spectator = await (await Player.create(server)).connect(game.id);
    await game.black.post(`${game.path}/emotes`, { emote: "good_luck" });
    assert.deepEqual(await spectator.next("emote"), { type: "emote", game: game.id, side: "black", emote: "good_luck" });
    assert.equal(await spectator.ask({ type: "emote", game: game.id, emote: "wow" }), "not_your_seat");
    assert.equal(await spectator.ask({ type: "emote", game: game.id, emote: "free text" }), "malformed");
  });

  test("a player has many slow games, and hears where it is their turn", async () => {
    const [me, rival] = [await Player.create(server), await Player.create(server)];
    const games = [await Game.between(rival, me, { clock: { days: 3 } }), await Game.between(rival, me)];
    const socket = await me.connect();
    assert.equal(socket.welcome.games.length, 2);
    await games[1].play("a1a2");
    assert.equal((await socket.next("card")).game.id, games[1].id);
    const [first, second] = (await me.get("/me/games")).games;
    assert.deepEqual([first.id, first.turn, second.id, second.turn], [games[1].id, "black", games[0].id, "white"]);
  });

  test("past games come in pages", async () => {
    const [me, rival] = [await Player.create(server), await Player.create(server)];
    const played = [];
    for (let count = 0; count < 32; count++) {
      const game = await (count % 2 ? Game.between(me, rival) : Game.between(rival, me));
      played.unshift((await me.post(`${game.path}/resign`)).id);
    }
    const page = await rival.get(`/players/${me.id}/games`);
    const rest = await rival.get(`/players/${me.id}/games?before=${page.next}`);
    assert.deepEqual([[...page.games, ...rest.games].map(({ id }) => id), rest.next], [played, undefined]);
  });

  test("two example bots play a whole game, and are labelled", async () => {
    const bot = (/** @type {string[]} */ ...words) =>
      promisify(execFile)(process.execPath, [`${root}/examples/bot.js`, server.url, ...words], { timeout: 120_000 });
    const [host, onlooker] = [bot(), new Player(server)];
    const { code, challenger } = await eventually(async () => (await onlooker.get("/lobby")).challenges[0]);
    assert.equal(challenger.bot, true);
    for (const { stdout } of await Promise.all([host, bot(code)])) assert.match(stdout, /(white|black) won/);
  });
});
