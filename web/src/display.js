// The canvas: its size and density, what covers it, full screen, reduced motion, and the loss of its GL context.

/** @import { Game } from "./game.js" */

const RESTORE_PATIENCE_MILLISECONDS = 5000;

/**
 * Gives the canvas one pixel for each of the screen's, and returns its box.
 * @param {HTMLCanvasElement} canvas
 */
function fit(canvas) {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((length) => Math.round(length * devicePixelRatio));
  if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
  return box;
}

/**
 * Says whether there is WebGL. gl.js asks for the context later, and gets this one.
 * @param {HTMLCanvasElement} canvas
 */
export function startGraphics(canvas) {
  // Resizing a canvas that has a context means waiting for the graphics card.
  fit(canvas);
  return canvas.getContext("webgl", { alpha: false, antialias: false, depth: false }) !== null;
}

/**
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} safeArea
 */
export function connectDisplay(game, canvas, safeArea) {
  function measure() {
    const density = devicePixelRatio;
    const box = fit(canvas);
    const { width, height } = canvas;
    const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(safeArea);
    const [left, top, right, bottom] = [paddingLeft, paddingTop, paddingRight, paddingBottom].map(parseFloat);
    const keyboard = visualViewport?.scale === 1 ? box.height - visualViewport.height : 0;
    const insets = [left, top, right, Math.max(bottom, Math.floor(keyboard))].map((inset) => inset * density);
    game.send({ type: "viewport", width, height, density, insets });
    // Resizing a canvas clears it, which would show as a flash.
    game.frameNow();
  }

  function followDensity() {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
  }

  followDensity();
  // The safe area's content box changes with the window and with the notches alike.
  new ResizeObserver(measure).observe(safeArea);
  visualViewport?.addEventListener("resize", measure);
  recoverGraphics(game, canvas);
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const reportMotion = () => game.send({ type: "reducedMotion", reduced: lessMotion.matches });
  lessMotion.addEventListener("change", reportMotion);
  reportMotion();
  game.handle({
    toggleFullScreen() {
      const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
      change.catch(() => game.notify("The browser did not allow full screen."));
    },
  });
}

/**
 * Phones take the GL context from a page in the background, and usually give a new one on its return.
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
function recoverGraphics(game, canvas) {
  let timer = 0;
  function awaitRestoration() {
    clearTimeout(timer);
    if (game.canDraw || document.hidden) return;
    const summary = "The browser has taken the game's graphics away. Your progress is saved; reload to go on.";
    timer = window.setTimeout(() => showFailure("", summary), RESTORE_PATIENCE_MILLISECONDS);
  }
  document.addEventListener("visibilitychange", awaitRestoration);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    game.canDraw = false;
    awaitRestoration();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    clearTimeout(timer);
    init_webgl(1);
    game.canDraw = true;
    game.send({ type: "graphicsLost" });
  });
}
