// The service worker: installing, starting with no network, and updating.

import assert from "node:assert/strict";
import { cp, mkdir, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

import { waitFor } from "../player.js";
import { DIST, Tab, browserTest } from "./harness.js";

const FIRST_RELEASE = new URL("fixtures/site-3a69aad/", import.meta.url);

/** @param {Tab} tab */
const runningRelease = (tab) => tab.page.evaluate(() => document.scripts[1].src.match(/app-(\w+)/)?.[1]);

/**
 * Has the browser look for an update, and waits until it is in use or given up. The browser also looks by itself
 * after a reload, and so may have got there first.
 * @param {Tab} tab
 */
function update(tab) {
  return tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = /** @type {ServiceWorker} */ (registration.installing ?? registration.waiting ?? registration.active);
    while (worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });
}

/** A copy of the site as the release "next". */
async function nextRelease() {
  const folder = await mkdtemp(path.join(tmpdir(), "wachesaw-site-"));
  await cp(DIST, folder, { recursive: true });
  const app = /** @type {string} */ ((await readdir(folder)).find((name) => name.startsWith("app-")));
  await rename(path.join(folder, app), path.join(folder, "app-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => path.join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(app.slice("app-".length), "next"));
  }
  return folder;
}

/** The first release's own page and service worker. Of the files that they name, one starts the worker and the rest are empty. */
async function firstRelease() {
  const folder = await mkdtemp(path.join(tmpdir(), "wachesaw-site-"));
  await cp(FIRST_RELEASE, folder, { recursive: true });
  for (const [file] of (await readFile(path.join(folder, "service-worker.js"), "utf8")).matchAll(/(?<= )\.\/[\w./-]+/g)) {
    await mkdir(path.join(folder, path.dirname(file)), { recursive: true });
    await writeFile(path.join(folder, file), file.endsWith("/main.js") ? 'navigator.serviceWorker.register("service-worker.js");' : "");
  }
  return folder;
}

browserTest("after one visit the game starts with no network, and continues", async ({ open, site }) => {
  const tab = await open();
  await tab.startAgainst("Beginner");
  await tab.play("c1c2");
  await tab.awaitReply();
  const board = await tab.board();

  await tab.goOffline(site);
  await tab.reload();
  await tab.tap("Continue");
  assert.deepEqual(await tab.board(), board);
  assert.match(await tab.marchToTheEnd(), /win/);
});

browserTest("Chromium finds the game installable", async ({ open, context }) => {
  const tab = await open();
  await tab.awaitWorker();
  const session = await context.newCDPSession(tab.page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's browser profile is always a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

browserTest("an update replaces the cache whole or not at all, and never interrupts a game", async ({ open, site }) => {
  const tab = await open();
  await tab.awaitWorker();
  const first = await runningRelease(tab);
  const next = await nextRelease();
  const [wasm, aside] = ["app-next/wachesaw.wasm", "aside"].map((name) => path.join(next, name));

  await rename(wasm, aside);
  site.folder = next;
  assert.equal(await update(tab), "redundant");
  await tab.reload();
  assert.equal(await runningRelease(tab), first);

  await tab.tap("Two players", "Start");
  await tab.play("c1b2");
  await rename(aside, wasm);
  // An attempt that began while the file was missing may still have to fail.
  await waitFor(async () => (await update(tab)) === "activated", () => "the update");
  await tab.play("c5c4");
  assert.equal(await runningRelease(tab), first);
  assert.deepEqual(await tab.page.evaluate(() => caches.keys()), [`wachesaw ${site.url} next`]);

  await rm(next, { recursive: true });
  await tab.reload();
  assert.equal(await runningRelease(tab), "next");
  await tab.tap("Continue");
  await tab.see("c4, Black Chief");
});

browserTest("an installed first release updates, and then continues its game with no network", async ({ context, site }) => {
  const first = (site.folder = await firstRelease());
  const tab = new Tab(await context.newPage());
  await tab.page.goto(`${site.url}?probe`);
  await tab.awaitWorker();
  const saves = JSON.parse(await readFile(new URL("local-storage.json", FIRST_RELEASE), "utf8"));
  await tab.page.evaluate((stored) => void Object.assign(localStorage, stored), saves);
  await rm(first, { recursive: true });

  site.folder = DIST;
  assert.equal(await update(tab), "activated");
  await tab.goOffline(site);
  await tab.reload();
  assert.deepEqual(await tab.page.evaluate(() => caches.keys()), [`wachesaw ${site.url} ${await runningRelease(tab)}`]);
  await tab.tap("Continue");
  await tab.see("b2, White Chief");
  await tab.tap("Back", "Story");
  await tab.see(/Straight Ahead.*solved/);
});
