// Tournaments, from joining to the winner. This is check 14: one waits for its last game, repeats no bye needlessly,
// and pairs nobody who withdrew.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BLITZ, Game, Player, eventually, sleep } from "./client.js";
import { Nats, Server, isOnPostgres } from "./processes.js";

/** @typedef {import("./client.js").Json} Json */

const WISH = { name: "River Cup", format: "knockout", rules: "standard", clock: BLITZ, break_seconds: 0 };
const server = await Server.create();

/** A tournament whose players are in order of seed. The first is its host. */
class Cup {
  /**
   * @param {string} id
   * @param {Player[]} players
   */
  constructor(id, players) {
    this.id = id;
    this.path = `/tournaments/${id}`;
    this.players = players;
  }

  /** @type {(count: number, wish?: Json, places?: Server[]) => Promise<Cup>} */
  static async gather(count, wish = {}, places = [server]) {
    const players = [];
    for (let made = 0; made < count; made++) players.push(await Player.create(places[made % places.length]));
    const cup = new Cup((await players[0].post("/tournaments", { ...WISH, ...wish })).card.id, players);
    for (const player of players.slice(1)) await player.post(`${cup.path}/join`);
    return cup;
  }

  start = () => this.players[0].post(`${this.path}/start`).then(() => this);
  view = () => new Player(this.players[0].place).get(this.path).then((view) => ({ ...view, ...view.card }));

  /** @param {(view: Json) => unknown} passes */
  until = (passes) => eventually(() => this.view().then((view) => passes(view) && view));
  finished = () => this.until(({ phase }) => phase === "finished");

  /**
   * The round's pairings, once each has its game.
   * @param {number} round
   * @returns {Promise<Json[]>}
   */
  async round(round) {
    const of = (/** @type {Json} */ view) => view.pairings.filter((/** @type {Json} */ pairing) => pairing.round === round);
    const isReady = (/** @type {Json} */ { game, verdict }) => game || verdict;
    return of(await this.until((view) => of(view).length > 0 && of(view).every(isReady)));
  }

  /** @param {Json} pairing */
  gameOf = ({ game, first, second }) => new Game(game, this.players[first - 1], this.players[second - 1]);

  /** @type {(pairing: Json, loser?: number) => Promise<Json>} */
  resign = ({ game, first, second }, loser = Math.max(first, second)) => this.players[loser - 1].post(`/games/${game}/resign`);

  /** @param {Json} pairing */
  async draw(pairing) {
    const { path, white, black } = this.gameOf(pairing);
    for (const player of [white, black]) await player.post(`${path}/draw`, { say: "offer" });
  }
}

/** @type {(list: Json[], field: string) => Json[]} */
const each = (list, field) => list.map((item) => item[field]);
/** @param {Json[]} pairings */
const seats = (pairings) => pairings.map(({ first, second }) => [first, second]);

describe("a tournament", { concurrency: 4 }, () => {
  test("a knockout gives byes, brings players to their games, and waits for its last one", async () => {
    const cup = await Cup.gather(6, { rated: true });
    const socket = await cup.players[3].connect();
    assert.equal(socket.welcome.in_tournament, true);
    await cup.start();
    assert.equal((await socket.next("started")).game.terms.tournament.id, cup.id);
    assert.equal((await socket.next("changed")).topic, `tournament/${cup.id}`);
    const first = await cup.round(1);
    assert.deepEqual(seats(first), [[1, null], [5, 4], [2, null], [6, 3]]);
    assert.equal(await (await Player.create(server)).tryPost(`${cup.path}/join`), "409 not_now");
    await cup.resign(first[1]);
    assert.equal(await cup.players[4].tryPost(`/games/${first[1].game}/rematch`, { say: "offer" }), "409 not_now");
    await sleep(1000);
    assert.equal((await cup.view()).round, 1);
    // To abort is to give up.
    assert.equal((await cup.players[2].post(`/games/${first[3].game}/abort`)).outcome.reason, "resigned");
    const semifinals = await cup.round(2);
    assert.deepEqual(seats(semifinals), [[4, 1], [2, 6]]);
    for (const pairing of semifinals) await cup.resign(pairing);
    await cup.resign((await cup.round(3))[0], 1);
    const { winner, standings } = await cup.finished();
    assert.deepEqual([winner.id, each(standings, "seed")], [cup.players[1].id, [2, 1, 4, 6, 3, 5]]);
    assert.equal((await cup.players[3].connect()).welcome.in_tournament, false);
  });

  test("a drawn knockout game is played again, and then the better seed goes through", async () => {
    const cup = await (await Cup.gather(2)).start();
    await cup.draw((await cup.round(1))[0]);
    const [again] = await cup.round(1);
    assert.deepEqual([again.first, again.replayed, again.verdict], [2, true, null]);
    await cup.draw(again);
    assert.equal((await cup.finished()).winner.id, cup.players[0].id);
  });

  test("in a Swiss of five, each has one bye and meets each other once", async () => {
    const cup = await (await Cup.gather(5, { format: "swiss" })).start();
    const played = [];
    for (let round = 1; round <= 5; round++) {
      played.push(...(await cup.round(round)));
      for (const pairing of played.filter((one) => one.round === round && one.game)) {
        await (pairing.first + pairing.second === 3 ? cup.draw(pairing) : cup.resign(pairing));
      }
    }
    const { standings } = await cup.finished();
    assert.equal(new Set(seats(played).map((pair) => String(pair.sort()))).size, 15);
    assert.deepEqual(each(standings, "points"), [4.5, 4.5, 3, 2, 1]);
    assert.deepEqual([standings[2].buchholz, standings[2].sonneborn_berger], [15, 6]);
    assert.deepEqual(seats((await cup.players[0].get(`${cup.path}?round=1`)).pairings), seats(played.slice(0, 3)));
  });

  test("a Swiss pairs nobody who withdrew or left the server, and takes latecomers", async () => {
    const cup = await (await Cup.gather(4, { format: "swiss", rounds: 3 })).start();
    const [one, other] = await cup.round(1);
    await cup.players[0].post(`${cup.path}/withdraw`);
    await cup.players[3].post("/me/delete");
    cup.players.push(await Player.create(server));
    await cup.players[4].post(`${cup.path}/join`);
    assert.ok([other.first, other.second].includes(4));
    await cup.resign(one);
    const second = await cup.round(2);
    assert.deepEqual(seats(second).flat().sort(), [2, 3, 5, null]);
    await cup.players[0].post(`${cup.path}/join`);
    await cup.resign(second[0]);
    assert.deepEqual(seats(await cup.round(3)).flat().sort(), [1, 2, 3, 5]);
    assert.equal((await cup.view()).standings.find((/** @type {Json} */ { seed }) => seed === 4).player.name, "");
  });

  test("whoever does not turn up forfeits, and is paired no more", async () => {
    const cup = await Cup.gather(6, { format: "swiss", wait_seconds: 6 });
    const watcher = await cup.players[1].connect();
    await cup.start();
    await watcher.watch((await watcher.next("started")).game.id);
    const pairings = await cup.round(1);
    assert.deepEqual(seats(pairings), [[1, 4], [5, 2], [3, 6]]);
    await cup.gameOf(pairings[0]).play("e2e4");
    assert.deepEqual(seats(await cup.round(2)), [[2, 1]]);
    const { pairings: first, standings } = await cup.players[0].get(`${cup.path}?round=1`);
    assert.deepEqual(each(first, "verdict"), ["first_by_forfeit", "second_by_forfeit", "neither"]);
    assert.deepEqual(each(standings, "withdrawn").slice(2), [true, true, true, true]);
  });

  test("a game waits for a player who is in another, but not for ever", async () => {
    const [patient, hasty] = [await Cup.gather(2), await Cup.gather(2, { wait_seconds: 1 })];
    const other = await Game.between(patient.players[1], hasty.players[0], { clock: BLITZ });
    await Promise.all([patient.start(), hasty.start()]);
    assert.equal((await hasty.finished()).pairings[0].verdict, "second_by_forfeit");
    assert.equal((await patient.view()).pairings[0].game, null);
    await other.white.post(`${other.path}/abort`);
    assert.ok((await patient.round(1))[0].game);
  });

  test("it starts at its time and breaks between rounds, or is cancelled for want of players", async () => {
    const lonely = await Cup.gather(1, { starts_in_seconds: 1 });
    const cup = await Cup.gather(3, { starts_in_seconds: 6, break_seconds: 600 });
    assert.equal(await cup.players[0].tryPost(`${cup.path}/start`), "409 not_now");
    await cup.resign((await cup.round(1))[1]);
    assert.ok((await cup.until(({ next_in_ms }) => next_in_ms)).next_in_ms > 500_000);
    await lonely.until(({ phase }) => phase === "cancelled");
  });

  test("only its host starts or cancels it, and whom the host blocks can neither find nor join it", async () => {
    const cup = await Cup.gather(2, { public: true, starts_in_seconds: 600 });
    const [[host, guest], blocked] = [cup.players, await Player.create(server)];
    const lists = async (/** @type {Player} */ player, show = "open") =>
      each((await player.get(`/tournaments?show=${show}`)).items, "id").includes(cup.id);
    await host.post(`/players/${blocked.id}/block`);
    assert.deepEqual([await lists(guest), await lists(guest, "mine"), await lists(blocked)], [true, true, false]);
    assert.equal(await blocked.tryPost(`${cup.path}/join`), "403 blocked");
    assert.equal(await guest.tryPost(`${cup.path}/cancel`), "403 forbidden");
    assert.equal(await guest.tryPost("/reports", { kind: "tournament", id: cup.id, reason: "offensive" }), "200");
    assert.equal((await guest.get("/me/export")).community.tournaments[0].name, WISH.name);
    await guest.post(`${cup.path}/withdraw`);
    assert.deepEqual([(await cup.view()).entrants, await lists(guest, "mine")], [1, false]);
    await host.post(`${cup.path}/cancel`);
    assert.deepEqual([await lists(guest), await guest.tryPost(`${cup.path}/join`)], [false, "409 not_now"]);
  });

  test("bad terms are refused, and so is an eleventh tournament", async () => {
    const host = await Player.create(server);
    for (const bad of [{ name: " " }, { rounds: 10 }, { wait_seconds: 0 }, { rules: "none" }, { public: true }]) {
      assert.equal(await host.tryPost("/tournaments", { ...WISH, ...bad }), "422 invalid", JSON.stringify(bad));
    }
    for (let made = 0; made < 10; made++) await host.post("/tournaments", WISH);
    assert.equal(await host.tryPost("/tournaments", WISH), "409 too_many");
    assert.equal((await host.get("/tournaments?show=mine")).items.length, 10);
  });
});

test("the server keeps regular tournaments open, and opens another when one is full", async () => {
  const reader = await Player.create(server);
  const named = (/** @type {string} */ name) =>
    eventually(async () => (await reader.get("/tournaments")).items.find((/** @type {Json} */ card) => card.name === name));
  const { id, host } = await named("Saturday Cup");
  const join = async (body = {}) => (await Player.create(server, body)).tryPost(`/tournaments/${id}/join`);
  assert.deepEqual([host, await join({ bot: true })], [null, "403 forbidden"]);
  const answers = [];
  for (let batch = 0; batch < 65; batch++) answers.push(...(await Promise.all([join(), join(), join(), join()])));
  assert.deepEqual(answers.sort().slice(255, 257), ["200", "409 too_many"]);
  await named("Saturday Cup 2");
});

for (const [format, count, chance] of /** @type {const} */ ([["knockout", 21, 14], ["swiss", 11, 17]])) {
  test(`a ${format} of ${count} ends with one winner, through withdrawals and a server killed in every round`, async () => {
    const nats = isOnPostgres ? { nats: (await new Nats().start()).url } : undefined;
    const servers = [await Server.create(nats)];
    if (nats) servers.push(await Server.create({ ...nats, database: servers[0].database }));
    const cup = await (await Cup.gather(count, { format, rounds: 4 }, servers)).start();
    let state = Number(chance);
    const below = (/** @type {number} */ bound) => (state = (state * 48271) % 2147483647) % bound;
    const [points, gone] = [Array(count + 1).fill(0), new Set()];
    for (let round = 1; round <= (await cup.view()).rounds; round++) {
      const pairings = await cup.round(round);
      assert.ok(!seats(pairings).flat().some((seed) => gone.has(seed)));
      const killedAt = below(pairings.length);
      for (const [index, pairing] of pairings.entries()) {
        if (index === killedAt) await servers[0].stop().then(() => servers[0].start());
        const [winner, loser] = pairing.second && below(2) ? [pairing.second, pairing.first] : [pairing.first, pairing.second];
        points[winner]++;
        if (loser && below(6) === 0) await cup.players[loser - 1].post(`${cup.path}/withdraw`).then(() => gone.add(loser));
        if (loser) await eventually(() => cup.resign(pairing, loser).catch(() => false));
      }
    }
    const { standings, winner } = await cup.finished();
    assert.deepEqual(each(standings, "points"), points.slice(1).sort((one, other) => other - one));
    assert.deepEqual(each(standings, "points"), each(standings, "seed").map((seed) => points[seed]));
    assert.equal(winner.id, standings[0].player.id);
    assert.doesNotMatch(servers.map(({ log }) => log).join(), /panicked|ERROR/);
  });
}
