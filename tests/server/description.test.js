// schemathesis tries the server against its own OpenAPI description.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { promisify } from "node:util";
import { Player } from "./client.js";
import { Server, scratchFolder } from "./processes.js";
import { PushService } from "./push-service.js";
import { setScene } from "./scene.js";

const CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance";
/** They would end the token for all that follows. */
const LEAVING = "/me/(sign-out|delete)";

test("schemathesis finds no server error, and no reply that departs from the description", async () => {
  const server = await Server.create({ "push-services": (await PushService.create()).url });
  const { owner, things } = await setScene(server);
  // Real ids take it past the first refusal. routes.test.js tries bad ones.
  const config = Object.entries(things).map(([thing, id]) => {
    const [start, blank] = thing.split(/[{}]/);
    return `[[operations]]\ninclude-path-regex = "^/api/v1${start}"\nparameters = { "path.${blank}" = "${id}" }\n`;
  });
  /** @type {(player: Player, ...options: string[]) => Promise<void>} */
  const run = async (player, ...options) => {
    const cwd = scratchFolder();
    writeFileSync(`${cwd}/schemathesis.toml`, config.join(""));
    options.push("--header", `Authorization: Bearer ${player.token}`, "--checks", CHECKS, "--phases", "coverage,fuzzing");
    options.push("--max-examples", process.env.WACHESAW_FUZZ_EXAMPLES ?? "5", "--seed", "14", "--request-timeout", "60");
    options.push("--suppress-health-check", "all", "--generation-database", "none");
    const command = ["run", `${server.url}/api/v1/openapi.json`, ...options];
    await promisify(execFile)("schemathesis", command, { cwd }).catch((error) => assert.fail(error.stdout || error));
  };
  await run(owner, "--exclude-path-regex", LEAVING);
  await run(await Player.create(server), "--include-path-regex", LEAVING);
  assert.doesNotMatch(server.log, /panicked|ERROR/);
});
