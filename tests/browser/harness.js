// Serves web/dist under a sub-path and opens it in Chromium as a phone. Run web/build.sh first, or name
// another built site in WACHESAW_DIST.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { Player, TEST_LIMIT } from "../player.js";

/** @import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core" */

export const DIST = path.resolve(process.env.WACHESAW_DIST ?? fileURLToPath(new URL("../../web/dist", import.meta.url)));
/** Density 2 rather than 3 keeps software rendering quick. */
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** With a quarter of the pixels for the software renderer to paint. */
export const COARSE_PHONE = { ...PHONE, deviceScaleFactor: 1 };

const SUB_PATH = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

/** The site. A test may point `folder` at a changed copy, or stop the server. */
export async function serve() {
  assert.ok(existsSync(DIST), "There is no web/dist. Run web/build.sh first.");
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    if (site.dropsHtml && pathname.endsWith(".html")) return void response.writeHead(308, { Location: pathname.replace(/\.html$/, "") }).end();
    const name = pathname.slice(SUB_PATH.length) || "index";
    const file = path.join(site.folder, path.extname(name) ? name : `${name}.html`);
    const contents = pathname.startsWith(SUB_PATH) && (await readFile(file).catch(() => undefined));
    // Like some hosts, it compresses nothing and does not know WebAssembly's type.
    response.writeHead(contents ? 200 : 404, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" });
    response.end(contents || undefined);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder: DIST,
    /** Some hosts redirect page.html to page. */
    dropsHtml: false,
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

/** With no graphics card, this spares a quarter of a test's work. The benchmarks go without it, as players do. */
export const PLAIN_COMPOSITING = "--disable-gpu-compositing";

/**
 * Starts the Chromium that the variable CHROMIUM names, or the one on PATH.
 * @param {string[]} flags
 */
export function launch(...flags) {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = (process.env.PATH ?? "").split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Chromium is not installed. To get it: apt install chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags] });
}

/** One tab with the game in it. It presses by touch where the device has it, and otherwise by mouse. */
export class Tab extends Player {
  /** @param {Page} page */
  constructor(page) {
    /** @type {(x: number, y: number) => Promise<[number, number, boolean]>} */
    const onPage = (...place) =>
      page.evaluate(([x, y]) => [x / devicePixelRatio, y / devicePixelRatio, navigator.maxTouchPoints > 0], place);
    super({
      // While the page reloads there is no frame to read.
      frame: () => page.evaluate(() => globalThis.wachesawProbe).catch(() => undefined),
      async press(x, y) {
        const [left, top, hasTouch] = await onPage(x, y);
        await (hasTouch ? page.touchscreen.tap(left, top) : page.mouse.click(left, top));
      },
      async scrollDown(x, y) {
        const [left, top] = await onPage(x, y);
        await page.dispatchEvent("canvas", "wheel", { clientX: left, clientY: top, deltaY: 100 });
      },
    });
    this.page = page;
  }

  /**
   * @param {BrowserContext} context
   * @param {string} url
   * @param {string} ending More of the address, such as "#code" or "&watch=file".
   */
  static async open(context, url, ending = "") {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(`${url}?probe${ending}`);
    await tab.until("a first frame", (frame) => frame);
    return tab;
  }

  /** Waits until the service worker has the whole site. */
  awaitWorker() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }

  /** @param {Visit["site"]} site */
  async goOffline(site) {
    await this.awaitWorker();
    site.stop();
    await this.page.context().setOffline(true);
  }

  async reload() {
    await this.page.reload();
    await this.until("a first frame", (frame) => frame);
  }
}

/**
 * @typedef {object} Visit
 * @property {(ending?: string) => Promise<Tab>} open Opens the game in a new tab, and waits for its first frame.
 * @property {BrowserContext} context
 * @property {() => Promise<BrowserContext>} newProfile Another person's browser, with storage of its own.
 * @property {Awaited<ReturnType<typeof serve>>} site
 * @property {string[]} problems What the pages have thrown or logged as errors. A test that expects some empties it.
 */

/** @type {Promise<Browser> | undefined} */
let sharedBrowser;

/**
 * Declares a test with its own server and empty storage. It fails if a page reports any problem.
 * @param {string} name
 * @param {(visit: Visit) => Promise<void>} body
 * @param {BrowserContextOptions} device
 */
export function browserTest(name, body, device = COARSE_PHONE) {
  if (!sharedBrowser) {
    sharedBrowser = launch(PLAIN_COMPOSITING);
    after(async () => (await sharedBrowser)?.close());
  }
  const browser = sharedBrowser;
  test(name, TEST_LIMIT, async (t) => {
    const site = await serve();
    t.after(site.stop);
    /** @type {string[]} */
    const problems = [];
    async function newProfile() {
      const profile = await (await browser).newContext(device);
      t.after(() => profile.close());
      profile.on("weberror", (error) => problems.push(String(error.error())));
      profile.on("dialog", (dialog) => (problems.push(dialog.message()), dialog.dismiss()));
      profile.on("console", (message) => {
        if (message.type() === "error" || /WebGL: INVALID|GL_INVALID/.test(message.text())) problems.push(message.text());
      });
      return profile;
    }
    const context = await newProfile();
    await body({ open: (ending) => Tab.open(context, site.url, ending), context, newProfile, site, problems });
    assert.deepEqual(problems, []);
  });
}
