// Leaderboards: places, pages, regions and friends, and results that count only once they have been replayed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BLITZ, Game, Player, eventually } from "./client.js";
import { Server, isOnPostgres, program, root } from "./processes.js";

/** @typedef {import("./client.js").Json} Json */

const { daily, weekly: [short, long] } = JSON.parse(readFileSync(`${root}/tests/fixtures/server/results.json`, "utf8"));
const options = { "leaderboard-day": String(daily.day) };

/** @type {(player: Player, seconds: number, more?: Json) => Promise<string>} */
const solve = (player, seconds, more = {}) => player.tryPost("/me/daily-puzzles", { ...daily, seconds, ...more });
/** @param {Json} placing */
const brief = ({ player, place, score }) => ({ id: player.id, place, score });

/** @type {(player: Player, query: string) => Promise<{rows: Json[], total: number, mine: Json}>} */
async function whole(player, query) {
  const rows = [];
  for (let before = ""; ; ) {
    const { items, next, total, mine } = await player.get(`/leaderboards/${query}${before}`);
    rows.push(...items.map(brief));
    if (!next) return { rows, total, mine: mine && brief(mine) };
    before = `&before=${next}`;
  }
}

test("a rated game puts both players on its board, and bots on none", async () => {
  const server = await Server.create();
  const [one, other, bot] = await Promise.all([{}, {}, { bot: true }].map((body) => Player.create(server, body)));
  assert.deepEqual(await one.get("/leaderboards/chess"), { items: [], total: 0, mine: null, region: null });
  for (const [winner, loser] of [[one, other], [one, bot]]) {
    await loser.post(`${(await Game.between(winner, loser, { rules: "standard", clock: BLITZ, rated: true })).path}/resign`);
  }
  const { items, mine } = await other.get("/leaderboards/chess");
  const { value } = (await one.get("/me")).ratings[1].rating;
  assert.deepEqual([items.length, brief(items[0]), mine.place, mine.provisional], [2, { id: one.id, place: 1, score: value }, 2, true]);
  assert.equal((await one.get("/leaderboards/wachesaw")).total, 0);
  await one.post("/me/profile", { bot: true });
  assert.deepEqual(brief((await other.get("/leaderboards/chess")).mine).place, 1);
});

test("a result counts only if it replays: a day's first, and a week's best", async () => {
  const player = await Player.create(await Server.create(options));
  const score = async (/** @type {string} */ ranking) => (await player.get(`/leaderboards/${ranking}`)).mine?.score;
  assert.equal(await solve(player, 5, { actions: daily.actions.slice(0, 1) }), "422 illegal");
  assert.equal(await solve(player, 5, { day: daily.day + 1 }), "422 illegal");
  assert.equal(await solve(player, 5, { day: daily.day - 3 }), "409 not_now");
  assert.equal(await score("daily"), undefined);
  assert.deepEqual([await solve(player, 40, { slips: 2 }), await solve(player, 5), await score("daily")], ["200", "200", 160]);

  const win = (/** @type {Json} */ entry) => player.tryPost("/me/weekly-challenges", entry);
  assert.equal(await win({ ...short, seed: long.seed }), "422 illegal");
  assert.equal(await win({ ...short, actions: Array(201).fill("a1a2") }), "422 invalid");
  const turns = (/** @type {Json} */ { actions }) => Math.ceil(actions.length / 2);
  for (const [entry, best] of [[long, long], [short, short], [long, short]]) {
    assert.deepEqual([await win(entry), await score("weekly")], ["200", turns(best)]);
  }
  assert.equal((await player.get("/me/export")).community.weekly_challenges[0].actions, turns(short));
  assert.equal(await player.tryGet(`/leaderboards/daily?period=${daily.day - 36}`), "404 not_found");
  assert.equal(await new Player(player.place).tryGet("/leaderboards/daily?among=friends"), "401 unauthorized");
});

test("places stay right, on every page and server, as players move, leave, are blocked and are banned", async () => {
  const servers = [await Server.create(options)];
  if (isOnPostgres) servers.push(await Server.create({ ...options, database: servers[0].database }));
  let seed = 17;
  const below = (/** @type {number} */ bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const field = [];
  for (let made = 0; made < 40; made++) {
    const player = await Player.create(servers[made % servers.length]);
    field.push({ player, score: 10 + below(25), region: ["europe", "oceania", null][made % 3] });
  }
  for (const batch of [field.slice(0, 20), field.slice(20)]) {
    await Promise.all(batch.map(async ({ player, score, region }) => {
      await player.post("/me/region", { region: "oceania" });
      await Promise.all([solve(player, score), player.post("/me/region", { region })]);
    }));
  }
  const [me, friend, blocked, banned, gone] = field.map(({ player }) => player);
  await me.post(`/players/${friend.id}/befriend`);
  await friend.post(`/players/${me.id}/befriend`);
  await me.post(`/players/${blocked.id}/block`);
  await gone.post("/me/delete");
  execFileSync(program, ["ban", banned.id, "--database", servers[0].database]);
  await eventually(async () => (await me.get("/leaderboards/daily")).total === 38);

  const left = field.filter(({ player }) => player !== banned && player !== gone);
  const circles = { everyone: left, region: left.filter(({ region }) => region === "europe"), friends: field.slice(0, 2) };
  for (const [among, circle] of Object.entries(circles)) {
    const rows = circle.map(({ player: { id }, score }) => ({ id, place: 1 + circle.filter((other) => other.score < score).length, score }));
    const [mine] = rows;
    rows.sort((one, other) => one.score - other.score || Number(BigInt(other.id) - BigInt(one.id)));
    const expected = { rows: rows.filter(({ id }) => id !== blocked.id), total: circle.length, mine };
    assert.deepEqual(await whole(me, `daily?among=${among}`), expected, among);
  }
  assert.doesNotMatch(servers.map(({ log }) => log).join(), /panicked|ERROR/);
});
