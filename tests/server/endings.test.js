// Checks 8 and 9: flags, abandonment and ratings.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BLITZ, Game, Player, eventually } from "./client.js";
import { Server } from "./processes.js";

const server = await Server.create({ "grace-seconds": "4" });

describe("endings", { concurrency: 4 }, () => {
  test("8: a flag falls though both players have gone", async () => {
    const game = await Game.create(server, { clock: { seconds: 1, increment: 0 } });
    await game.open();
    // A profile does not bring the game to the server's mind.
    await eventually(async () => (await game.black.get("/me")).wins === 1);
    const { outcome, clock } = await game.white.get(game.path);
    assert.deepEqual([outcome, clock.white_ms], [{ winner: "black", reason: "timed_out" }, 0]);
    assert.equal(await game.white.tryPost(`${game.path}/actions`, { ply: 2, action: "a2a3" }), "409 game_over");
  });

  test("8: abandonment is claimed only after a grace period that both see", async () => {
    const game = await Game.create(server, { clock: BLITZ });
    const [white, black] = [await game.white.connect(game.id), await game.black.connect(game.id)];
    const claim = () => black.ask({ type: "claim", game: game.id });
    await game.open();
    assert.equal(await claim(), "not_now");
    white.close();
    const [absence] = (await black.until(({ away }) => away)).away;
    assert.ok(absence.side === "white" && absence.claim_in_ms > 0 && absence.claim_in_ms <= 4000);
    assert.equal(await claim(), "not_now");
    await eventually(async () => (await game.white.get(game.path)).away[0].claim_in_ms === 0);

    const returned = await game.white.connect(game.id);
    assert.equal(await claim(), "not_now");
    returned.close();
    await eventually(async () => (await claim()) === "ok", 200);
    assert.deepEqual(black.game.outcome, { winner: "black", reason: "abandoned" });
  });

  test("9: resignations, a timeout and a disconnection together end and rate a game once", async () => {
    const game = await Game.create(server, { rated: true, clock: { seconds: 1, increment: 0 } });
    const socket = await game.white.connect(game.id);
    await game.open();
    await eventually(async () => (await game.black.get(game.path)).clock.white_ms === 0);
    socket.send({ type: "resign", game: game.id });
    socket.close();
    const answers = await Promise.all([game.white, game.black].map((player) => player.tryPost(`${game.path}/resign`)));
    assert.ok(answers.includes("409 game_over"));
    const ended = await game.white.get(game.path);
    for (const side of /** @type {const} */ (["white", "black"])) {
      const { wins, losses, ratings } = await game[side].get("/me");
      assert.deepEqual([wins, losses], ended.outcome.winner === side ? [1, 0] : [0, 1]);
      // Glicko-2 moves two new players this far.
      assert.equal(ended[side].rating_change, wins ? 162 : -162);
      const rating = { value: 1500 + ended[side].rating_change, provisional: true };
      assert.deepEqual([ratings[0], ratings[1].games], [{ pool: "wachesaw", rating, games: 1 }, 0]);
    }
  });

  test("9: overlapping games all count", async () => {
    const [me, games] = [await Player.create(server), /** @type {Game[]} */ ([])];
    for (let count = 0; count < 6; count++) {
      games.push(await Game.between(me, await Player.create(server), { rated: true, clock: { days: 1 } }));
    }
    const ended = await Promise.all(games.map((game) => game.black.post(`${game.path}/resign`)));
    const gain = ended.reduce((sum, { white }) => sum + white.rating_change, 0);
    const { wins, ratings } = await me.get("/me");
    assert.deepEqual([wins, ratings[0].games, ratings[0].rating.value], [6, 6, 1500 + gain]);
  });

  test("each pool has its own rating, and an aborted game counts for nothing", async () => {
    const [me, rival] = [await Player.create(server), await Player.create(server)];
    for (const [rules, deed] of [["classic", "abort"], ["standard", "resign"], ["siege", "resign"], ["gold-mine", "resign"]]) {
      await me.post(`${(await Game.between(me, rival, { rules, rated: true, clock: BLITZ })).path}/${deed}`);
    }
    const { losses, draws, ratings } = await me.get("/me");
    assert.deepEqual([losses, draws, ratings.map((/** @type {{games: number}} */ { games }) => games)], [3, 0, [0, 1, 2]]);
  });
});
