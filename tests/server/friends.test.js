// Friends. On PostgreSQL the two of a pair use different servers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BLITZ, Game, Player, eventually } from "./client.js";
import { account, allOf, befriend, guests, twoServers } from "./community.js";

const [server, second] = await twoServers();
const pair = async () => [await Player.create(server), await Player.create(second)];
/** @type {(player: Player, other: Player) => Promise<any>} */
const tie = (player, other) => player.get(`/players/${other.id}/tie`);

test("a request by name is heard at once, and accepting it makes friends", async () => {
  const [wren, burr] = [await Player.create(server), await account(second, "Burr")];
  const [asker, asked] = [await wren.connect(), await burr.connect()];
  assert.equal((await wren.post("/players/bURR/befriend")).tie, "asked");
  assert.equal((await wren.post("/players/Burr/befriend")).tie, "asked");
  assert.equal((await asked.next("friend_request")).player.id, wren.id);
  assert.equal((await burr.get("/me/inbox")).friend_requests, 1);
  assert.deepEqual(await tie(burr, wren).then((known) => [known.tie, known.online]), ["asking", false]);
  await asker.next("changed");
  await asker.next("changed");
  assert.equal((await burr.post(`/players/${wren.id}/befriend`)).tie, "friend");
  assert.equal((await asker.next("changed")).topic, "friends");
  assert.equal((await wren.post("/players/Burr/befriend")).tie, "friend");
  assert.equal(asked.heard.filter((news) => news.type === "friend_request").length, 1);

  await burr.post(`/players/${wren.id}/unfriend`);
  for (const player of [wren, burr]) assert.deepEqual((await player.get("/me/friends")).items, []);
  assert.equal(await wren.tryPost("/players/Nobody/befriend"), "404 not_found");
  assert.equal(await wren.tryPost(`/players/${wren.id}/befriend`), "422 invalid");
});

test("requests that cross make one friendship", async () => {
  const [one, other] = await pair();
  await Promise.all([one.post(`/players/${other.id}/befriend`), other.post(`/players/${one.id}/befriend`)]);
  for (const player of [one, other]) assert.deepEqual((await allOf(player, "/me/friends")).map((known) => known.tie), ["friend"]);
});

test("only a friend sees who is online, and in which game", async () => {
  const [[me, friend], stranger] = [await pair(), await Player.create(server)];
  await befriend(me, friend);
  assert.equal((await tie(me, friend)).online, false);
  const sockets = [await friend.connect(), await friend.at(server).connect()];
  await eventually(async () => (await tie(me, friend)).online);
  assert.equal((await me.get("/me/inbox")).friends_online, 1);
  const game = await Game.between(friend, stranger, { clock: BLITZ });
  assert.equal((await me.get("/me/friends")).items[0].game, game.id);
  assert.deepEqual(await tie(stranger, friend).then((known) => [known.online, known.game]), [false, null]);
  for (const socket of sockets) socket.close();
  await eventually(async () => !(await tie(me, friend)).online);
});

test("our score counts the games before the friendship and after, but none that was aborted", async () => {
  const [me, friend] = await pair();
  /** @type {(white: Player, black: Player, loser?: Player) => Promise<void>} */
  async function play(white, black, loser) {
    const game = await Game.between(white, black, { rules: "standard" });
    await game.play("e2e4", "e7e5");
    if (loser) await loser.post(`${game.path}/resign`);
    else for (const player of [white, black]) await player.post(`${game.path}/draw`, { say: "offer" });
  }
  async function playAll() {
    await Promise.all([play(me, friend, friend), play(friend, me, friend), play(friend, me, friend), play(me, friend, me), play(friend, me, me), play(me, friend)]);
    await me.post(`${(await Game.between(me, friend)).path}/abort`);
  }
  const scores = async () => (await Promise.all([tie(me, friend), tie(friend, me)])).map(({ wins, losses, draws }) => [wins, losses, draws].join());
  await playAll();
  await befriend(me, friend);
  assert.deepEqual(await scores(), ["3,2,1", "2,3,1"]);
  await playAll();
  assert.deepEqual(await scores(), ["6,4,2", "4,6,2"]);
});

test("an invitation is for one friend, who accepts or declines it", async () => {
  const [[me, friend], stranger] = [await pair(), await Player.create(server)];
  await befriend(me, friend);
  const [mine, theirs] = [await me.connect(), await friend.connect()];
  async function invite() {
    const { code } = await me.post("/challenges", { rules: "classic", public: true });
    assert.equal(await me.tryPost(`/challenges/${code}/invite`, { player: stranger.id }), "403 forbidden");
    assert.equal(await friend.tryPost(`/challenges/${code}/invite`, { player: me.id }), "403 forbidden");
    assert.equal((await me.post(`/challenges/${code}/invite`, { player: friend.id })).invitee.id, friend.id);
    assert.equal((await theirs.next("invited")).challenge.code, code);
    return code;
  }
  let code = await invite();
  assert.equal((await friend.get("/me/inbox")).invitations[0].challenger.id, me.id);
  assert.deepEqual((await stranger.get("/lobby")).challenges, []);
  for (const deed of ["accept", "decline"]) assert.equal(await stranger.tryPost(`/challenges/${code}/${deed}`), "403 forbidden");
  await friend.post(`/challenges/${code}/decline`);
  assert.equal((await mine.next("declined")).code, code);

  code = await invite();
  await friend.post(`/challenges/${code}/accept`);
  assert.equal((await mine.next("started")).code, code);

  code = await invite();
  await friend.post(`/players/${me.id}/block`);
  assert.equal((await mine.next("declined")).code, code);
  assert.deepEqual((await friend.get("/me/inbox")).invitations, []);
});

test("the list is paged, with requests first and then those who are online", async () => {
  const [me, asking, asked, ...friends] = await guests(server, 38);
  await Promise.all(friends.map((friend) => befriend(me, friend)));
  await asking.post(`/players/${me.id}/befriend`);
  await me.post(`/players/${asked.id}/befriend`);
  await friends[7].connect();
  await eventually(async () => (await tie(me, friends[7])).online);
  const ids = (await allOf(me, "/me/friends")).map(({ player }) => player.id);
  assert.deepEqual([ids[0], ids[1], ids.at(-1), ids.length, new Set(ids).size], [asking.id, friends[7].id, asked.id, 37, 37]);
});

test("a player may ask a hundred, and a flood of requests does not shut out the next", async () => {
  const [me, last, ...others] = await guests(server, 102);
  await Promise.all(others.map((other) => last.post(`/players/${other.id}/befriend`)));
  assert.equal(await last.tryPost(`/players/${me.id}/befriend`), "409 too_many");
  await last.post(`/players/${others[0].id}/unfriend`);
  await Promise.all(others.map((other) => other.post(`/players/${me.id}/befriend`)));
  await last.post(`/players/${me.id}/befriend`);
  assert.deepEqual([(await me.get("/me/inbox")).friend_requests, (await tie(me, last)).tie], [100, "asking"]);
});
