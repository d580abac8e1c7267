// The game's saves in localStorage. Each function gives its result, or one of these codes, which
// src/platform/shell/web.rs reads.

const DONE = 0;
const ABSENT = -1;
const FULL = -2;
const FORBIDDEN = -3;

const PREFIX = "wachesaw/";
/** Starts a value that is not text, which is then stored as one character for each byte. */
const BINARY_MARK = "\0";

const encoder = new TextEncoder();
const strictDecoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/**
 * @template T
 * @param {() => T} access Even naming `localStorage` throws where the player has blocked it.
 */
function attempt(access) {
  try {
    return access();
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : FORBIDDEN;
  }
}

/** @param {Uint8Array} bytes */
function toStored(bytes) {
  try {
    if (bytes[0] !== 0) return strictDecoder.decode(bytes);
  } catch {
    // Not UTF-8: a damaged file that is being set aside, for one.
  }
  return BINARY_MARK + Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** @param {string} stored */
function fromStored(stored) {
  if (!stored.startsWith(BINARY_MARK)) return encoder.encode(stored);
  return Uint8Array.from(stored.slice(1), (character) => character.charCodeAt(0));
}

/** @param {string} key */
export function read(key) {
  return attempt(() => {
    const stored = localStorage.getItem(PREFIX + key);
    return stored === null ? ABSENT : fromStored(stored);
  });
}

/**
 * @param {string} key
 * @param {Uint8Array} value
 */
export function write(key, value) {
  return attempt(() => {
    localStorage.setItem(PREFIX + key, toStored(value));
    return DONE;
  });
}

/** @param {string} key */
export function remove(key) {
  return attempt(() => {
    localStorage.removeItem(PREFIX + key);
    return DONE;
  });
}

export function keys() {
  return attempt(() => {
    const ours = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return encoder.encode(ours.map((name) => name.slice(PREFIX.length)).sort().join("\n"));
  });
}
