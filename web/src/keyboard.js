// Keys, and a phone's soft keyboard. Keys that the game has no use for are left to the browser.

/** @import { Game } from "./game.js" */

// src/platform/keys.rs says what these mean.
const GAME_KEYS = /^(Escape|Enter|Backspace|Delete|Arrow(Left|Right|Up|Down)|Home|End)$/;
/** With Control, Alt or Command, these change the browser's tab or the window. */
const FOCUS_KEYS = /^(Tab|PageUp|PageDown)$/;
const SHORTCUT_LETTERS = /^[acxzys]$/i;
/** Soft keyboards report Backspace only when there is something to delete. */
const PADDING = " ".repeat(64);

/**
 * @param {Game} game
 * @param {HTMLInputElement} field Unseen; it has the focus while the game wants text.
 */
export function connectKeyboard(game, field) {
  window.addEventListener("keydown", (event) => {
    const { key: name, shiftKey: shift, ctrlKey: control, altKey: alt, metaKey: meta } = event;
    const isInField = event.target === field;
    const isOnErrorPage = !document.getElementById("cover")?.hidden;
    if (isOnErrorPage || event.isComposing) return;
    const isCommand = (control && !alt) || meta;
    const isText = [...name].length === 1 && !isCommand;
    // Outside a text field, Alt with an arrow must still lead out of the page.
    const isEditingKey = isInField ? GAME_KEYS.test(name) : (GAME_KEYS.test(name) && !alt && !meta) || (isText && (!alt || control));
    const isForGame = isEditingKey || (FOCUS_KEYS.test(name) && !control && !alt && !meta);
    if (!isForGame && !(isCommand && SHORTCUT_LETTERS.test(name))) return;
    event.preventDefault();
    game.send({ type: "key", name, held: { shift, control, alt, meta } });
    if (isText) game.send({ type: "typed", text: name });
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
      // Android hides its keyboard on Back but leaves the focus, and raises it only for a new one.
      field.blur();
      refill();
      field.focus({ preventScroll: true });
    },
  });
}
