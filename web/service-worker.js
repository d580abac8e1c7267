// Keeps one whole release for offline play. web/build.sh fills in the release and its files.
//
// A new release is used only once all of it has arrived. A running game has loaded everything that it
// needs and is never reloaded, so the player meets the update at their next start.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FILES = "{{files}}".split(" ");
// Other sites, and other copies of the game, may share this origin's caches.
const CACHE_PREFIX = `wachesaw ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}{{release}}`;

async function install() {
  const cache = await caches.open(CACHE);
  // Files in a release's own folder never change, so the browser's copy of them will do.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file.startsWith("./app-") ? "default" : "reload" })));
  await worker.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect privacy.html to privacy, and a page may not be opened from a response that was redirected.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  // The game's own calls to its server are the only requests that ask for nothing kept.
  if (event.request.method === "GET" && event.request.cache !== "no-store") event.respondWith(respond(event.request));
});

worker.addEventListener("push", (event) => {
  const { game, title, body } = event.data?.json() ?? {};
  // A game's next turn takes the place of its last, and is heard too.
  const look = { body, icon: "icon-192.png", tag: `turn ${game}`, renotify: true, data: `#wzo1.game.${game}` };
  event.waitUntil(worker.registration.showNotification(title, look));
});

/** @param {string} link What follows the game's address. */
async function openGame(link) {
  const { scope } = worker.registration;
  const isTheGame = (/** @type {WindowClient} */ { url }) => url.replace(/(index\.html)?([?#].*)?$/, "") === scope;
  const open = (await worker.clients.matchAll({ type: "window" })).find(isTheGame);
  if (!open) return worker.clients.openWindow(scope + link);
  open.postMessage(link);
  return open.focus();
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data));
});
