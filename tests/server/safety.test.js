// The filter, blocks, reports and the operator's commands.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { BLITZ, Game, Player, Socket, eventually } from "./client.js";
import { PASSWORD, account, allOf, befriend, guests, operate, twoServers } from "./community.js";
import { Server, scratchFolder } from "./processes.js";

const [server, second] = await twoServers();

test("public text is tidied, and refused if it is abusive, a link or not what it seems", async () => {
  const player = await Player.create(server);
  const { club } = await player.post("/clubs", { name: "  The \n Herons " });
  assert.equal(club.name, "The Herons");
  /** @param {string} motto */
  const tryMotto = (motto) => player.tryPost(`/clubs/${club.id}/charter`, { motto });
  for (const motto of ["fuck off", "F u C k", "sh1thead", "30 n1gg3rs", "a55hole", "see evil.com/x", "https://a", "a\u0000b", "a\u202eb", "\u200b", "x".repeat(121)]) {
    assert.equal(await tryMotto(motto), "422 invalid", motto);
  }
  const innocent = ["Scunthorpe assassins", "Kill the king, then cross", "White beats Black", "Classic. Come along", "Reiher über 将棋"];
  innocent.push("Day 30", "Club 1003", "Open with d1-c1", "From b3 it can", "Ng4, then f4 g1");
  for (const motto of [...innocent, `<b>"'); DROP TABLE clubs; --`]) {
    assert.equal(await tryMotto(motto), "200", motto);
    assert.equal((await player.get(`/clubs/${club.id}`)).motto, motto);
  }
  assert.equal(await player.tryPost("/me/account", { name: "xX_fuck3r", password: PASSWORD }), "422 invalid");
  const refusal = await player.call("POST", "/challenges", { rules: { name: "Fuck you" } });
  assert.match(refusal.body.error.message, /offend/);
});

test("a block keeps two players apart, whichever of them tries", async () => {
  const [me, pest, other] = [await Player.create(server), await Player.create(second), await Player.create(server)];
  await befriend(me, pest);
  const game = await Game.between(me, pest);
  const [mine, theirs] = await Promise.all([me, pest].map((player) => player.post("/challenges", { rules: "classic", public: true })));
  const socket = await me.connect(game.id);
  await socket.ask({ type: "watch_lobby" });
  await me.post(`/players/${pest.id}/block`);
  await me.post(`/players/${pest.id}/block`);
  assert.deepEqual((await me.get("/me/blocks")).items.map((/** @type {Player} */ player) => player.id), [pest.id]);
  assert.equal((await me.get(`/players/${pest.id}/tie`)).tie, "blocked");
  assert.equal((await pest.get(`/players/${me.id}/tie`)).tie, "none");

  /** @param {any} lobby */
  const codes = (lobby) => lobby.challenges.map((/** @type {any} */ challenge) => challenge.code);
  assert.deepEqual(codes(await me.get("/lobby")), [mine.code]);
  assert.deepEqual(codes(await pest.get("/lobby")), [theirs.code]);
  assert.equal(codes(await other.get("/lobby")).length, 2);
  await socket.next((news) => news.type === "lobby" && codes(news).join() === mine.code);
  for (const [one, another, code] of [[me, pest, theirs.code], [pest, me, mine.code]]) {
    assert.equal(await one.tryPost(`/challenges/${code}/accept`), "403 blocked");
    assert.equal(await one.tryPost(`/players/${another.id}/befriend`), "403 blocked");
  }
  await pest.post(`${game.path}/emotes`, { emote: "oops" });
  await game.open();
  await pest.post(`${game.path}/resign`);
  await socket.until((shown) => shown.outcome);
  assert.ok(socket.heard.every((news) => news.type !== "emote"));
  await pest.tryPost(`${game.path}/rematch`, { say: "offer" });
  assert.equal(await me.tryPost(`${game.path}/rematch`, { say: "offer" }), "403 blocked");

  await me.post(`/players/${pest.id}/unblock`);
  assert.equal(await pest.tryPost(`/challenges/${mine.code}/accept`), "200");
  assert.equal(await me.tryPost(`/players/${me.id}/block`), "422 invalid");
});

test("quick pairing passes over a blocked player, even one who stands between two others", async () => {
  const players = await guests(server, 3);
  const sockets = await Promise.all(players.map((player) => player.connect()));
  for (const other of [players[0], players[2]]) await players[1].post(`/players/${other.id}/block`);
  for (const socket of sockets) await socket.ask({ type: "seek", rules: "classic", clock: BLITZ });
  const { game } = await sockets[0].next("started");
  assert.deepEqual([game.white.id, game.black.id].sort(), [players[0].id, players[2].id].sort());
});

test("blocks are paged", async () => {
  const [me, ...others] = await guests(server, 36);
  await Promise.all(others.map((other) => me.post(`/players/${other.id}/block`)));
  assert.equal((await me.get("/me/blocks")).items.length, 30);
  assert.deepEqual((await allOf(me, "/me/blocks")).map(({ id }) => id).sort(), others.map(({ id }) => id).sort());
  assert.equal(await me.tryGet("/me/blocks?before=soon"), "400 malformed");
});

test("the operator reads reports, and renames, hides or dismisses", async () => {
  const [rude, [one, other]] = [await account(server, "Rudeness"), await guests(server, 2)];
  const { club } = await rude.post("/clubs", { name: "Sly Insult", motto: "Worse still" });
  const report = { kind: "player", id: rude.id, reason: "offensive" };
  await one.post("/reports", report);
  await one.post("/reports", { ...report, note: 'said "shit"\nplayer 1 "forged"' });
  await other.post("/reports", report);
  await other.post("/reports", { kind: "club", id: club.id, reason: "spam" });
  assert.equal(await one.tryPost("/reports", { ...report, note: "\u001b[2J" }), "422 invalid");
  assert.equal(await one.tryPost("/reports", { ...report, id: "1" }), "404 not_found");
  assert.equal(await rude.tryPost("/reports", report), "422 invalid");
  assert.deepEqual((await operate(server, "reports")).trimEnd().split("\n"), [
    `player ${rude.id} "Rudeness". Reports: 2`,
    `  offensive, from player ${other.id}, 0 h ago`,
    `  offensive, from player ${one.id}, 0 h ago: "said \\"shit\\" player 1 \\"forged\\""`,
    `club ${club.id} "Sly Insult" by player ${rude.id}. Reports: 1`,
    `  spam, from player ${other.id}, 0 h ago`,
  ]);

  const game = await Game.between(rude, one);
  assert.match(await operate(server, "rename", "player", "rudeness", "Player42"), /is renamed. Reports closed: 2/);
  await eventually(async () => (await one.get(game.path)).white.name === "Player42");
  await Player.create(second, { name: "player42", password: PASSWORD }, "/sessions");
  assert.match(await operate(server, "rename", "club", club.id, "the herons"), /is taken/);
  assert.match(await operate(server, "hide", "player", rude.id), /rename or ban/);

  assert.match(await operate(server, "hide", "club", club.id), /is hidden/);
  assert.equal(await one.tryGet(`/clubs/${club.id}`), "404 not_found");
  assert.equal(await one.tryPost(`/clubs/${club.id}/join`), "404 not_found");
  const seen = [one.get("/clubs"), one.get("/clubs?name=sly"), one.get(`/players/${rude.id}/club`), rude.get(`/clubs/${club.id}`)];
  assert.doesNotMatch(JSON.stringify(await Promise.all(seen)), /Sly|Worse/);
  await operate(server, "unhide", "club", club.id);
  await one.post("/reports", { kind: "club", id: club.id, reason: "other" });
  assert.match(await operate(server, "dismiss", "club", club.id), /Reports closed: 1/);
  assert.equal((await one.get(`/clubs/${club.id}`)).club.name, "Sly Insult");
  assert.equal(await operate(server, "reports"), "There are no reports.\n");
});

test("a command on a database that is not there makes none", async () => {
  const database = `${scratchFolder()}/typo.sqlite`;
  assert.match(await operate({ database }, "reports"), /cannot open .*typo\.sqlite/);
  assert.ok(!existsSync(database));
});

test("a ban closes sockets, gives up games and leaves only the player's own data open", async () => {
  const [cheat, victim] = [await account(second, "Cheat"), await Player.create(server)];
  const game = await Game.between(cheat, victim);
  await game.open();
  const { code } = await cheat.post("/challenges", { rules: "classic" });
  const socket = await cheat.connect();
  await operate(server, "ban", "Cheat", "--days", "3", "--reason", "engine use");
  assert.deepEqual((await socket.next("bye")).error, { code: "banned", message: "you are banned from this server for 3 more days: engine use" });
  assert.equal((await eventually(async () => (await victim.get(game.path)).outcome)).winner, "black");
  assert.equal(await victim.tryPost(`/challenges/${code}/accept`), "404 not_found");

  const again = await Player.create(server, { name: "cheat", password: PASSWORD }, "/sessions");
  assert.equal(await again.tryGet("/me"), "403 banned");
  assert.equal(await again.tryPost("/challenges", { rules: "classic" }), "403 banned");
  const late = await Socket.open(server);
  late.send({ type: "hello", token: again.token });
  assert.equal((await late.next("bye")).error.code, "banned");
  assert.equal((await again.get("/me/export")).community.bans[0].ban_reason, "engine use");

  await operate(server, "unban", cheat.id);
  assert.equal(await again.tryGet("/me"), "200");
  await operate(server, "ban", cheat.id);
  assert.equal(await again.tryPost("/me/delete", { password: PASSWORD }), "200");
});

test("an export holds a player's ties, and a deletion leaves none", async () => {
  const [leaver, [friend, asked, blocked, blocker]] = [await account(server, "Leaver"), await guests(server, 4)];
  await befriend(leaver, friend);
  await leaver.post(`/players/${asked.id}/befriend`);
  await leaver.post(`/players/${blocked.id}/block`);
  await blocker.post(`/players/${leaver.id}/block`);
  const { club } = await leaver.post("/clubs", { name: "Leaver's own" });
  await leaver.post("/reports", { kind: "player", id: blocked.id, reason: "spam", note: "mine" });
  await blocker.post("/reports", { kind: "player", id: leaver.id, reason: "spam" });
  await blocker.post("/reports", { kind: "club", id: club.id, reason: "spam" });
  const { community } = await leaver.get("/me/export");
  assert.deepEqual(
    [community.friends[0].player, community.friend_requests[0].recipient, community.blocked[0].player, community.reports[0].note, community.clubs[0].role],
    [friend.id, asked.id, blocked.id, "mine", "leader"],
  );

  await leaver.post("/me/delete", { password: PASSWORD });
  for (const player of [friend, asked]) assert.deepEqual((await player.get("/me/friends")).items, []);
  assert.deepEqual((await blocker.get("/me/blocks")).items, []);
  assert.equal(await friend.tryGet(`/clubs/${club.id}`), "404 not_found");
  assert.equal(await operate(server, "reports"), "There are no reports.\n");
});

test("reports and new clubs have limits of their own", async () => {
  const [player, other] = await guests(await Server.create({ "rate-limits": "on" }), 2);
  for (let count = 1; count <= 11; count++) {
    const expected = count <= 10 ? "200" : "429 too_fast";
    assert.equal(await player.tryPost("/reports", { kind: "player", id: other.id, reason: "spam" }), expected);
    assert.equal(await player.tryPost("/clubs", { name: "Again" }), expected);
    await player.post("/me/leave-club");
  }
});
