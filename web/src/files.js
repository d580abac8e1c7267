// Downloading, choosing and dropping files.

/** @import { Game } from "./game.js" */

/** Safari reads a download's data some time after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** @param {Game} game */
export function connectFiles(game) {
  let fileLimit = 0;

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      game.send({ type: "file", name: file.name }, new Uint8Array(await file.slice(0, fileLimit).arrayBuffer()));
    } catch (error) {
      game.notify(`Could not open ${file.name}: ${error}`);
    }
  }

  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(chooser);
  chooser.addEventListener("change", () => open(chooser.files?.[0]));
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });

  game.handle({
    limitFiles({ bytes }) {
      fileLimit = bytes;
    },
    openFile() {
      // Otherwise choosing the same file twice is no change.
      chooser.value = "";
      chooser.click();
    },
    saveFile({ name }, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: name.endsWith(".gif") ? "image/gif" : "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
      game.notify(`Downloading ${name}`);
    },
  });
}
