// What the tests of safety, friends and clubs share.
import { execFile } from "node:child_process";
import { Player } from "./client.js";
import { Nats, Server, isOnPostgres, program } from "./processes.js";

/** @typedef {import("./client.js").Json} Json */

export const PASSWORD = "correct horse";

/** Two servers on PostgreSQL. SQLite has only one, which is then both. */
export async function twoServers() {
  if (!isOnPostgres) return Array(2).fill(await Server.create());
  const nats = (await new Nats().start()).url;
  const first = await Server.create({ nats });
  return [first, await Server.create({ nats, database: first.database })];
}

/** @type {(server: Server, name: string) => Promise<Player>} */
export async function account(server, name) {
  const player = await Player.create(server);
  await player.post("/me/account", { name, password: PASSWORD });
  return Object.assign(player, { name });
}

/** @type {(server: Server, count: number) => Promise<Player[]>} */
export const guests = (server, count) => Promise.all(Array.from({ length: count }, () => Player.create(server)));

/** @type {(one: Player, other: Player) => Promise<void>} */
export async function befriend(one, other) {
  await one.post(`/players/${other.id}/befriend`);
  await other.post(`/players/${one.id}/befriend`);
}

/** @type {(player: Player, path: string) => Promise<Json[]>} */
export async function allOf(player, path) {
  const items = [];
  for (let page = await player.get(path); ; page = await player.get(`${path}?before=${page.next}`)) {
    items.push(...page.items);
    if (!page.next) return items;
  }
}

/**
 * Runs an operator's command on the server's database, and gives what it printed, to either stream.
 * @type {(server: {database: string}, ...words: string[]) => Promise<string>}
 */
export const operate = (server, ...words) =>
  new Promise((done) => execFile(program, ["--database", server.database, ...words], (_, out, errors) => done(out + errors)));
