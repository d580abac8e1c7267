// Subscribes this browser to the server's Web Push. The service worker shows what comes.

/** @import { Game } from "./game.js" */
/** @typedef {{api: string, token: string, wish: "ask" | "keep" | "stop"}} TurnNotices */

/**
 * @param {TurnNotices} notices
 * @param {string} path
 * @param {object} [body]
 */
async function call({ api, token }, path, body) {
  const [method, headers] = [body ? "POST" : "GET", { authorization: `Bearer ${token}` }];
  const reply = await fetch(api + path, { method, headers, body: JSON.stringify(body), cache: "no-store", credentials: "omit", redirect: "error" });
  if (!reply.ok) throw new Error(String(reply.status), { cause: reply.status });
  return reply.json();
}

const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;

/** @param {TurnNotices} notices */
async function subscribe(notices) {
  const { key } = await call(notices, "/push-key");
  const applicationServerKey = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const manager = await pushManager();
  const earlier = await manager.getSubscription();
  // A browser keeps one subscription for a site, and it is good for one server's key.
  if (earlier && String(new Uint8Array(earlier.options.applicationServerKey ?? new ArrayBuffer(0))) !== String(applicationServerKey)) {
    await earlier.unsubscribe();
  }
  await call(notices, "/me/push", await manager.subscribe({ userVisibleOnly: true, applicationServerKey }));
}

/**
 * Either half is enough, so neither need succeed.
 * @param {TurnNotices} notices
 */
function unsubscribe(notices) {
  const inTheBrowser = pushManager().then(async (manager) => (await manager.getSubscription())?.unsubscribe());
  return Promise.allSettled([inTheBrowser, call(notices, "/me/push/stop", {})]);
}

/** @param {Game} game */
export function connectTurnNotices(game) {
  const isPossible = ["PushManager", "Notification"].every((name) => name in window) && "serviceWorker" in navigator;
  const answer = (/** @type {string} */ permit) => game.send({ type: "turnNotices", permit });
  /** @type {Promise<unknown>} Wishes are met in order. */
  let latest = Promise.resolve();

  game.handle({
    /** @param {TurnNotices} notices */
    turnNotices(notices) {
      // A browser puts the question only while it is handling the tap.
      const permission = isPossible && (notices.wish === "ask" ? Notification.requestPermission() : Notification.permission);
      latest = latest.then(async () => {
        if (notices.wish === "stop") return isPossible && unsubscribe(notices);
        if (!isPossible) return answer("unsupported");
        if ((await permission) !== "granted") return answer("forbidden");
        // The server refuses so a push service that it does not know.
        return answer(await subscribe(notices).then(() => "granted", ({ cause }) => (cause === 422 ? "unsupported" : "failed")));
      });
    },
  });
}
