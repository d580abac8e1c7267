// Leaving and returning to the page, and the browser's Back.

/** @import { Game } from "./game.js" */

const IN_GAME = "wachesaw";

/**
 * @param {Game} game
 * @param {(paused: boolean) => void} pauseSound
 */
export function connectNavigation(game, pauseSound) {
  function pause() {
    pauseSound(true);
    game.send({ type: "paused" });
    // A hidden page gets no more animation frames, and may be closed without further notice.
    game.frameNow();
  }
  function resume() {
    pauseSound(false);
    game.send({ type: "resumed" });
  }
  window.addEventListener("blur", pause);
  window.addEventListener("focus", resume);
  window.addEventListener("pointerdown", resume, { capture: true });
  document.addEventListener("visibilitychange", () => (document.hidden ? pause() : resume()));

  // One extra history entry turns Back into a step through the game's screens. On the first screen
  // the game asks to leave, and Back goes on to do what it always does.
  function catchBack() {
    if (history.state !== IN_GAME) history.pushState(IN_GAME, "");
  }
  let isLeaving = false;
  game.handle({
    leave() {
      isLeaving = true;
    },
  });
  // The game's focus goes round and round, so Escape on the first screen lets the next Tab out of the page.
  window.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && isLeaving) event.stopPropagation();
    if (event.key !== "Shift") isLeaving = false;
  }, { capture: true });
  window.addEventListener("pointerup", catchBack);
  window.addEventListener("popstate", () => {
    // Following a link to this same page comes here too.
    if (history.state === IN_GAME || location.hash) return;
    isLeaving = false;
    game.send({ type: "back" });
    game.frameNow();
    if (isLeaving) history.back();
    else catchBack();
  });
}
