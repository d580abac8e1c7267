// A change to the saves, and what becomes of it when another tab has got there first.

/**
 * @typedef {object} Change
 * @property {string} key
 * @property {Uint8Array | undefined} value Nothing for a removal.
 * @property {string} base The fingerprint of the value that it was made from.
 */

/** @typedef {Map<string, Uint8Array | undefined>} Values */

/**
 * The length and the FNV-1a hash.
 * @param {Uint8Array | undefined} value
 */
export function fingerprint(value) {
  if (!value) return "";
  let hash = 0x811c9dc5;
  for (let index = 0; index < value.length; index++) hash = Math.imul(hash ^ value[index], 0x01000193);
  return `${value.length}-${(hash >>> 0).toString(16)}`;
}

/**
 * What to store, given what the changes' keys hold now. Making the same changes twice is the same as once.
 * A value that would overwrite work it never saw becomes a rival, which the game merges in: see `RIVALS` in
 * src/app/kit/store/owed.rs.
 * @param {Change[]} changes
 * @param {Values} stored
 */
export function reconcile(changes, stored) {
  const held = new Map([...stored].map(([key, value]) => [key, fingerprint(value)]));
  const prints = changes.map(({ value }) => fingerprint(value));
  /** @type {Map<string, number>} For each key, the last change that it already shows. */
  const reached = new Map();
  changes.forEach(({ key }, index) => prints[index] === held.get(key) && reached.set(key, index));
  /** @type {Values} */
  const writes = new Map();
  changes.forEach(({ key, value, base }, index) => {
    if (index <= (reached.get(key) ?? -1)) return;
    if (base === held.get(key)) {
      writes.set(key, value);
      held.set(key, prints[index]);
    } else if (value) {
      writes.set(`rival/${prints[index]}.${key.replace("/", ".")}`, value);
    }
  });
  return writes;
}
