// web/serve.sh, and the compressed copies that it sends.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { TEST_LIMIT } from "../player.js";
import { DIST } from "./harness.js";
import { serveCompressed } from "./servers.js";

test("web/serve.sh sends the game in brotli, in gzip or plain, as the browser asks", TEST_LIMIT, async (t) => {
  const { url, stop } = await serveCompressed(DIST);
  t.after(stop);
  const wasm = `${(await readdir(DIST)).find((name) => name.startsWith("app-"))}/wachesaw.wasm`;
  for (const [file, address, type] of [[wasm, wasm, "application/wasm"], ["index.html", "", "text/html"]]) {
    const plain = await readFile(path.join(DIST, file));
    for (const [accepted, sent] of [["gzip, br", "br"], ["gzip", "gzip"], ["identity", null]]) {
      const response = await fetch(url + address, { headers: { "Accept-Encoding": String(accepted) } });
      assert.equal(response.headers.get("Content-Encoding"), sent);
      assert.equal(response.headers.get("Content-Type")?.split(";")[0], type);
      assert.ok(plain.equals(Buffer.from(await response.arrayBuffer())), `${file} differs in ${sent}`);
    }
  }
});
