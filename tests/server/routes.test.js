// Every route in the OpenAPI description, tried by those who have no right to it, and with bad input.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { Player, Socket } from "./client.js";
import { plain, routes } from "./described.js";
import { Server, program } from "./processes.js";
import { setScene } from "./scene.js";

/** @typedef {import("./client.js").Json} Json */
/** @typedef {import("./described.js").Route} Route */
/** @typedef {import("./described.js").Request} Request */
/** @typedef {import("./scene.js").Scene} Scene */

const GIVE_A_TOKEN = ["POST /guests", "POST /sessions", "POST /recoveries"];
/** What a stranger may do with another player's things. Any other write to them must be refused. */
const OPEN_TO_STRANGERS = [
  "POST /challenges/{code}/accept",
  "POST /players/{id}/befriend",
  "POST /clubs/{id}/join",
  "POST /tournaments/{id}/join",
  "POST /works/{id}/plays",
  "POST /works/{id}/rating",
];
/** What even a blocked player may do about the one who blocked them. The owner is never shown it. */
const OPEN_TO_ALL = ["POST /players/{id}/block", "POST /players/{id}/unblock", "POST /players/{id}/unfriend", "POST /reports"];
const LEFT_TO_THE_BANNED = ["GET /me/export", "POST /me/sign-out", "POST /me/delete"];

const server = await Server.create();
const writes = routes.filter((route) => route.isWrite);

/** @type {(player: Player, route: Route, request: Request) => Promise<{status: number, text: string}>} */
async function send({ place, authorization }, { method }, { path, body }) {
  const response = await fetch(`${place.url}/api/v1${path}`, { method, headers: authorization, body: JSON.stringify(body) });
  const [status, text] = [response.status, await response.text()];
  const told = `${method} ${path.slice(0, 200)} ${JSON.stringify(body)?.slice(0, 200)}: ${status} ${text.slice(0, 200)}`;
  assert.ok(status === 200 || (status < 500 && text.startsWith('{"error":{"code":')), told);
  return { status, text };
}

/** @type {(player: Player, route: Route, scene: Scene, statuses: number[]) => Promise<void>} */
async function expectAnswer(player, route, scene, statuses) {
  const { status, text } = await send(player, route, route.about(scene));
  assert.ok(statuses.includes(status), `${route.name}: ${status} ${text.slice(0, 200)}`);
}

/** @type {(route: Route, scene: Scene) => boolean} */
function touchesTheOwner(route, scene) {
  const { body } = route.about(scene);
  const own = [scene.owner.name, ...Object.values(scene.things)];
  return route.template.includes("{") || Object.values(body ?? {}).some((value) => own.includes(value));
}

/**
 * All that the owner can read of their own things, without the times.
 * @param {Scene} scene
 */
async function allThatIsOwned(scene) {
  const reads = routes.filter((route) => !route.isWrite && (route.template.startsWith("/me") || touchesTheOwner(route, scene)));
  const replies = await Promise.all(reads.map((route) => send(scene.owner, route, route.about(scene))));
  return replies.map(({ text }) => text.replaceAll(/_ms":\d+/g, ""));
}

describe("every route", () => {
  test("is refused to a revoked token, and needs one unless it says so", async () => {
    const [scene, nobody, revoked] = [await setScene(server), new Player(server), await Player.create(server)];
    await revoked.post("/me/sign-out");
    for (const route of routes) {
      const isPersonal = route.isWrite ? !GIVE_A_TOKEN.includes(route.name) : /^\/me\b/.test(route.template);
      assert.ok(route.needsToken || !isPersonal, route.name);
      const { text } = await send(nobody, route, route.about(scene));
      assert.equal(text.startsWith('{"error":{"code":"unauthorized"'), route.needsToken, route.name);
      await expectAnswer(revoked, route, scene, [401]);
    }
    await assert.rejects(Socket.open(server, { headers: revoked.authorization }), /401/);
  });

  for (const isBlocked of [false, true]) {
    test(`keeps ${isBlocked ? "a blocked player" : "a stranger"} from another player's things`, async () => {
      const scene = await setScene(server);
      const newcomer = async () => {
        const player = await Player.create(server);
        if (isBlocked) await scene.owner.post(`/players/${player.id}/block`);
        return player;
      };
      const [outsider, before] = [await newcomer(), await allThatIsOwned(scene)];
      const isWelcome = (/** @type {Route} */ { name }) => !isBlocked && OPEN_TO_STRANGERS.includes(name);
      for (const route of routes.filter((one) => !isWelcome(one))) {
        if (OPEN_TO_ALL.includes(route.name)) await expectAnswer(outsider, route, scene, [200]);
        else if (!touchesTheOwner(route, scene)) await send(await Player.create(server), route, route.about(scene));
        else await expectAnswer(outsider, route, scene, route.isWrite ? [403, 404] : [200, 403, 404, 409]);
      }
      const game = scene.things["/games/{id}"];
      const socket = await outsider.connect(game);
      for (const type of ["act", "pie", "draw", "takeback", "rematch", "resign", "abort", "claim", "emote"]) {
        const request = { type, game, ply: 2, action: "g1f3", take: true, say: "offer", emote: "wow" };
        assert.equal(await socket.ask(request), "not_your_seat", type);
      }
      assert.deepEqual(await allThatIsOwned(scene), before);
      for (const route of routes.filter(isWelcome)) await expectAnswer(outsider, route, scene, [200]);
    });
  }

  test("is refused to a banned player, who may only take their data and go", async () => {
    const [scene, banned] = [await setScene(server), await Player.create(server)];
    execFileSync(program, ["ban", banned.id, `--database=${server.database}`]);
    for (const route of routes.filter(({ name }) => !LEFT_TO_THE_BANNED.includes(name))) {
      assert.match((await send(banned, route, route.about(scene))).text, /^{"error":{"code":"banned"/, route.name);
    }
    await assert.rejects(Socket.open(server, { headers: banned.authorization }), /403/);
    await banned.get("/me/export");
    await banned.post("/me/delete");
  });

  test("refuses bad input in its path, its query and each field, and never fails", async () => {
    const scene = await setScene(server);
    for (const route of routes) {
      const requests = spoilt(route, scene);
      await Promise.all(requests.map((request) => send(scene.owner, route, request)));
    }
    await scene.owner.get("/me");
    assert.doesNotMatch(server.log, /panicked|ERROR/);
  });

  test("that lists things gives them in pages, or states how many there can be", () => {
    // An export is whole by its nature, and is limited to one a minute.
    for (const { name, reply, query } of routes.filter((route) => !route.isWrite && route.template !== "/me/export")) {
      const isPaged = "next" in (reply.properties ?? {}) && query.some((parameter) => /^(before|after)$/.test(parameter.name));
      const isOpenEnded = (/** @type {Json} */ { type, items, maxItems }) => type === "array" && plain(items).type === "object" && !maxItems;
      const lists = Object.entries({ reply, ...reply.properties }).filter(([, schema]) => isOpenEnded(plain(schema)));
      assert.deepEqual(lists.slice(isPaged ? 1 : 0).map(([field]) => field), [], name);
    }
  });

  test("that writes is limited", async () => {
    const limited = await Server.create({ "rate-limits": "on" });
    const [scene, flooder] = [await setScene(limited), await Player.create(limited)];
    await flooder.post("/me/account", { name: "Flooder", password: "a long password" });
    // Signing out works only once. The allowance is shared, so after the first route the rest run into it at once.
    for (const route of writes.filter(({ template }) => template !== "/me/sign-out")) {
      const request = route.about(scene);
      for (let rounds = 0, isLimited = false; !isLimited; rounds++) {
        assert.ok(rounds < 100, route.name);
        const replies = await Promise.all(Array.from({ length: 2 + 2 * rounds }, () => send(flooder, route, request)));
        isLimited = replies.some(({ status }) => status === 429);
      }
    }
  });
});

const BAD_TEXTS = ["", "a\0b", "\ud800", "'; DROP TABLE players; --", "%_\\\"<b>\n", "9223372036854775807", "-9223372036854775808", "é".repeat(3000)];
/** @type {Record<string, Json[]>} */
const BAD_VALUES = {
  string: [...BAD_TEXTS, 7],
  integer: [-1, 0, 255, 4294967295, 2 ** 63 - 1024, 2 ** 64 - 2048, 0.5, "7"],
  array: [[null], [BAD_TEXTS[1]], {}],
  object: [[], {}, { [BAD_TEXTS[1]]: BAD_TEXTS[1] }, 7],
};

/**
 * Requests that are sound but for one thing.
 * @type {(route: Route, scene: Scene) => Request[]}
 */
function spoilt(route, scene) {
  const { path, body } = route.about(scene);
  const escaped = BAD_TEXTS.map((text) => (text === "\ud800" ? "%ff" : encodeURIComponent(text.slice(0, 300))));
  const blanks = Object.keys(scene.things).filter((thing) => route.template.startsWith(thing));
  const withThing = (/** @type {string} */ thing, /** @type {string} */ text) =>
    route.about({ ...scene, things: { ...scene.things, [thing]: text } });
  const withParameter = (/** @type {string} */ name, /** @type {string} */ text) => {
    const [bare, query] = path.split("?");
    const others = (query?.split("&") ?? []).filter((pair) => !pair.startsWith(`${name}=`));
    return { path: `${bare}?${[...others, `${name}=${text}`].join("&")}`, body };
  };
  return [
    ...blanks.flatMap((thing) => escaped.filter(Boolean).map((text) => withThing(thing, text))),
    ...route.query.flatMap(({ name }) => escaped.map((text) => withParameter(name, text))),
    ...Object.entries(route.body?.properties ?? {}).flatMap(([name, schema]) =>
      (BAD_VALUES[plain(schema).type] ?? [7]).map((value) => ({ path, body: { ...body, [name]: value } })),
    ),
  ];
}
