// Steps through the game without leaving the page.

const STEP_MILLISECONDS = 900;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const board = /** @type {HTMLImageElement} */ (element("board"));
const moves = [...document.querySelectorAll("ol a")];
const plyOf = (/** @type {string} */ address) => Number(new URL(address).searchParams.get("ply"));
const pictureOf = (/** @type {number} */ ply) => board.src.replace(/\d+$/, String(ply));

let shown = plyOf(board.src);
let player = 0;

/** @param {number} ply */
function show(ply) {
  const within = (/** @type {number} */ wanted) => Math.max(0, Math.min(wanted, moves.length));
  shown = within(ply);
  board.src = pictureOf(shown);
  board.alt = `The board after ${shown} of ${moves.length} moves`;
  moves.forEach((move, index) => move.setAttribute("aria-current", index + 1 === shown ? "step" : "false"));
  element("previous").setAttribute("href", `?ply=${within(shown - 1)}`);
  element("next").setAttribute("href", `?ply=${within(shown + 1)}`);
  new Image().src = pictureOf(within(shown + 1));
  if (shown === moves.length) pause();
}

function pause() {
  clearInterval(player);
  player = 0;
  element("play").textContent = "Play";
}

function play() {
  // On a slow line it waits for each picture.
  player = window.setInterval(() => board.complete && show(shown + 1), STEP_MILLISECONDS);
  element("play").textContent = "Pause";
  show(shown === moves.length ? 0 : shown + 1);
}

element("play").hidden = false;
element("play").addEventListener("click", () => (player ? pause() : play()));
document.addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLAnchorElement) || !event.target.matches('[href^="?ply="]')) return;
  event.preventDefault();
  pause();
  show(plyOf(event.target.href));
});
document.addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step || altKey || metaKey) return;
  pause();
  show(shown + step);
});
