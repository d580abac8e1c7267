// Firefox and WebKit, each in a window on a pretend computer, driven through W3C WebDriver.

import assert from "node:assert/strict";

import { Player, waitFor } from "../player.js";
import { freePort } from "./servers.js";

/** @import { Computer } from "../desktop/harness.js" */

/**
 * @typedef {object} Engine
 * @property {string} driver The program, which takes --host and --port.
 * @property {(downloads: string, proxy: string) => {capabilities?: object, env?: NodeJS.ProcessEnv}} options
 */

/** @satisfies {Record<string, Engine>} */
export const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    options: (downloads, proxy) => ({
      capabilities: {
        "moz:firefoxOptions": { prefs: { "browser.download.folderList": 2, "browser.download.dir": downloads, "browser.download.alwaysOpenPanel": false } },
        proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] },
      },
    }),
  },
  WebKit: {
    driver: "WebKitWebDriver",
    options: (_, proxy) => ({
      env: {
        // Given WebDriver's `noProxy`, WebKitGTK 2.50 reads past the list's end, and one start in five crashes.
        http_proxy: `http://${proxy}`,
        https_proxy: `http://${proxy}`,
        no_proxy: "127.0.0.1",
        // Its WebAssembly interpreter crashes if a signal comes at the wrong moment, so it compiles all the code.
        JSC_useWasmIPInt: "0",
        JSC_useWasmLLInt: "0",
      },
    }),
  },
};

/**
 * @param {string} url
 * @param {string} method
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function request(url, method, body) {
  const response = await fetch(url, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${method} ${url}: ${value?.error}: ${value?.message}`);
  return value;
}

/** A browser's window with the game in it. It presses by mouse. */
export class BrowserWindow extends Player {
  /** @param {string} session Its address. */
  constructor(session) {
    super({
      frame: () => this.evaluate(() => globalThis.wachesawProbe),
      press: (x, y) => this.#act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }),
      scrollDown: (x, y) => this.#act("wheel", { type: "scroll", x: Math.round(x), y: Math.round(y), deltaX: 0, deltaY: 200 }),
    });
    this.session = session;
  }

  /**
   * @param {Computer} computer
   * @param {Engine} engine
   * @param {string} proxy Gets, and refuses, whatever the browser would send beyond this machine.
   */
  static async start(computer, { driver, options }, proxy) {
    const { folder } = computer;
    computer.export({ HOME: folder, XDG_RUNTIME_DIR: folder, TMPDIR: folder, NO_AT_BRIDGE: "1" });
    // Otherwise GTK starts a session bus that outlives the test.
    const bus = await computer.run("dbus-daemon", ["--session", "--nofork", "--print-address"]);
    computer.export({ DBUS_SESSION_BUS_ADDRESS: await waitFor(() => /^unix:.*(?=\n)/m.exec(bus.printed())?.[0], () => `a bus: ${bus.printed()}`) });

    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const { capabilities = {}, env } = options(folder, proxy);
    const { printed } = await computer.run(driver, ["--host=127.0.0.1", `--port=${port}`], env);
    await waitFor(() => request(`${url}/status`, "GET").catch(() => false), () => `${driver}, which printed: ${printed()}`);
    const { sessionId } = await request(`${url}/session`, "POST", { capabilities: { alwaysMatch: capabilities } });
    const session = `${url}/session/${sessionId}`;
    computer.atShutDown(() => request(session, "DELETE").catch(() => {}));
    await request(`${session}/window/rect`, "POST", { width: 520, height: 900 });
    return new BrowserWindow(session);
  }

  /**
   * An alert on the page fails this and every other command.
   * @template T
   * @param {() => T} script
   * @returns {Promise<Awaited<T>>}
   */
  evaluate(script) {
    return request(`${this.session}/execute/sync`, "POST", { script: `return (${script})()`, args: [] });
  }

  /** @param {string} url */
  async open(url) {
    await request(`${this.session}/url`, "POST", { url: `${url}?probe` });
    await this.see("Settings");
  }

  /** WebDriver's own refresh is a forced one in Firefox, which goes round the service worker. */
  async reload() {
    await request(`${this.session}/url`, "POST", { url: await request(`${this.session}/url`, "GET") });
    await this.see("Settings");
  }

  /** @param {string} file Answers the page's file chooser. */
  async choose(file) {
    const found = await request(`${this.session}/element`, "POST", { using: "css selector", value: "input[type=file]" });
    await request(`${this.session}/element/${Object.values(found)[0]}/value`, "POST", { text: file });
  }

  /**
   * @param {"pointer" | "wheel"} type
   * @param {object[]} actions
   */
  async #act(type, ...actions) {
    await request(`${this.session}/actions`, "POST", { actions: [{ type, id: type, actions }] });
    // WebKit would take the next turn of the wheel as relative to this one.
    await request(`${this.session}/actions`, "DELETE");
  }
}
