// Copying and pasting text.

/** @import { Game } from "./game.js" */

/**
 * Pages served over plain HTTP have no `navigator.clipboard`, but can still copy a selection.
 * @param {string} text
 */
function copyBySelection(text) {
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  area.style.cssText = "position: fixed; opacity: 0";
  const focused = document.activeElement;
  document.body.append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** @param {Game} game */
export function connectClipboard(game) {
  window.addEventListener("paste", (event) => {
    event.preventDefault();
    game.send({ type: "pasted", text: event.clipboardData?.getData("text/plain") ?? "" });
  });

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyBySelection(text)) game.notify("The browser did not allow copying.");
    }
  }

  game.handle({
    copy: ({ text }) => copy(text),
    copyLink: ({ code }) => copy(`${location.origin}${location.pathname}#${code}`),
    async paste() {
      // Where the page may not read the clipboard, the player can still paste into the browser's own box.
      const text = await (navigator.clipboard?.readText?.() ?? Promise.reject()).catch(() => prompt("Paste here:"));
      if (text !== null) game.send({ type: "pasted", text });
    },
  });
}
