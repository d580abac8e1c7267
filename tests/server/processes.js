// The real programs, each in a folder of its own and on loopback. They end with the test file that started them.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";

export const root = resolve(import.meta.dirname, "../..");
export const program = process.env.WACHESAW_SERVER_PROGRAM ?? join(root, "target/debug/wachesaw-server");
export const isOnPostgres = process.env.WACHESAW_TEST_DATABASE === "postgres";

/** @type {(() => unknown)[]} */
const cleanUps = [];
after(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/** @param {() => unknown} cleanUp */
export const atTheEnd = (cleanUp) => void cleanUps.push(cleanUp);

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "wachesaw-server-"));
  atTheEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

class Program {
  /** @type {import("node:child_process").ChildProcess | undefined} */
  child;
  /** All that it has printed. */
  log = "";

  /**
   * Starts it, and gives the match once it has printed `isReady`.
   * @param {string[]} command
   * @param {RegExp} isReady
   * @param {import("node:child_process").SpawnOptions} options
   * @returns {Promise<RegExpMatchArray>}
   */
  run([name, ...rest], isReady, options = {}) {
    const child = (this.child = spawn(name, rest, { ...options, stdio: ["ignore", "pipe", "pipe"] }));
    const earlier = this.log.length;
    atTheEnd(() => this.stop("SIGINT"));
    return new Promise((succeed, fail) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on("data", (text) => {
          const match = (this.log += text).slice(earlier).match(isReady);
          if (match) succeed(match);
        });
      }
      child.on("error", fail).on("close", (status) => fail(new Error(`${name} ended with ${status}: ${this.log}`)));
    });
  }

  /**
   * Gives its exit status.
   * @param {NodeJS.Signals} signal
   */
  async stop(signal = "SIGKILL") {
    const { child } = this;
    if (child?.pid && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "exit");
    }
    return child?.exitCode;
  }
}

export class Postgres extends Program {
  folder = "";
  /** Debian keeps these off the PATH. */
  tools = join("/usr/lib/postgresql", readdirSync("/usr/lib/postgresql").sort().at(-1) ?? "", "bin");
  /** It refuses to run as root. */
  user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  databases = 0;

  /** @param {string} folder It may hold the data of an earlier run. */
  static async create(folder = scratchFolder()) {
    const postgres = Object.assign(new Postgres(), { folder });
    const { tools, user } = postgres;
    if (existsSync(join(folder, "data"))) return postgres.start();
    mkdirSync(folder, { recursive: true });
    if (user) chownSync(folder, user.uid, user.gid);
    const options = ["--no-sync", "--auth=trust", "--username=tests", "--encoding=UTF8", "--no-locale", "data"];
    await promisify(execFile)(join(tools, "initdb"), options, { ...user, cwd: folder });
    return postgres.start();
  }

  async start() {
    const command = [join(this.tools, "postgres"), "-D", "data", "-h", "", "-k", this.folder, "-N", "300", "-F"];
    await this.run(command, /ready to accept connections/, { ...this.user, cwd: this.folder });
    return this;
  }

  /** As in a crash. */
  crash = () => this.stop("SIGQUIT");

  /** @param {string} name */
  urlOf = (name) => `postgres://tests@localhost/${name}?host=${this.folder}`;

  newDatabase() {
    const name = `test_${++this.databases}`;
    this.tool("psql", this.urlOf("postgres"), "--command", `CREATE DATABASE ${name}`);
    return this.urlOf(name);
  }

  /**
   * @param {string} name
   * @param {string[]} options
   */
  tool = (name, ...options) => execFileSync(join(this.tools, name), options, { encoding: "utf8" });
}

export class Nats extends Program {
  port = "-1";

  async start() {
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const command = ["nats-server", "--addr", "127.0.0.1", "--port", this.port];
    [, this.port] = await this.run(command, /client connections on 127\.0\.0\.1:(\d+)\n/, { env });
    return this;
  }

  get url() {
    return `nats://127.0.0.1:${this.port}`;
  }
}

/** @type {Promise<Postgres> | undefined} */
let sharedPostgres;
export const postgresOfThisFile = () => (sharedPostgres ??= Postgres.create());

/** Neither waits for the disk, since a busy one would look like an outage. */
export async function newDatabase() {
  return isOnPostgres ? (await postgresOfThisFile()).newDatabase() : join(scratchFolder("/dev/shm"), "server.sqlite");
}

/**
 * As docs/server.md says to.
 * @param {string} backup
 */
export async function restored(backup) {
  const database = await newDatabase();
  if (isOnPostgres) (await postgresOfThisFile()).tool("pg_restore", "--no-owner", "--dbname", database, backup);
  else copyFileSync(backup, database);
  return database;
}

export class Server extends Program {
  url = "";
  database = "";
  /** @type {Record<string, string>} */
  options = {};

  /** @param {Record<string, string>} options Without their dashes. */
  static async create(options = {}) {
    const server = new Server();
    server.database = options.database ?? (await newDatabase());
    server.options = { listen: "127.0.0.1:0", "rate-limits": "off", ...options, database: server.database };
    return server.start();
  }

  /** Each start has a new port. */
  async start() {
    const options = Object.entries(this.options).map(([name, value]) => `--${name}=${value}`);
    // With that signal ignored, a limit on the size of files looks like a full disk.
    const command = ["sh", "-c", `trap '' XFSZ; exec "$0" "$@"`, program, ...options];
    [, this.url] = await this.run(command, /^Serving on (\S+)\n/m, { cwd: tmpdir() });
    return this;
  }

  /** @param {string} name As Prometheus writes it, with any labels. */
  async metric(name) {
    const lines = (await (await fetch(`${this.url}/metrics`)).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`wachesaw_${name} `))?.split(" ")[1]);
  }
}
