// What the tests and the benchmark of saves share.

/** @import { BrowserContext } from "playwright-core" */
/** @import { Tab } from "./harness.js" */

/**
 * Lets a tab upset its own writes to the database. With `sessionStorage.database` at "full" they are refused, and at
 * "cut" they are undone, as when the browser is killed.
 * @param {BrowserContext} context
 */
export function holdDatabase(context) {
  return context.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (/** @type {unknown} */ value, /** @type {IDBValidKey | undefined} */ key) {
      if (sessionStorage.database === "full") throw new DOMException("There is no room.", "QuotaExceededError");
      const request = put.call(this, value, key);
      if (sessionStorage.database === "cut") this.transaction.abort();
      return request;
    };
  });
}

/**
 * Chooses a backup, starting from the menu.
 * @param {Tab} tab
 * @param {Buffer} buffer
 */
export async function importFile(tab, buffer) {
  await tab.tap("Settings");
  await tab.scrollTo("Import");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.tap("Import")]);
  await chooser.setFiles({ name: "wachesaw-progress.json", mimeType: "application/json", buffer });
}
