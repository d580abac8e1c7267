// Changes that the database has yet to confirm, in localStorage, which is written at once and so outlives a closing tab.
// The first release kept its saves there, and they come in as changes too.

/** @import { Change } from "./storage-changes.js" */

const JOURNALS = "wachesaw-journal/";
const VERSION = 1;
const OWN = `${JOURNALS}${Date.now()}-${Math.random().toString(36).slice(2)}`;
const FIRST_RELEASE = "wachesaw/";
/** Starts a value that is not text, which is then stored as one character for each byte. */
const BINARY_MARK = "\0";

const encoder = new TextEncoder();
const strictDecoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/**
 * Even naming `localStorage` throws where the player has blocked it. The database then works alone.
 * @template T
 * @param {() => T} access
 */
function attempt(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array} bytes */
function toText(bytes) {
  const text = bytes[0] === 0 ? undefined : attempt(() => strictDecoder.decode(bytes));
  return text ?? BINARY_MARK + Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {string} text */
function toBytes(text) {
  if (!text.startsWith(BINARY_MARK)) return encoder.encode(text);
  return Uint8Array.from(text.slice(1), (character) => character.charCodeAt(0));
}

/**
 * Replaces this tab's journal. If there is no room, the last one stands, which is a true start of this one.
 * @param {Change[]} changes
 */
export function keep(changes) {
  const written = changes.map(({ key, value, base }) => ({ key, base, text: value && toText(value) }));
  attempt(() => {
    if (written.length === 0) localStorage.removeItem(OWN);
    else localStorage.setItem(OWN, JSON.stringify({ version: VERSION, changes: written }));
  });
}

/**
 * @param {string} name
 * @param {string} item
 * @returns {Change[] | undefined} Nothing if it is not for this release to read.
 */
function changesIn(name, item) {
  if (name.startsWith(FIRST_RELEASE)) return [{ key: name.slice(FIRST_RELEASE.length), base: "", value: toBytes(item) }];
  /** @type {{version: number, changes: {key: string, base: string, text?: string}[]}} */
  const { version, changes } = JSON.parse(item);
  if (version !== VERSION) return undefined;
  return changes.map(({ key, base, text }) => ({ key, base, value: text === undefined ? undefined : toBytes(text) }));
}

/** What the first release and other tabs have left, the oldest first. Call `clear` once the database has it. */
export function leftBehind() {
  const names = (attempt(() => Object.keys(localStorage)) ?? []).filter((name) => name !== OWN).sort();
  const ours = [FIRST_RELEASE, JOURNALS].flatMap((prefix) => names.filter((name) => name.startsWith(prefix)));
  const found = ours.flatMap((name) => {
    const item = localStorage.getItem(name);
    const changes = item !== null && attempt(() => changesIn(name, item));
    return changes ? [{ name, item, changes }] : [];
  });
  return {
    changes: found.flatMap(({ changes }) => changes),
    clear() {
      // A tab that is still open may have written more.
      for (const { name, item } of found) if (localStorage.getItem(name) === item) localStorage.removeItem(name);
    },
  };
}
