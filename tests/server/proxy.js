// A bad network between a client and a server, on loopback: it delays, drops and cuts.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { atTheEnd } from "./processes.js";

export class Proxy {
  url = "";
  /** In each direction. */
  delayMs = 0;
  /** What is dropped vanishes, and the connection stays open. */
  drops = { toServer: false, toClient: false };
  /** @type {import("node:net").Socket[]} */
  #ends = [];

  /** @param {{url: string}} server */
  static async before(server) {
    const proxy = new Proxy();
    const listener = createServer({ noDelay: true }, (client) => {
      const upstream = connect({ host: "127.0.0.1", port: Number(new URL(server.url).port), noDelay: true });
      proxy.#carry(client, upstream, "toServer");
      proxy.#carry(upstream, client, "toClient");
    });
    await once(listener.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (listener.address()).port}`;
    atTheEnd(() => {
      proxy.cut();
      listener.close();
    });
    return proxy;
  }

  /**
   * @param {import("node:net").Socket} from
   * @param {import("node:net").Socket} to
   * @param {"toServer" | "toClient"} direction
   */
  #carry(from, to, direction) {
    const pass = (/** @type {() => unknown} */ deliver) => this.drops[direction] || setTimeout(deliver, this.delayMs);
    this.#ends.push(from);
    from.on("data", (bytes) => pass(() => to.write(bytes)));
    from.on("error", () => {}).on("close", () => pass(() => to.end()));
  }

  dropEverything() {
    this.drops = { toServer: true, toClient: true };
  }

  /** Ends every connection. New ones work. */
  cut() {
    for (const end of this.#ends.splice(0)) end.destroy();
    this.drops = { toServer: false, toClient: false };
  }
}
