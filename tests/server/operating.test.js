// What whoever runs a server relies on: its options, its site and backups.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { Game, Player } from "./client.js";
import { Server, isOnPostgres, postgresOfThisFile, program, restored, scratchFolder } from "./processes.js";

/** @param {string[]} options */
function failureWith(...options) {
  const { status, stderr } = spawnSync(program, ["--listen=127.0.0.1:0", ...options], { encoding: "utf8", timeout: 30_000 });
  assert.equal(status, 1, stderr);
  return stderr;
}

describe("operating", () => {
  test("a backup of a running server is restored, and holds no secret", async () => {
    const server = await Server.create();
    const game = await Game.create(server);
    const { recovery_code } = await game.white.post("/me/account", { name: "Otter", password: "a long password" });
    const [{ actions }, backup] = [await game.open(), join(scratchFolder(), "it's a backup")];
    execFileSync(program, ["backup", backup], { env: { ...process.env, WACHESAW_DATABASE: server.database } });
    assert.match(failureWith("backup", backup, `--database=${server.database}`), /exists already/);
    await game.play("a2a3");

    game.white.place = game.black.place = await Server.create({ database: await restored(backup) });
    assert.deepEqual((await game.white.get(game.path)).actions, actions);
    await game.play("a2a3");
    const stored = isOnPostgres ? (await postgresOfThisFile()).tool("pg_restore", "--file=-", backup) : readFileSync(backup, "latin1");
    assert.ok(stored.includes("Otter") && stored.includes("$argon2id$"));
    for (const secret of ["a long password", game.white.token, recovery_code, recovery_code.replaceAll("-", "")]) {
      assert.ok(!stored.includes(secret) && !server.log.includes(secret));
    }
  });

  test("it needs no set-up", async () => {
    const [server, home] = [new Server(), scratchFolder()];
    const env = { HOME: home, WACHESAW_LISTEN: "127.0.0.1:0" };
    [, server.url] = await server.run([program], /^Serving on (\S+)\n/, { env, cwd: home });
    await (await Game.create(server)).open();
    assert.match(await (await fetch(server.url)).text(), /This is a Wachesaw server/);
    assert.equal(await server.stop("SIGTERM"), 0);
    assert.ok(readdirSync(join(home, ".local/share/wachesaw")).includes("server.sqlite"));
  });

  test("a start that cannot work says why, and harms nothing", async () => {
    const folder = scratchFolder();
    const [taken, notes] = [join(folder, "a b?#%é.sqlite"), join(folder, "notes.txt")];
    await Server.create({ database: taken });
    assert.ok(readdirSync(folder).includes("a b?#%é.sqlite"));
    writeFileSync(notes, "These are my notes.\n".repeat(100));
    assert.match(failureWith(`--database=${taken}`), /another server is using it/);
    assert.match(failureWith(`--database=${notes}`), /notes.txt.*not a database/);
    assert.equal(readFileSync(notes, "utf8"), "These are my notes.\n".repeat(100));
    assert.match(failureWith("--database=mysql://x"), /takes a path or postgres/);
    assert.match(failureWith(`--database=${notes}`, "--nats=nats://127.0.0.1:1"), /share PostgreSQL/);
    assert.match(failureWith(`--site=${folder}`), /has no index.html/);
    assert.doesNotMatch(failureWith(`--database=postgres://me:hush@localhost/x?host=${folder}`), /hush/);
  });

  test("it serves the site compressed, and nothing outside it", async () => {
    const [site, outside] = [scratchFolder(), scratchFolder()];
    const page = "<p>Wachesaw</p>".repeat(100);
    writeFileSync(join(site, "index.html"), page);
    writeFileSync(join(site, "index.html.br"), brotliCompressSync(page));
    writeFileSync(join(site, "game.wasm"), page);
    writeFileSync(join(outside, "secret"), "");
    const { url } = await Server.create({ site });
    for (const [path, type, encoding] of [["/", "text/html", "br"], ["/game.wasm", "application/wasm", "gzip"]]) {
      const response = await fetch(url + path, { headers: { "Accept-Encoding": "gzip, br" } });
      const { "content-type": sentType, "content-encoding": sentEncoding } = Object.fromEntries(response.headers);
      assert.deepEqual([sentType, sentEncoding, await response.text()], [type, encoding, page]);
    }
    assert.equal((await fetch(`${url}/${encodeURIComponent(`../${outside.split("/").at(-1)}/secret`)}`)).status, 404);
  });

  test("any page may call it, and the metrics count who is there", async () => {
    const server = await Server.create();
    const headers = { Origin: "https://example.org", "Access-Control-Request-Method": "POST" };
    const preflight = await fetch(`${server.url}/api/v1/guests`, { method: "OPTIONS", headers });
    assert.equal(preflight.headers.get("Access-Control-Allow-Origin"), "*");
    assert.match(preflight.headers.get("Access-Control-Allow-Headers") ?? "", /authorization.*wachesaw-protocol/);
    const game = await Game.create(server, { rules: "siege" });
    await Promise.all([game.white.connect(), game.white.connect(), new Player(server).connect()]);
    const names = ["players_online", "sockets", 'games_started_total{mode="siege"}'];
    assert.deepEqual(await Promise.all(names.map((name) => server.metric(name))), [1, 3, 1]);
    assert.equal((await fetch(`${server.url}/health`)).status, 200);
  });
});
