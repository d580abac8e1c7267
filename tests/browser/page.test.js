// The page around the game: drawing, sizes, failures and weight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DIST, PHONE, browserTest } from "./harness.js";
import { brotliSize } from "./weight.js";

const WASM = "**/*.wasm";
const NO_WORKER = { ...PHONE, serviceWorkers: /** @type {const} */ ("block") };

/**
 * Between two screenshots, in any channel of any pixel, out of 255.
 * @param {import("playwright-core").Page} page Decodes them.
 * @param {Buffer[]} screenshots
 */
function greatestDifference(page, ...screenshots) {
  return page.evaluate(async (files) => {
    const [first, second] = await Promise.all(files.map(async (file) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
      const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(image.width, image.height).getContext("2d"));
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, image.width, image.height).data;
    }));
    return first.reduce((greatest, value, index) => Math.max(greatest, Math.abs(value - second[index])), 0);
  }, screenshots.map((screenshot) => screenshot.toString("base64")));
}

browserTest("nothing is drawn while the game is idle", async ({ open }) => {
  const tab = await open();
  await tab.startAgainst("Beginner");
  await tab.play("d1d2");
  await tab.awaitReply();
  const { frames } = await tab.settle();
  await sleep(1500);
  assert.equal((await tab.settle()).frames, frames);
});

browserTest("after a lost GL context the same picture comes back, and play goes on", async ({ open }) => {
  const tab = await open();
  await tab.tap("Two players", "Start");
  await tab.play("c1b2");
  const { frames } = await tab.settle();
  const before = await tab.page.screenshot();

  await tab.page.evaluate(async () => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const control = canvas.getContext("webgl")?.getExtension("WEBGL_lose_context");
    const event = (/** @type {string} */ type) => new Promise((happened) => canvas.addEventListener(type, happened));
    await Promise.all([event("webglcontextlost"), control?.loseContext()]);
    await new Promise((later) => setTimeout(later, 200));
    await Promise.all([event("webglcontextrestored"), control?.restoreContext()]);
  });
  await tab.until("a new frame", (frame) => frame.frames > frames);
  // Glyphs land elsewhere in the new atlas, which can change a pixel's rounding.
  assert.ok((await greatestDifference(tab.page, before, await tab.page.screenshot())) <= 2);
  await tab.play("c5c4");
}, PHONE);

browserTest("turning a notched phone keeps the game clear of the notch", async ({ open, context }) => {
  const tab = await open();
  await tab.tap("Two players", "Start");
  await tab.play("c1b2");
  const board = await tab.board();

  const session = await context.newCDPSession(tab.page);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 59, right: 59, bottom: 21 } });
  const [left, right, bottom] = [59, 844 - 59, 390 - 21].map((edge) => edge * PHONE.deviceScaleFactor);
  const isClear = (/** @type {Region} */ { rect: [x, y, width, height] }) =>
    x >= left - 1 && x + width <= right + 1 && y + height <= bottom + 1;
  await tab.until("a layout inside the safe area", ({ regions }) => regions.every(isClear));
  assert.deepEqual(await tab.board(), board);
  await tab.play("c5c4");
}, PHONE);

browserTest(
  "progress shows while the game loads",
  async ({ context, site }) => {
    const page = await context.newPage();
    /** @type {Promise<import("playwright-core").Route>} */
    const held = new Promise((hold) => page.route(WASM, hold));
    await page.goto(site.url, { waitUntil: "commit" });
    await page.getByRole("progressbar").waitFor();
    await (await held).continue();
    await page.getByRole("progressbar").waitFor({ state: "hidden" });
    assert.equal(await page.getByRole("alert").isVisible(), false);
  },
  NO_WORKER,
);

for (const [what, pattern, status, cause] of /** @type {const} */ ([
  ["missing game file", WASM, 404, /the server answered 404/],
  ["damaged game file", WASM, 200, /file is damaged/],
  ["missing script", "**/main.js", 404, /A script did not load/],
])) {
  browserTest(
    `a ${what} gives an error page, whose Reload works`,
    async ({ context, site, problems }) => {
      const page = await context.newPage();
      await page.route(pattern, (route) => route.fulfill({ status, body: "nonsense" }));
      await page.goto(site.url);
      assert.match(await page.getByRole("alert").innerText(), cause);
      await page.unroute(pattern);
      problems.length = 0;
      await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).tap()]);
      await page.locator("#cover").waitFor({ state: "hidden" });
    },
    NO_WORKER,
  );
}

browserTest("a browser without WebGL is told so", async ({ context, site }) => {
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(site.url);
  assert.match(await page.getByRole("alert").innerText(), /needs WebGL/);
});

browserTest("a browser without depth textures starts with no alert", async ({ open, context }) => {
  await context.addInitScript(() => {
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (/** @type {string} */ name) {
      return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
    };
  });
  await (await open()).see("Settings");
});

test("the whole site is at most 1.25 MB under brotli", () => {
  const bytes = brotliSize(DIST);
  assert.ok(bytes <= 1_250_000, `It is ${bytes} bytes.`);
});
