// The harness must leave nothing running, or the test run would never end.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";

import { TEST_LIMIT, waitFor } from "../player.js";
import { Computer } from "./harness.js";

test("shutting down stops a program that is busy writing, and removes the folder", TEST_LIMIT, async () => {
  const computer = new Computer();
  const { printed } = await computer.run("sh", ["-c", 'echo $$; while :; do : >"$((n += 1))"; done']);
  const id = await waitFor(() => Number(printed()), () => "the program to start");
  await computer.shutDown();
  assert.throws(() => process.kill(id, 0), { code: "ESRCH" });
  assert.equal(existsSync(computer.folder), false);
});

test("a program's child that outlives it does not hold up shutting down", TEST_LIMIT, async () => {
  const computer = new Computer();
  const { printed } = await computer.run("sh", ["-c", "sleep 3600 & echo $!; wait"]);
  const child = await waitFor(() => Number(printed()), () => "the program to start");
  await computer.shutDown();
  assert.ok(process.kill(child));
});

test("a program that is not installed is an error, and does not hold up shutting down", TEST_LIMIT, async () => {
  const computer = new Computer();
  await assert.rejects(computer.run("no-such-program", []), /no-such-program ENOENT/);
  await computer.shutDown();
});
