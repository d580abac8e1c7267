// What the page's address can open: a shared link, or a file to watch while its author edits it.

/** @import { Game } from "./game.js" */

const SHARED_PREFIX = "#wz";
const ONLINE_PREFIX = /^#wz[co](?!1\.game\.)/;
const WATCH_MILLISECONDS = 300;

/** @param {Game} game */
export function openLinks(game) {
  function openShared() {
    if (!location.hash.startsWith(SHARED_PREFIX)) return;
    // An online link is to this page's server, whichever the player has chosen. A turn notice's is to the chosen one.
    const text = ONLINE_PREFIX.test(location.hash) ? location.href : location.hash.slice(1);
    game.send({ type: "file", name: "The shared link" }, new TextEncoder().encode(text));
    // Otherwise a reload would open it again, over what the player has moved on to.
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  openShared();
  window.addEventListener("hashchange", openShared);
  // A turn notice was tapped.
  navigator.serviceWorker?.addEventListener("message", ({ data }) => location.replace(new URL(data, location.href)));

  const query = new URLSearchParams(location.search);
  const watched = query.get("watch");
  if (watched) watch(game, watched, query.get("step") || null);
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {string | null} step
 */
async function watch(game, name, step) {
  /** @type {Uint8Array | undefined} */
  let known;
  for (;;) {
    try {
      const response = await fetch(name, { cache: "no-store", mode: "same-origin" });
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      const bytes = new Uint8Array(await response.arrayBuffer());
      if (bytes.length !== known?.length || known.some((byte, index) => byte !== bytes[index])) {
        game.send({ type: "fileChanged", name, step }, bytes);
      }
      known = bytes;
    } catch (error) {
      // Once it has been seen, the file is missing only while an editor replaces it.
      if (!known) return game.notify(`Could not watch ${name}: ${error}`);
    }
    await new Promise((wake) => setTimeout(wake, WATCH_MILLISECONDS));
  }
}
