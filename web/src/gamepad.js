// Gamepads. src/platform/gamepad.rs says what their buttons mean, and when they repeat.

/** @import { Game } from "./game.js" */

/** Browsers have no event for a button, so a connected pad must be looked at. */
const POLL_MILLISECONDS = 20;

/** A page that is framed or insecure may be refused the list. */
function connectedPads() {
  try {
    // In any other mapping the numbers of the buttons mean nothing.
    return navigator.getGamepads().flatMap((pad) => (pad?.connected && pad.mapping === "standard" ? [pad] : []));
  } catch {
    return [];
  }
}

/** @param {Gamepad} pad */
function reading({ buttons, axes: [right = 0, down = 0] }) {
  return { buttons: buttons.slice(0, 16).reduce((bits, { pressed }, index) => bits | (Number(pressed) << index), 0), stick: [right, down] };
}

/** @param {Game} game */
export function connectGamepads(game) {
  let timer = 0;
  function poll() {
    clearTimeout(timer);
    const pads = document.hidden ? [] : connectedPads();
    game.offer({ type: "gamepads", pads: pads.map(reading), seconds: performance.now() / 1000 });
    if (pads.length > 0) timer = window.setTimeout(poll, POLL_MILLISECONDS);
  }
  window.addEventListener("gamepadconnected", poll);
  document.addEventListener("visibilitychange", poll);
  poll();
}
