// Clubs and their matches. On PostgreSQL the two clubs of a match use different servers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BLITZ, Game, Player, eventually } from "./client.js";
import { allOf, guests, operate, twoServers } from "./community.js";

const [server, second] = await twoServers();
let founded = 0;

/** Its first member is its leader. */
async function newClub(size = 1, place = server, charter = {}) {
  const members = await guests(place, size);
  const { id } = (await members[0].post("/clubs", { name: `Reeds ${++founded}`, ...charter })).club;
  const path = `/clubs/${id}`;
  for (const member of members.slice(1)) await member.post(`${path}/join`);
  const roles = async () => Object.fromEntries((await allOf(members[0], `${path}/members`)).map(({ player, role }) => [player.id, role]));
  return { id, path, members, leader: members[0], roles };
}

async function newMatch(size = 1, wish = {}) {
  const [home, away] = [await newClub(size), await newClub(size, second)];
  const { summary } = await home.leader.post("/club-matches", { against: away.id, rules: "standard", clock: { days: 1 }, boards: 3, ...wish });
  return { home, away, path: `/club-matches/${summary.id}` };
}

/** @type {(path: string, one: Player, other: Player) => Promise<Game>} */
async function meet(path, one, other) {
  await Promise.all([one.post(`${path}/sit`), other.post(`${path}/sit`)]);
  const isOurs = (/** @type {any} */ board) => board.home_score === null && board.home.id === one.id;
  const { game } = await eventually(async () => (await one.get(path)).games.find(isOurs));
  return (await one.get(`/games/${game}`)).side === "white" ? new Game(game, one, other) : new Game(game, other, one);
}

/** @type {(game: Game, loser?: Player) => Promise<void>} */
async function finish(game, loser) {
  await game.play("e2e4", "e7e5");
  if (loser) await loser.post(`${game.path}/resign`);
  else for (const player of [game.white, game.black]) await player.post(`${game.path}/draw`, { say: "offer" });
}

test("a club has a name of its own and an emblem, and a player has one club", async () => {
  const emblem = { shape: 3, pattern: 1, color: 7, sign: 11 };
  const [{ leader, path, id }, other] = [await newClub(1, server, { name: "Otters", emblem }), await Player.create(second)];
  assert.deepEqual((await other.get(path)).club.emblem, emblem);
  assert.equal(await other.tryPost("/clubs", { name: "oTTERS" }), "409 name_taken");
  assert.equal(await other.tryPost("/clubs", { name: "Minks", emblem: { ...emblem, shape: 4 } }), "422 invalid");
  assert.equal(await leader.tryPost("/clubs", { name: "Minks" }), "409 not_now");
  assert.equal(await other.tryPost(`${path}/charter`, { motto: "Mine now" }), "403 forbidden");
  assert.equal((await leader.post(`${path}/charter`, { name: "Minks", motto: "Swim on", emblem })).club.name, "Otters");
  assert.equal((await other.get(`/players/${leader.id}/club`)).club.id, id);
  assert.deepEqual((await other.get("/clubs?name=%20ott")).items.map((/** @type {any} */ club) => club.id), [id]);
  assert.deepEqual((await other.get("/clubs?name=%25")).items, []);

  await leader.post(`/players/${other.id}/block`);
  assert.equal(await other.tryPost(`${path}/join`), "403 blocked");
  await leader.post("/me/leave-club");
  assert.equal(await other.tryGet(path), "404 not_found");
  assert.equal(await other.tryPost("/clubs", { name: "Otters" }), "200");
});

test("each role can do only what is its own", async () => {
  const { path, members, roles } = await newClub(4, server, { closed: true });
  const [leader, officer, member, applicant] = members;
  /** @type {(by: Player, player: Player, role: string | null) => Promise<string>} */
  const appoint = (by, player, role) => by.tryPost(`${path}/roles`, { player: player.id, role });
  const socket = await member.at(second).connect();
  assert.equal(await appoint(officer, officer, "member"), "403 forbidden");
  assert.equal(await appoint(leader, officer, "officer"), "200");
  assert.equal(await appoint(officer, member, "member"), "200");
  assert.equal((await socket.next("changed")).topic, "club");
  assert.deepEqual(Object.values(await roles()).sort(), ["applicant", "leader", "member", "officer"]);
  assert.equal((await member.get(`${path}/members`)).items.length, 3);
  assert.equal((await member.get(`/players/${applicant.id}/club`)).club, null);
  for (const [by, player, role] of /** @type {const} */ ([[member, applicant, "member"], [officer, member, "officer"], [officer, leader, null], [leader, leader, null]])) {
    assert.equal(await appoint(by, player, role), "403 forbidden");
  }
  assert.equal(await appoint(officer, applicant, null), "200");
  assert.equal(await appoint(officer, applicant, "member"), "404 not_found");
  assert.equal(await appoint(leader, member, "leader"), "200");
  assert.deepEqual(await roles(), { [leader.id]: "officer", [officer.id]: "officer", [member.id]: "leader" });
  assert.deepEqual(await applicant.get(path).then((view) => [view.leader.id, view.club.members]), [member.id, 3]);
});

test("a club passes to an officer, and then to a member, when its leader is deleted or banned", async () => {
  const { path, members: [leader, member, officer] } = await newClub(3);
  await leader.post(`${path}/roles`, { player: officer.id, role: "officer" });
  await leader.post("/me/delete");
  assert.equal((await member.get(path)).leader.id, officer.id);
  await operate(server, "ban", officer.id);
  await eventually(async () => (await member.get(path)).role === "leader");
});

test("a club holds a hundred, however many join at once", async () => {
  const [{ path, leader }, players] = [await newClub(), await guests(server, 102)];
  const results = await Promise.all(players.map((player, index) => player.at(index % 2 ? server : second).tryPost(`${path}/join`)));
  assert.deepEqual(results.filter((result) => result !== "200"), Array(3).fill("409 too_many"));
  assert.equal(new Set((await allOf(leader, `${path}/members`)).map(({ player }) => player.id)).size, 100);
});

test("a match is offered, accepted, played board by board, and counted in the table", async () => {
  const { home, away, path } = await newMatch(2);
  const [[h0, h1], [a0, a1]] = [home.members, away.members];
  assert.equal(await h1.tryPost(`${path}/sit`), "409 not_now");
  assert.equal(await a0.tryPost("/club-matches", { against: home.id, rules: "classic", clock: BLITZ, boards: 1 }), "409 not_now");
  for (const player of [h0, a1]) assert.equal(await player.tryPost(`${path}/accept`), "403 forbidden");
  await a0.post(`${path}/accept`);
  assert.equal(await (await Player.create(server)).tryPost(`${path}/sit`), "403 forbidden");
  assert.equal(await h0.tryPost(`${path}/decline`), "409 not_now");

  assert.deepEqual(await h1.post(`${path}/sit`).then(({ seated, summary }) => [seated, summary.home.waiting]), [true, 1]);
  await h1.post(`${path}/stand`);
  await h0.post(`${(await meet(path, h0, a0)).path}/abort`);
  const [first, next] = [await meet(path, h0, a0), await meet(path, h1, a1)];
  assert.deepEqual([first.white.id, next.white.id], [h0.id, a1.id]);
  assert.equal(await h0.tryPost(`${path}/sit`), "409 not_now");
  await finish(first, h0);
  const last = await meet(path, h0, a0);
  await finish(last);
  assert.equal(await a0.tryPost(`${path}/sit`), "409 not_now");
  assert.equal((await h0.get(path)).summary.stage, "playing");
  await finish(next, h1);

  const { summary, games } = await h0.get(path);
  assert.deepEqual([summary.stage, summary.home.score, summary.away.score], ["over", 1, 5]);
  assert.deepEqual(games.map((/** @type {any} */ board) => board.home_score), [0, 0, 1]);
  assert.deepEqual([summary.away.club.points, summary.home.club.losses, (await h0.get(away.path)).place], [3, 1, 1]);
  assert.equal((await h0.get("/clubs")).items[0].id, away.id);
  assert.deepEqual((await allOf(h0, `${away.path}/members`)).map(({ player, points }) => [player.id, points]), [[a0.id, 3], [a1.id, 2]]);
  assert.deepEqual(await allOf(a1, `${home.path}/matches`), [summary]);
});

test("an offer can be declined, and needs an officer and real terms", async () => {
  const { home, away, path } = await newMatch(2);
  await away.leader.post(`${path}/decline`);
  assert.equal(await home.leader.tryGet(path), "404 not_found");
  const wish = { against: away.id, rules: "classic", clock: BLITZ, boards: 3 };
  assert.equal(await home.members[1].tryPost("/club-matches", wish), "403 forbidden");
  for (const fault of [{ boards: 0 }, { boards: 26 }, { against: home.id }, { clock: { days: 99 } }]) {
    assert.equal(await home.leader.tryPost("/club-matches", { ...wish, ...fault }), "422 invalid");
  }
});

test("a live game waits until both are online, and nobody meets a player whom they have blocked", async () => {
  const { home, away, path } = await newMatch(2, { clock: BLITZ });
  await away.leader.post(`${path}/accept`);
  await home.leader.post(`/players/${away.leader.id}/block`);
  const socket = await home.leader.connect();
  await away.leader.connect();
  for (const player of [home.leader, ...away.members]) await player.post(`${path}/sit`);
  assert.deepEqual((await home.leader.get(path)).games, []);
  await away.members[1].connect();
  assert.equal((await socket.next("started")).game.black.id, away.members[1].id);
});

test("nobody plays for both sides, and a match outlives a club", async () => {
  const { home, away, path } = await newMatch();
  await away.leader.post(`${path}/accept`);
  await finish(await meet(path, home.leader, away.leader));
  await away.leader.post("/me/leave-club");
  const { summary } = await eventually(async () => home.leader.get(path).then((view) => view.summary.stage === "over" && view));
  assert.deepEqual([summary.home.club.points, summary.away.club.name], [1, ""]);

  const other = await newMatch(2);
  const turncoat = other.away.members[1];
  await other.away.leader.post(`${other.path}/accept`);
  await finish(await meet(other.path, other.home.leader, turncoat));
  await turncoat.post("/me/leave-club");
  await turncoat.post(`${other.home.path}/join`);
  assert.equal(await turncoat.tryPost(`${other.path}/sit`), "403 forbidden");
});

test("the table is paged", async () => {
  const ids = (await Promise.all(Array.from({ length: 31 }, () => newClub()))).map(({ id }) => id);
  const table = await allOf(await Player.create(server), "/clubs");
  assert.equal(new Set(table.map(({ id }) => id)).size, table.length);
  assert.ok(ids.every((id) => table.some((club) => club.id === id)));
  assert.ok(table.every((club, index) => index === 0 || table[index - 1].points >= club.points));
});
