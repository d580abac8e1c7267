// Copying, pasting and sharing text.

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

/** @param {string} code */
const linkTo = (code) => (code.startsWith("http") ? code : `${location.origin}${location.pathname}#${code}`);

/**
 * Says whether the player got a share sheet, whatever they did with it.
 * @param {string} text
 * @param {string} url
 */
async function offerSheet(text, url) {
  if (!navigator.share) return false;
  // The player cancelled it, or tapped again while it was opening.
  const wasShown = (/** @type {Error} */ { name }) => name === "AbortError" || name === "InvalidStateError";
  return navigator.share({ text, url }).then(() => true, wasShown);
}

/** @param {Game} game */
export function connectClipboard(game) {
  window.addEventListener("paste", (event) => {
    event.preventDefault();
    game.send({ type: "pasted", text: event.clipboardData?.getData("text/plain") ?? "" });
  });

  /**
   * Says whether it worked. If not, the player has been told.
   * @param {string} text
   */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      const copied = copyBySelection(text);
      if (!copied) game.notify("The browser did not allow copying.");
      return copied;
    }
  }

  game.handle({
    copy: ({ text }) => copy(text),
    copyLink: ({ code }) => copy(linkTo(code)),
    async share({ message, code }) {
      const url = linkTo(code);
      // A message of whole lines is what is being shared. Any other only introduces the link.
      const [text, notice] = message.endsWith("\n") ? [message + url, "It is copied."] : [url, "The link is copied."];
      if (!(await offerSheet(message, url)) && (await copy(text))) game.notify(notice);
    },
    async paste() {
      // Where the page may not read the clipboard, the player can still paste into the browser's own box.
      const text = await (navigator.clipboard?.readText?.() ?? Promise.reject()).catch(() => prompt("Paste here:"));
      if (text !== null) game.send({ type: "pasted", text });
    },
  });
}
