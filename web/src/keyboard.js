// Keys, and a phone's soft keyboard. Tab and the browser's shortcuts are left to the browser.

/** @import { Game } from "./game.js" */

const GAME_KEYS = /^(Escape|Enter| |Backspace|Arrow(Left|Right|Up|Down)|Home|End)$/;
/** Soft keyboards report Backspace only when there is something to delete. */
const PADDING = " ".repeat(64);

/**
 * @param {Game} game
 * @param {HTMLInputElement} field Unseen; it has the focus while the game wants text.
 */
export function connectKeyboard(game, field) {
  window.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isOnErrorPage = event.target !== field && event.target !== document.body;
    if (isShortcut || isOnErrorPage || event.isComposing) return;
    const isText = [...event.key].length === 1;
    if (isText && event.target === field) return;
    if (!isText && !GAME_KEYS.test(event.key)) return;
    event.preventDefault();
    game.send({ type: "key", name: event.key });
    if (isText) game.send({ type: "typed", text: event.key });
    game.frameNow();
  });

  /** @type {string[]} */
  let reported = [];
  function refill() {
    field.value = PADDING;
    reported = [...PADDING];
  }

  // Soft keyboards rewrite whole words as they go, so the game is told the difference.
  field.addEventListener("input", (event) => {
    const current = [...field.value];
    let common = 0;
    while (common < reported.length && reported[common] === current[common]) common += 1;
    reported.slice(common).forEach(() => game.send({ type: "key", name: "Backspace" }));
    game.send({ type: "typed", text: current.slice(common).join("") });
    reported = current;
    if (current.length === 0 && !(/** @type {InputEvent} */ (event).isComposing)) refill();
  });

  game.handle({
    keyboard({ shown }) {
      if (!shown) return field.blur();
      refill();
      field.focus({ preventScroll: true });
    },
  });
}
