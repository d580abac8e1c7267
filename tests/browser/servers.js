// Local ports, and web/serve.sh on one of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";

import { waitFor } from "../player.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {string} folder */
export async function serveCompressed(folder) {
  const script = fileURLToPath(new URL("../../web/serve.sh", import.meta.url));
  const server = spawn(script, [String(await freePort()), "127.0.0.1", folder], { env: { ...process.env, NO_COLOR: "1" } });
  let printed = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (printed += text));
  const address = await waitFor(() => /http:\S+:\d+(?=\s)/.exec(printed)?.[0], () => `web/serve.sh, which printed: ${printed}`);
  return { url: `${address}/`, stop: () => void server.kill() };
}
