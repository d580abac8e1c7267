// A client that knows only the public interface.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { atTheEnd } from "./processes.js";

/** @typedef {any} Json */
/** @typedef {{url: string}} Place A server, or a proxy before one. */

export { sleep };
export const BLITZ = { seconds: 180, increment: 2 };
/** Generous, since only a failing test waits this long. */
const PATIENCE_MS = 40_000;

/**
 * Gives the first result of `attempt` that is truthy.
 * @template T
 * @param {() => T | Promise<T>} attempt
 */
export async function eventually(attempt, pauseMs = 50) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(pauseMs)) {
    const result = await attempt();
    if (result) return /** @type {NonNullable<T>} */ (result);
  }
  throw new Error(`it never happened: ${attempt}`);
}

/**
 * For a test that races a real clock. `attempt` gives false only if it has seen the machine stall, and is then run again.
 * @param {() => Promise<boolean>} attempt
 */
export async function withoutAStall(attempt) {
  for (let tries = 1; !(await attempt()); tries++) assert.ok(tries < 10, "the machine stalled every time");
}

export class Player {
  id = "";
  name = "";

  /**
   * @param {Place} place
   * @param {string} [token]
   */
  constructor(place, token) {
    this.place = place;
    this.token = token;
  }

  /**
   * @param {Place} place
   * @param {Json} [body]
   * @param {string} path Of a call that gives a token.
   */
  static async create(place, body = undefined, path = "/guests") {
    const { token, player } = await new Player(place).post(path, body);
    return Object.assign(new Player(place, token), { id: player.id, name: player.name });
  }

  /**
   * The same player, on another device or server.
   * @param {Place} place
   */
  at = (place) => Object.assign(new Player(place, this.token), { id: this.id, name: this.name });

  /**
   * @param {string} method
   * @param {string} path
   * @param {Json} [body] Text is sent as it is.
   * @param {Record<string, string>} headers
   * @returns {Promise<{status: number, headers: Headers, body: Json}>}
   */
  async call(method, path, body, headers = {}) {
    const response = await fetch(`${this.place.url}/api/v1${path}`, {
      method,
      headers: { ...this.authorization, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  /** @returns {Record<string, string>} */
  get authorization() {
    return this.token ? { Authorization: `Bearer ${this.token}` } : {};
  }

  /** @param {string} path */
  get = async (path) => successOf(await this.call("GET", path));

  /** @type {(path: string, body?: Json) => Promise<Json>} */
  post = async (path, body) => successOf(await this.call("POST", path, body));

  /**
   * Gives the status and the code, as in "409 stale_ply".
   * @type {(path: string, body?: Json) => Promise<string>}
   */
  tryPost = async (path, body) => summaryOf(await this.call("POST", path, body));

  /** @param {string} path */
  tryGet = async (path) => summaryOf(await this.call("GET", path));

  /**
   * A socket that has been welcomed.
   * @param {string} [game] To watch.
   */
  async connect(game) {
    const socket = await Socket.open(this.place);
    socket.send({ type: "hello", token: this.token, protocol: 1 });
    socket.welcome = await socket.next("welcome");
    if (game) await socket.watch(game);
    return socket;
  }
}

/** @param {{status: number, body: Json}} reply */
function successOf({ status, body }) {
  assert.equal(status, 200, JSON.stringify(body));
  return body;
}

/** @param {{status: number, body: Json}} reply */
export function summaryOf({ status, body }) {
  if (status === 200) return "200";
  assert.ok(body.error.message);
  return `${status} ${body.error.code}`;
}

export class Socket {
  /** @type {Json[]} Every message so far. */
  heard = [];
  /** @type {Json[]} */
  #unread = [];
  #requests = 0;
  /** @type {Json} */
  welcome;
  /** @type {Json} The game that it watches, as its messages add up. */
  game;
  isClosed = false;

  /**
   * @param {Place} place
   * @param {WebSocket.ClientOptions} [options]
   */
  static async open(place, options) {
    const socket = new Socket(new WebSocket(`${place.url.replace("http", "ws")}/api/v1/socket`, options));
    await once(socket.wire, "open");
    return socket;
  }

  /** @param {WebSocket} wire */
  constructor(wire) {
    this.wire = wire;
    wire.on("message", (text) => this.#hear(JSON.parse(String(text))));
    // A cut connection is an error and then a close.
    wire.on("error", () => {}).on("close", () => (this.isClosed = true));
    atTheEnd(() => wire.terminate());
  }

  /** @param {Json} news */
  #hear(news) {
    this.heard.push(news);
    this.#unread.push(news);
    if (news.type === "game") this.game = news;
    if (news.type === "update") {
      assert.equal(news.seq, this.game.seq + 1, "each update follows the one before");
      const { id, side, white, black, given_back, actions } = this.game;
      this.game = { id, side, white, black, given_back, ...news, actions: [...actions, ...news.actions] };
    }
  }

  /** @param {Json} request */
  send = (request) => this.wire.send(JSON.stringify(request));

  /**
   * Takes the first unread message of a type, or that passes a test.
   * @param {string | ((news: Json) => boolean)} wanted
   * @returns {Promise<Json>}
   */
  async next(wanted) {
    const passes = typeof wanted === "string" ? (/** @type {Json} */ news) => news.type === wanted : wanted;
    const take = () => this.#unread.some(passes) && this.#unread.splice(this.#unread.findIndex(passes), 1)[0];
    return eventually(take, 2).catch(() => assert.fail(`no ${wanted} in ${JSON.stringify(this.heard.slice(-5))}`));
  }

  /**
   * Gives the `ok` or the `refused`.
   * @param {Json} request
   */
  answerTo(request) {
    const id = ++this.#requests;
    this.send({ ...request, id });
    return this.next((news) => news.id === id);
  }

  /**
   * Gives "ok", or the refusal's code.
   * @param {Json} request
   * @returns {Promise<string>}
   */
  ask = async (request) => (await this.answerTo(request)).error?.code ?? "ok";

  /** @param {string} game */
  watch = async (game) => assert.equal(await this.ask({ type: "watch", game }), "ok");

  /** @param {string} action */
  act = (action) => this.ask({ type: "act", game: this.game.id, ply: this.game.ply, action });

  /**
   * Gives the watched game once it passes the test.
   * @param {(game: Json) => unknown} passes
   */
  until = (passes) => eventually(() => passes(this.game) && this.game, 2);

  close = () => this.wire.terminate();
}

/** Two players at one game, who play over HTTP. */
export class Game {
  /**
   * @param {string} id
   * @param {Player} white
   * @param {Player} black
   */
  constructor(id, white, black) {
    this.id = id;
    this.path = `/games/${id}`;
    this.white = white;
    this.black = black;
  }

  /** @type {(place: Place, terms?: Json) => Promise<Game>} */
  static create = async (place, terms) => Game.between(await Player.create(place), await Player.create(place), terms);

  /** @type {(white: Player, black: Player, terms?: Json) => Promise<Game>} */
  static async between(white, black, terms) {
    const { code } = await white.post("/challenges", { rules: "classic", side: "white", ...terms });
    return new Game((await black.post(`/challenges/${code}/accept`)).game, white, black);
  }

  /**
   * Plays each action for whoever is to move, and gives the game after the last.
   * @param {...(string | ((legal: string[]) => string))} actions
   */
  async play(...actions) {
    let game;
    for (const action of actions) {
      const mover = (await this.white.get(this.path)).legal.length > 0 ? this.white : this.black;
      const { ply, legal } = await mover.get(this.path);
      game = await mover.post(`${this.path}/actions`, { ply, action: typeof action === "string" ? action : action(legal) });
    }
    return game;
  }

  /** Each side acts once, which starts the clocks of Classic. */
  open = () => this.play("a1a2", "e5e4");

  /** @param {number} seed */
  async playOut(seed) {
    const choose = (/** @type {string[]} */ legal) => legal[(seed = (seed * 48271) % 2147483647) % legal.length];
    for (;;) {
      const game = await this.play(choose);
      if (game.outcome) return game;
    }
  }
}
