// A server on a database of a given size. The database is filled once, and kept for later runs.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Player } from "../../tests/server/client.js";
import { Postgres, Server, isOnPostgres, root } from "../../tests/server/processes.js";

/** It must be one that PostgreSQL's user can reach. */
const FOLDER = process.env.WACHESAW_BENCH_FOLDER ?? "/var/tmp/wachesaw-bench";
const FIXTURE = `${root}/tests/fixtures/server/database-v1`;
const DAY = 20_000;

mkdirSync(FOLDER, { recursive: true });
const postgres = isOnPostgres ? await Postgres.create(`${FOLDER}/postgres`) : undefined;

/** @type {(database: string, sql: string) => string} */
function execute(database, input) {
  const [name, ...options] = postgres
    ? [`${postgres.tools}/psql`, "--quiet", "--tuples-only", "--set=ON_ERROR_STOP=1", database]
    : ["sqlite3", "-bail", "-cmd", "PRAGMA synchronous = OFF", "-cmd", "PRAGMA cache_size = -1000000", database];
  return execFileSync(name, options, { input: `BEGIN; ${input}; COMMIT;`, encoding: "utf8" });
}

/** @param {number} players */
export async function worldOf(players) {
  const name = `players_${players}`;
  const database = postgres?.urlOf(name) ?? `${FOLDER}/${name}.sqlite`;
  const run = (/** @type {string} */ file) => {
    const values = { players, now: `CAST(${Date.now()} AS BIGINT)`, day: DAY };
    const sql = readFileSync(`${import.meta.dirname}/${file}`, "utf8");
    execute(database, sql.replaceAll(/:(players|now|day)\b/g, (_, /** @type {keyof values} */ key) => String(values[key])));
  };
  const start = () => Server.create({ database, "leaderboard-day": String(DAY) });
  const tokens = Array.from({ length: 100 }, (_, index) => `token-${index + 1}`);
  /** @type {(step: string, work: () => unknown) => Promise<void>} */
  const once = async (step, work) => {
    const mark = `${FOLDER}/${name}.${postgres ? "postgres" : "sqlite"}.${step}`;
    if (existsSync(mark)) return;
    const began = performance.now();
    await work();
    writeFileSync(mark, "");
    console.log(`${players} players, ${step}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
  };

  await once("fixture", () => {
    if (!postgres) return copyFileSync(`${FIXTURE}.sqlite`, database);
    postgres.tool("psql", postgres.urlOf("postgres"), "--command", `CREATE DATABASE ${name}`);
    postgres.tool("pg_restore", "--no-owner", "--dbname", database, `${FIXTURE}.pgdump`);
  });
  await once("games", () => {
    run("version-1.sql");
    const rows = tokens.map((token, index) => `('${createHash("sha256").update(token).digest("base64url")}', ${index + 1}, 0)`);
    execute(database, `INSERT INTO tokens VALUES ${rows.join()}`);
  });
  await once("migration", async () => (await start()).stop("SIGTERM"));
  await once("community", () => {
    run("community.sql");
    run("present.sql");
    // As autovacuum would have by then.
    postgres?.tool("psql", database, "--command", "VACUUM ANALYZE");
  });
  run("present.sql");
  const server = await start();
  return { players, viewers: tokens.map((token) => new Player(server, token)) };
}
