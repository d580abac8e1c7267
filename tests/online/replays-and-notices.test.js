// What follows a game, and what calls a player back to one.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { Tab } from "../browser/harness.js";
import { desktopTest } from "../desktop/harness.js";
import { waitFor } from "../player.js";
import { Game, Player as Caller } from "../server/client.js";
import { PushService, Subscriber } from "../server/push-service.js";
import { desktopAt, serveSite } from "./harness.js";

const SLOW = { rules: "classic", side: "white", clock: { days: 3 } };

desktopTest("a stranger goes from a replay's page into the game, and saves it as an animated picture", async (computer) => {
  const { server, newProfile, faults } = await serveSite(computer);
  const game = await Game.create(server);
  await game.play("d1d2", "b5b4", "d2c3", "a5b3", "c3b4", "e5e4", "b4b5");
  const tab = new Tab(await (await newProfile()).newPage());
  await tab.page.goto(`${server.url}/replay/${game.id}`);
  /** @type {string[]} */
  const posts = [];
  tab.page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  const link = await tab.page.getByRole("link", { name: "Review it in the game" }).getAttribute("href");
  await tab.page.goto(new URL(String(link).replace("#", "?probe#"), tab.page.url()).href);
  await tab.see("d1, White Keeper");
  await tab.tap("Options", "Animated picture");
  const [download] = await Promise.all([tab.page.waitForEvent("download", { timeout: 0 }), tab.tap("Save as a GIF")]);
  const picture = readFileSync(await download.path());
  mkdirSync("target/screenshots", { recursive: true });
  writeFileSync("target/screenshots/game.gif", picture);

  const shadesOnD1 = await tab.page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const shades = [];
    for (let frameIndex = 0; frameIndex < (decoder.tracks.selectedTrack?.frameCount ?? 0); frameIndex++) {
      const canvas = new OffscreenCanvas(540, 690).getContext("2d");
      canvas?.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
      shades.push(canvas?.getImageData(378, 577, 1, 1).data[2]);
    }
    return shades;
  }, [...picture]);
  assert.deepEqual(shadesOnD1.map((blue = 0) => blue > 230), [true, ...Array(7).fill(false)], "a white piece, and then none");
  assert.deepEqual([posts, faults], [[], []]);
});

desktopTest("a browser asks for turn notices, is pushed one, and opens its game", async (computer) => {
  const service = await PushService.create();
  const { server, proxy, newProfile, openTab, faults } = await serveSite(computer, { "push-services": service.url });
  const [subscriber, white, profile] = [new Subscriber(service), await Caller.create(server), await newProfile()];
  await profile.grantPermissions(["notifications"]);
  // The browser's own push service is far away, so the pretend one stands in for it.
  await profile.addInitScript((subscription) => Object.assign(PushManager.prototype, { subscribe: async () => subscription, getSubscription: async () => null }), subscriber.subscription);
  const { code } = await white.post("/challenges", SLOW);
  const tab = await openTab(`#wzc1.${code}`, profile);
  await tab.tap("Accept");
  await tab.see(/^Waiting for White/);
  await tab.tap("Back", "Play online");
  await Promise.all([tab.page.waitForResponse(/\/me\/push$/), tab.tap("Turn notices")]);
  await white.post(`/games/${(await white.get(`/challenges/${code}`)).game}/actions`, { ply: 0, action: "d1d2" });
  const { notice } = await subscriber.next();

  const tools = await profile.newCDPSession(tab.page);
  const registered = new Promise((found) => tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => registrations.forEach(found)));
  await tools.send("ServiceWorker.enable");
  await tools.send("ServiceWorker.deliverPushMessage", { origin: proxy.url, registrationId: (await registered).registrationId, data: JSON.stringify(notice) });
  const shown = () => tab.page.evaluate(async () => (await (await navigator.serviceWorker.ready).getNotifications())[0]?.body);
  assert.equal(await waitFor(shown, () => "a notification"), notice.body);
  // No test can tap the system's notification. Without a real tap the worker may not take the focus or prolong its event.
  await profile.serviceWorkers()[0].evaluate(`registration.getNotifications().then(([{ data }]) => openGame(data)).catch(() => {})`);
  await tab.see("d2, White Keeper");
  assert.deepEqual(faults, []);
});

desktopTest("the desktop game tells of a turn while another window is in front", async (computer) => {
  const { server, proxy } = await serveSite(computer);
  const told = path.join(computer.folder, "told");
  writeFileSync(path.join(computer.folder, "notify-send"), `#!/bin/sh\necho "$3" >>told\n`, { mode: 0o755 });
  const { desktop, window, fill } = await desktopAt(computer, proxy);
  computer.xdotool("windowfocus", "--sync", window);
  const white = await Caller.create(server);
  const { code } = await white.post("/challenges", SLOW);
  await desktop.tap("Enter a code");
  await fill("Code or link", code);
  await desktop.tap("Continue", "Accept");
  await desktop.see(/^Waiting for White/);
  await desktop.tap("Back", "Turn notices");
  const { frames } = await desktop.until("a frame", (frame) => frame);
  computer.xdotool("windowfocus", computer.xdotool("search", "--maxdepth", "0", "--name", ""));
  await desktop.until("the loss of the focus", (frame) => frame.frames > frames);
  await white.post(`/games/${(await white.get(`/challenges/${code}`)).game}/actions`, { ply: 0, action: "d1d2" });
  assert.equal(await waitFor(() => existsSync(told) && readFileSync(told, "utf8"), () => "notify-send"), `Your turn against ${white.name}\n`);
});
