// Loads the game and connects it to the page.

import { connectClipboard } from "./clipboard.js";
import { connectDisplay, startGraphics } from "./display.js";
import { compile } from "./download.js";
import { connectFiles } from "./files.js";
import { Game } from "./game.js";
import { connectGamepads } from "./gamepad.js";
import { askToKeepSaves, habitat } from "./keeping.js";
import { connectKeyboard } from "./keyboard.js";
import { openLinks } from "./links.js";
import { connectNavigation } from "./navigation.js";
import { connectNetwork } from "./network.js";
import { connectPointer } from "./pointer.js";
import { connectScreenReader } from "./screen-reader.js";
import { connectSecrets } from "./secrets.js";
import { connectSound } from "./sound.js";
import * as storage from "./storage.js";
import { connectTurnNotices } from "./turn-notices.js";

const HAPTIC_MILLISECONDS = 8;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Publishes each frame for the end-to-end tests and the benchmark.
 * @param {Game} game
 */
function connectProbe(game) {
  /** @type {number[]} */
  const searchTimes = [];
  game.handle({
    probe(_, bytes) {
      /** @type {ProbedFrame} */
      const frame = JSON.parse(new TextDecoder().decode(bytes));
      if (frame.searchTime > 0) searchTimes.push(frame.searchTime);
      globalThis.wachesawProbe = { ...frame, searchTimes, memoryBytes: wasm_memory.buffer.byteLength };
    },
  });
}

async function start() {
  const lacks = (/** @type {string} */ what) => showFailure("", `The game needs ${what}, which this browser lacks or has turned off.`);
  if (typeof WebAssembly !== "object") return lacks("WebAssembly");
  const code = compile(/** @type {HTMLLinkElement} */ (element("wasm")), /** @type {HTMLProgressElement} */ (element("progress")));
  const saves = storage.load();
  const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
  if (!startGraphics(canvas)) return lacks("WebGL");
  const game = await Game.load(await code);
  await saves;
  connectDisplay(game, canvas, element("safe-area"));
  connectPointer(game, canvas);
  connectKeyboard(game, /** @type {HTMLInputElement} */ (element("keyboard")));
  connectClipboard(game);
  connectFiles(game);
  connectNavigation(game, connectSound(game));
  connectGamepads(game);
  connectNetwork(game);
  connectTurnNotices(game);
  connectScreenReader(game, element("mirror"), element("announcements"));
  connectSecrets(game, canvas, element("announcements"));
  connectProbe(game);
  game.handle({ haptic: () => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(HAPTIC_MILLISECONDS) });
  game.start({
    fullScreen: document.fullscreenEnabled === true,
    haptics: "vibrate" in navigator && navigator.maxTouchPoints > 0,
    habitat: habitat(),
    links: true,
    server: new URL(".", location.href).href,
    mirror: true,
    probe: new URLSearchParams(location.search).has("probe"),
  });
  openLinks(game);
  askToKeepSaves();
  element("cover").hidden = element("failure").hidden;
  // Without a service worker, as over plain HTTP, the game still runs while there is a network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start().catch((error) => showFailure(String(error)));
