// The game's saves. The game cannot wait for IndexedDB, so it reads a copy in memory, and its changes follow in order.
// Each function gives its result, or one of these codes, which src/platform/shell/web.rs reads.

import { fingerprint } from "./storage-changes.js";
import * as database from "./storage-database.js";
import * as journal from "./storage-journal.js";

/** @import { Change, Values } from "./storage-changes.js" */

const DONE = 0;
const ABSENT = -1;
const FULL = -2;
const FORBIDDEN = -3;
const BROKEN = -4;
const RETRY_MILLISECONDS = 2000;

const encoder = new TextEncoder();
/** Tabs tell each other which keys they have changed. Before Safari 15.4 they cannot, and meet as rivals instead. */
const tabs = globalThis.BroadcastChannel ? new BroadcastChannel("wachesaw-saves") : undefined;

/** @type {Values | undefined} What the database holds, once it has been read. */
let confirmed;
/** @type {Change[]} This tab's changes that it does not hold yet. */
let pending = [];
/** @type {ReturnType<typeof journal.leftBehind> | undefined} Other tabs' changes, which go before them. */
let adopted;
/** Why the last try failed. Until one succeeds, the game keeps its further changes itself. */
let failure = DONE;
let isFlushing = false;
let isFlushDue = false;
let onNews = () => {};

/** @param {unknown} error */
function codeOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  return name === "QuotaExceededError" ? FULL : name === "SecurityError" ? FORBIDDEN : BROKEN;
}

const unconfirmed = () => [...(adopted?.changes ?? []), ...pending];

/** @param {Values} values */
function learn(values) {
  for (const [key, value] of values) {
    if (value) confirmed?.set(key, value);
    else confirmed?.delete(key);
  }
}

/** Takes on what a closed tab, or the first release, did not get into the database. */
function adopt() {
  if (unconfirmed().length > 0) return undefined;
  adopted = journal.leftBehind();
  return flush();
}

async function flush() {
  if (isFlushing) return;
  isFlushing = true;
  const before = failure;
  try {
    confirmed ??= await database.readAll();
    for (let changes = unconfirmed(); changes.length > 0; changes = unconfirmed()) {
      const own = pending.length;
      const values = await database.commit(changes);
      learn(values);
      adopted?.clear();
      adopted = undefined;
      pending = pending.slice(own);
      journal.keep(pending);
      tabs?.postMessage([...values.keys()]);
    }
    failure = DONE;
  } catch (error) {
    failure = codeOf(error);
    if (failure !== FORBIDDEN) setTimeout(flush, RETRY_MILLISECONDS);
  }
  isFlushing = false;
  if (failure !== before) onNews();
}

/** Reads the saves. A failure shows in the codes that the other functions give. */
export async function load() {
  tabs?.addEventListener("message", ({ data }) => database.read(data).then(learn, () => {}));
  window.addEventListener("focus", adopt);
  // A page that comes back from the browser's cache has heard no other tab meanwhile.
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted) database.readAll().then((values) => (confirmed = values), () => {});
  });
  await adopt();
}

/** @param {() => void} listener Called when writing starts to fail, and when it works again. */
export function watch(listener) {
  onNews = listener;
}

/** @param {string} key */
function valueOf(key) {
  const change = unconfirmed().reverse().find((later) => later.key === key);
  return change ? change.value : confirmed?.get(key);
}

/** @param {string} key */
export function read(key) {
  return confirmed ? (valueOf(key) ?? ABSENT) : failure;
}

/**
 * @param {string} key
 * @param {Uint8Array | undefined} value Nothing removes the key.
 */
export function write(key, value) {
  if (failure !== DONE) return failure;
  const old = valueOf(key);
  if (!old && !value) return DONE;
  pending.push({ key, value, base: fingerprint(old) });
  // All of a frame's changes go together, before the browser can do anything else.
  if (!isFlushDue) {
    queueMicrotask(() => {
      isFlushDue = false;
      journal.keep(pending);
      flush();
    });
  }
  isFlushDue = true;
  return DONE;
}

/** @param {string} folder */
export function keys(folder) {
  if (!confirmed) return failure;
  const all = new Set([...confirmed.keys(), ...unconfirmed().map(({ key }) => key)]);
  const inside = [...all].filter((key) => key.startsWith(folder) && !key.includes("/", folder.length) && valueOf(key));
  return encoder.encode(inside.sort().join("\n"));
}

/** How many changes the database has yet to confirm. */
export function backlog() {
  return failure === DONE ? unconfirmed().length : failure;
}
