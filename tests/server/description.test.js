// schemathesis tries the server against its own OpenAPI description.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { Game, Player } from "./client.js";
import { Server, scratchFolder } from "./processes.js";

const CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance";
/** They would end the token for all that follows. */
const LEAVING = "/me/(sign-out|delete)";

test("schemathesis finds no server error, and no reply that departs from the description", async () => {
  const server = await Server.create();
  const game = await Game.create(server, { rules: "standard" });
  await game.play("e2e4", "e7e5");
  /** @type {(player: Player, config: string, ...options: string[]) => void} */
  const run = (player, config, ...options) => {
    const cwd = scratchFolder();
    writeFileSync(`${cwd}/schemathesis.toml`, config);
    options.push("--header", `Authorization: Bearer ${player.token}`, "--checks", CHECKS, "--phases", "coverage,fuzzing");
    options.push("--max-examples", process.env.WACHESAW_FUZZ_EXAMPLES ?? "5", "--seed", "14", "--request-timeout", "60");
    options.push("--suppress-health-check", "all", "--generation-database", "none");
    const command = ["run", `${server.url}/api/v1/openapi.json`, ...options];
    const { status, stdout, error } = spawnSync("schemathesis", command, { cwd, encoding: "utf8" });
    assert.equal(status, 0, error ?? stdout);
  };
  run(game.white, `[parameters]\nid = "${game.id}"`, "--include-path-regex", "/games/");
  run(game.white, "", "--exclude-path-regex", LEAVING);
  run(await Player.create(server), "", "--include-path-regex", LEAVING);
  assert.doesNotMatch(server.log, /panicked|ERROR/);
});
