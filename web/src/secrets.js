// Keeps what one player has seen and heard from the next, when two share a device under fog.

/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {HTMLElement} canvas
 * @param {HTMLElement} log What has been said to a screen reader, which can read back through it.
 */
export function connectSecrets(game, canvas, log) {
  let isSecret = false;
  // A tab switcher shows a picture of the hidden page.
  const veil = () => canvas.classList.toggle("veiled", isSecret && document.hidden);
  document.addEventListener("visibilitychange", veil);
  game.handle({
    secret({ secret }) {
      isSecret = secret;
      veil();
      if (!secret) log.replaceChildren();
    },
  });
}
