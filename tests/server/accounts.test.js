// Accounts, their tokens, and how fast they may go.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BLITZ, Game, Player, eventually, summaryOf } from "./client.js";
import { Server } from "./processes.js";

const server = await Server.create();
const password = "río\0 🛶 paddle";
const signIn = (/** @type {string} */ name) => Player.create(server, { name, password }, "/sessions");

describe("accounts", { concurrency: 4 }, () => {
  test("a guest becomes an account, and keeps everything", async () => {
    const game = await Game.create(server, { rated: true, clock: BLITZ });
    await game.black.post(`${game.path}/resign`);
    await game.white.post("/me/account", { name: "Wren_7 ", password });
    const { player, wins } = await (await signIn("wREN_7 ")).post("/me/profile", { portrait: "otter_happy" });
    assert.deepEqual(player, { id: game.white.id, name: "Wren_7", portrait: "otter_happy", guest: false, bot: false });
    assert.deepEqual([wins, (await game.black.get("/players/wren_7")).player], [1, player]);
    await eventually(async () => (await game.black.get(game.path)).white.name === "Wren_7");

    assert.equal(await game.black.tryPost("/me/account", { name: "WREN_7", password }), "409 name_taken");
    for (const name of ["ab", "a".repeat(21), "<b>x</b>", "x'; --", "a\0b", "Wrén", "12345", "two words"]) {
      assert.equal(await game.black.tryPost("/me/account", { name, password }), "422 invalid", name);
      assert.equal(await game.black.tryPost("/sessions", { name, password }), "401 wrong_credentials", name);
    }
    assert.equal(await game.black.tryPost("/me/account", { name: "Burr", password: "short" }), "422 invalid");
    assert.equal(await game.black.tryPost("/me/profile", { portrait: "../x" }), "422 invalid");
  });

  test("a new password, a recovery and signing out end the tokens concerned, and their sockets", async () => {
    const phone = await Player.create(server);
    const { recovery_code } = await phone.post("/me/account", { name: "Sedge", password });
    /** @type {(player: Player, deed: () => Promise<unknown>) => Promise<void>} */
    const isEndedBy = async (player, deed) => {
      const socket = await player.connect();
      await deed();
      assert.equal((await socket.next("bye")).error.code, "unauthorized");
      assert.equal(await player.tryGet("/me"), "401 unauthorized");
    };
    const [laptop, tablet, kept] = [await signIn("Sedge"), await signIn("Sedge"), await phone.connect()];
    await isEndedBy(tablet, () => tablet.post("/me/sign-out"));
    const change = { password, new_password: "another password" };
    assert.equal(await phone.tryPost("/me/password", { ...change, password: "a guess" }), "401 wrong_credentials");
    await isEndedBy(laptop, () => phone.post("/me/password", change));
    assert.equal(await kept.ask({ type: "unseek" }), "ok");
    assert.equal(await phone.tryPost("/sessions", { name: "Sedge", password }), "401 wrong_credentials");

    const recovery = { name: "sedge", recovery_code: recovery_code.toLowerCase().replaceAll("-", " "), new_password: password };
    await isEndedBy(phone, () => Player.create(server, recovery, "/recoveries"));
    assert.equal(await new Player(server).tryPost("/recoveries", recovery), "401 wrong_credentials");
    await isEndedBy(await signIn("Sedge"), async () => (await signIn("Sedge")).post("/me/sign-out", { everywhere: true }));
  });

  test("a player exports their data, and deletes it", async () => {
    const game = await Game.create(server);
    await game.white.post("/me/account", { name: "Tupelo", password });
    await game.open();
    const { code } = await game.white.post("/challenges", { rules: "classic" });
    const { profile, games, challenges } = await game.white.get("/me/export");
    assert.deepEqual([profile.player.name, games[0].actions, challenges[0].code], ["Tupelo", ["a1a2", "e5e4"], code]);

    assert.equal(await game.white.tryPost("/me/delete"), "401 wrong_credentials");
    await game.white.post("/me/delete", { password });
    assert.equal(await game.white.tryGet("/me"), "401 unauthorized");
    for (const path of ["/players/Tupelo", `/players/${game.white.id}`, `/challenges/${code}`]) {
      assert.equal(await game.black.tryGet(path), "404 not_found");
    }
    const { white, outcome } = await game.black.get(game.path);
    assert.deepEqual([white.name, outcome.winner], ["", "black"]);
    assert.equal(await game.black.tryPost("/me/account", { name: "Tupelo", password }), "200");
  });

  for (const trust of ["off", "on"]) {
    test(`guessing is slowed, with --trust-proxy ${trust}`, async () => {
      const guesser = new Player(await Server.create({ "rate-limits": "on", "trust-proxy": trust }));
      const guess = (/** @type {string} */ from) =>
        guesser.call("POST", "/sessions", { name: "Heron", password }, { "X-Forwarded-For": from });
      for (let count = 0; count < 10; count++) assert.equal((await guess(`192.0.2.${count}, 192.0.2.99`)).status, 401);
      const refused = await guess("192.0.2.99");
      assert.equal(summaryOf(refused), "429 too_fast");
      assert.ok(Number(refused.headers.get("Retry-After")) > 1);
      assert.equal((await guess("192.0.2.100")).status, trust === "on" ? 401 : 429);
    });
  }

  test("a school behind one address is let in, and a flood from one player is not", async () => {
    const limited = await Server.create({ "rate-limits": "on" });
    const [pupil] = await Promise.all(Array.from({ length: 120 }, () => Player.create(limited)));
    const socket = await pupil.connect();
    for (let count = 0; count < 1000; count++) socket.send({ type: "ping" });
    assert.equal((await socket.next("refused")).error.code, "too_fast");
  });
});
