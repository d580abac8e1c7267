// Fingers, pens, the mouse and its wheel.

/** @import { Game } from "./game.js" */

/** By `WheelEvent.deltaMode`: pixels, lines, pages. */
const LINES_PER_WHEEL_UNIT = [1 / 33, 1, 20];

/**
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function connectPointer(game, canvas) {
  /** @type {Set<number>} */
  const pressed = new Set();

  /** @param {MouseEvent} event */
  const place = (event) => ({ x: event.clientX * devicePixelRatio, y: event.clientY * devicePixelRatio });

  /**
   * @param {PointerEvent} event
   * @param {"down" | "move" | "up" | "cancel"} phase
   */
  function report(event, phase) {
    // Safari's ids can be negative.
    const finger = event.pointerType === "mouse" ? null : event.pointerId >>> 0;
    game.send({ type: "pointer", finger, phase, ...place(event) });
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed.add(event.pointerId);
    canvas.setPointerCapture(event.pointerId);
    report(event, "down");
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" || pressed.has(event.pointerId)) report(event, "move");
  });
  canvas.addEventListener("pointerup", (event) => {
    if (!pressed.delete(event.pointerId)) return;
    const isInside = document.elementFromPoint(event.clientX, event.clientY) === canvas;
    report(event, isInside ? "up" : "cancel");
    game.frameNow();
  });
  canvas.addEventListener("pointercancel", (event) => {
    if (pressed.delete(event.pointerId)) report(event, "cancel");
  });
  canvas.addEventListener("wheel", (event) => {
    // With Control held the wheel zooms the page, which the game follows as a change of density.
    if (event.ctrlKey) return;
    game.send({ type: "wheel", lines: event.deltaY * LINES_PER_WHEEL_UNIT[event.deltaMode], ...place(event) });
  }, { passive: true });

  // These would zoom on iOS, open a menu on a long press, or take the focus from the keyboard's field.
  for (const type of ["touchend", "gesturestart", "contextmenu", "mousedown"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  // In a frame of another page, a press must still bring the keys here.
  canvas.addEventListener("mousedown", () => window.focus());
}
