// The saves in IndexedDB: bytes by key.

import { reconcile } from "./storage-changes.js";

/** @import { Change, Values } from "./storage-changes.js" */

const NAME = "wachesaw";
const VERSION = 1;
const SAVES = "saves";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(SAVES);
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Does all of the work or none of it.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(saves: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  try {
    const transaction = (await (connection ??= connect())).transaction(SAVES, mode, { durability: "strict" });
    return await new Promise((resolve, reject) => {
      const result = work(transaction.objectStore(SAVES));
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
      result.catch((error) => (reject(error), transaction.error ?? transaction.abort())).catch(() => {});
    });
  } catch (error) {
    // A browser may drop the connection of a page in the background, so the next try makes a new one.
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    throw error;
  }
}

/**
 * @param {IDBObjectStore} saves
 * @param {string[]} keys
 * @returns {Promise<Values>}
 */
async function valuesOf(saves, keys) {
  const values = await Promise.all(keys.map((key) => resultOf(saves.get(key))));
  return new Map(keys.map((key, index) => [key, values[index]]));
}

/** @returns {Promise<Values>} */
export function readAll() {
  return transact("readonly", async (saves) => {
    const [keys, values] = await Promise.all([resultOf(saves.getAllKeys()), resultOf(saves.getAll())]);
    return new Map(keys.map((key, index) => [String(key), values[index]]));
  });
}

/** @param {string[]} keys */
export function read(keys) {
  return transact("readonly", (saves) => valuesOf(saves, keys));
}

/**
 * Makes the changes, and gives what their keys and any rivals then hold.
 * @param {Change[]} changes
 * @returns {Promise<Values>}
 */
export function commit(changes) {
  return transact("readwrite", async (saves) => {
    const stored = await valuesOf(saves, [...new Set(changes.map(({ key }) => key))]);
    const writes = reconcile(changes, stored);
    for (const [key, value] of writes) {
      if (value) saves.put(value, key);
      else saves.delete(key);
    }
    return new Map([...stored, ...writes]);
  });
}
