// Web Push, against pretend push services of the tests' own. No other address is ever given to a server.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BLITZ, Game, Player, eventually } from "./client.js";
import { Nats, Server, isOnPostgres } from "./processes.js";
import { PushService, Subscriber } from "./push-service.js";

const SLOW = { clock: { days: 3 } };

describe("turn notices", { concurrency: true }, async () => {
  const [service, unlisted] = [await PushService.create(), await PushService.create()];
  const options = { "push-services": service.url };
  const server = await Server.create(options);

  /** @param {Player} player */
  async function subscribe(player) {
    const subscriber = new Subscriber(service);
    await player.post("/me/push", subscriber.subscription);
    return subscriber;
  }

  /** Returns once a notice that was caused later than all so far has come, and so shows that no other is coming. */
  async function flush(place = server) {
    const game = await Game.create(place, SLOW);
    const marker = await subscribe(game.black);
    await game.play("a1a2");
    await marker.next();
  }

  /** @param {Player} player */
  const subscriptionsOf = async (player) => JSON.stringify(await player.get("/me/export")).split(service.url).length - 1;

  test("each turn of a slow game is told once, signed and for one browser's eyes, and no turn of a live one", async () => {
    const [white, black] = [await Player.create(server), await Player.create(server)];
    const [ofWhite, ofBlack] = [await subscribe(white), await subscribe(black)];
    await (await Game.between(white, black, { clock: BLITZ })).open();
    const game = await Game.between(white, black, SLOW);
    const { notice, key, claims } = await ofWhite.next();
    const { terms } = await white.get(game.path);
    assert.deepEqual(notice, { game: game.id, ply: 0, title: "Your turn", body: `Against ${black.name} · ${terms.title}` });
    assert.deepEqual([key, claims.aud, claims.sub], [(await white.get("/push-key")).key, service.url, server.url]);
    assert.ok(claims.exp > Date.now() / 1000 && claims.exp < Date.now() / 1000 + 86_400);
    assert.deepEqual([(await white.get("/me/turns")).turns, (await black.get("/me/turns")).turns], [[notice], []]);
    await game.play("a1a2");
    assert.equal((await ofBlack.next()).notice.ply, 1);
    await flush();
    assert.deepEqual([ofWhite.deliveries.length, ofBlack.deliveries.length], [1, 1]);
  });

  test("a player who has the game open is not told at once", async () => {
    const game = await Game.create(server, SLOW);
    const subscriber = await subscribe(game.black);
    await game.black.connect(game.id);
    await game.play("a1a2");
    await flush();
    assert.equal(subscriber.deliveries.length, 0);
  });

  test("nothing goes to a service that is not listed, by any wording of its address or by a redirect", async () => {
    const game = await Game.create(server, SLOW);
    const { subscription } = new Subscriber(service);
    const [listed, other] = [service, unlisted].map(({ url }) => new URL(url).host);
    const wordings = [`http://${other}/`, `http://${listed}@${other}/`, `http://${other}/${listed}`, `http://${other}#${listed}`];
    for (const endpoint of [...wordings, `https://${listed}/`, `${service.url}/${"a".repeat(2000)}`, `${service.url}/\0`, listed, ""]) {
      assert.equal(await game.black.tryPost("/me/push", { ...subscription, endpoint }), "422 invalid", endpoint);
    }
    assert.equal(await (await Player.create(await Server.create())).tryPost("/me/push", subscription), "422 invalid");
    const subscriber = await subscribe(game.black);
    service.replies[subscriber.path] = [307, { Location: unlisted.url }];
    await game.play("a1a2");
    await subscriber.next();
    await flush();
    assert.deepEqual(unlisted.deliveries, []);
    assert.ok(!server.log.includes(subscriber.path));
  });

  test("keys that are none are refused", async () => {
    const player = await Player.create(server);
    const { endpoint, keys } = new Subscriber(service).subscription;
    for (const fault of [{ auth: "" }, { auth: "é" }, { p256dh: keys.auth }, { p256dh: Buffer.alloc(65, 4).toString("base64url") }]) {
      assert.equal(await player.tryPost("/me/push", { endpoint, keys: { ...keys, ...fault } }), "422 invalid");
    }
    assert.equal(await subscriptionsOf(player), 0);
  });

  test("a subscription ends when it is stopped, replaced or gone, and with its token", async () => {
    const game = await Game.create(server, SLOW);
    const account = { name: "Sedge", password: "a long password" };
    await game.black.post("/me/account", account);
    const [stopping, leaving] = [await Player.create(server, account, "/sessions"), await Player.create(server, account, "/sessions")];
    const silent = [await subscribe(stopping), await subscribe(leaving), await subscribe(game.black)];
    const gone = await subscribe(game.black);
    assert.equal(await subscriptionsOf(game.black), 3);
    service.replies[gone.path] = [410];
    await Promise.all([stopping.post("/me/push/stop"), leaving.post("/me/sign-out")]);
    await game.play("a1a2");
    await eventually(async () => (await subscriptionsOf(game.black)) === 0);
    assert.deepEqual([...silent, gone].map(({ deliveries }) => deliveries.length), [0, 0, 0, 1]);
  });

  test("a service that is down keeps its subscriptions, and the key outlasts a restart", async () => {
    const own = await Server.create(options);
    const game = await Game.create(own, SLOW);
    const subscriber = await subscribe(game.black);
    service.replies[subscriber.path] = [503];
    await game.play("a1a2");
    const { key } = await subscriber.next();
    await eventually(() => own.log.includes("will be sent again"));
    await own.stop();
    await own.start();
    await game.play("e5e4", "a2a3");
    const later = await subscriber.next();
    assert.deepEqual([later.key, later.notice.ply], [key, 3]);
  });

  test("of two servers, one tells each turn", { skip: !isOnPostgres }, async () => {
    const shared = { ...options, nats: (await new Nats().start()).url, "public-url": `${unlisted.url}/play/` };
    const one = await Server.create(shared);
    const other = await Server.create({ ...shared, database: one.database });
    const black = await Player.create(other);
    const subscriber = await subscribe(black);
    const games = [];
    for (const place of [one, other, one, other]) games.push(await Game.between(await Player.create(place), black, SLOW));
    await Promise.all(games.map((game) => game.play("a1a2")));
    for (let count = 0; count < games.length; count++) assert.equal((await subscriber.next()).claims.sub, `${unlisted.url}/play`);
    await Promise.all([flush(one), flush(other)]);
    assert.equal(subscriber.deliveries.length, games.length);
  });
});
