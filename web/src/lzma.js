// Unpacks a .lzma file, as the LZMA SDK's specification describes it. The game's code is a quarter
// smaller this way than gzipped, and stays so on a host that compresses nothing.

const HEADER_BYTES = 13;
const STATES = 12;
/** Lower states follow a literal, and the others a match. */
const LITERAL_STATES = 7;
const MOST_POSITIONS = 16;
/** Two choices, trees of 3 bits for short and middle lengths at each position, and one of 8 bits for long ones. */
const LENGTH_CONTEXTS = 2 + 2 * 8 * MOST_POSITIONS + 256;
const SHORTEST_MATCH = 2;

const damaged = () => new Error("The game's file is damaged.");

/**
 * The chance that the next bit is 0, out of 2048, in each of several contexts.
 * @param {number} contexts
 */
const evenOdds = (contexts) => new Uint16Array(contexts).fill(1024);

class RangeDecoder {
  /** @param {Uint8Array} input */
  constructor(input) {
    this.input = input;
    this.next = HEADER_BYTES + 5;
    // The range and the code are unsigned, but kept as signed 32-bit integers, which browsers are quickest with.
    this.range = -1;
    this.code = input.subarray(this.next - 4, this.next).reduce((code, byte) => (code << 8) | byte, 0);
  }

  refill() {
    if (this.range >>> 24 !== 0) return;
    if (this.next >= this.input.length) throw damaged();
    this.range <<= 8;
    this.code = (this.code << 8) | this.input[this.next++];
  }

  /**
   * @param {Uint16Array} odds
   * @param {number} context
   */
  bit(odds, context) {
    const chance = odds[context];
    const bound = Math.imul(this.range >>> 11, chance);
    const isZero = this.code >>> 0 < bound >>> 0;
    if (isZero) {
      this.range = bound;
      odds[context] = chance + ((2048 - chance) >> 5);
    } else {
      this.range = (this.range - bound) | 0;
      this.code = (this.code - bound) | 0;
      odds[context] = chance - (chance >> 5);
    }
    this.refill();
    return isZero ? 0 : 1;
  }

  /** @param {number} count */
  plainBits(count) {
    let value = 0;
    for (let index = 0; index < count; index += 1) {
      this.range >>>= 1;
      const bit = this.code >>> 0 >= this.range ? 1 : 0;
      this.code = (this.code - bit * this.range) | 0;
      value = (value << 1) | bit;
      this.refill();
    }
    return value;
  }

  /**
   * A number from its top bit down, each bit in the context of those before it.
   * @param {Uint16Array} odds
   * @param {number} start
   * @param {number} bits
   */
  tree(odds, start, bits) {
    let node = 1;
    while (node < 1 << bits) node = (node << 1) | this.bit(odds, start + node);
    return node - (1 << bits);
  }

  /**
   * The same from the bottom bit up.
   * @param {Uint16Array} odds
   * @param {number} start
   * @param {number} bits
   */
  reverseTree(odds, start, bits) {
    const backwards = this.tree(odds, start, bits);
    let value = 0;
    for (let index = 0; index < bits; index += 1) value = (value << 1) | ((backwards >> index) & 1);
    return value;
  }

  /**
   * @param {Uint16Array} odds
   * @param {number} start
   * @param {number} expected Straight after a match, the byte that would have come next in it; otherwise -1.
   */
  literal(odds, start, expected) {
    let node = 1;
    for (let shift = 7; shift >= 0; shift -= 1) {
      const isAsExpected = expected >= 0 && node === (256 | expected) >> (shift + 1);
      node = (node << 1) | this.bit(odds, start + node + (isAsExpected ? 256 << ((expected >> shift) & 1) : 0));
    }
    return node & 255;
  }

  /**
   * @param {Uint16Array} odds
   * @param {number} position
   */
  length(odds, position) {
    if (!this.bit(odds, 0)) return SHORTEST_MATCH + this.tree(odds, 2 + 16 * position, 3);
    if (!this.bit(odds, 1)) return SHORTEST_MATCH + 8 + this.tree(odds, 2 + 16 * position + 8, 3);
    return SHORTEST_MATCH + 16 + this.tree(odds, 2 + 16 * MOST_POSITIONS, 8);
  }

  /**
   * How many bytes lie between a match and its copy.
   * @param {Record<"slots" | "nearBits" | "farBits", Uint16Array>} odds
   * @param {number} length
   */
  distance({ slots, nearBits, farBits }, length) {
    const slot = this.tree(slots, 64 * Math.min(length - SHORTEST_MATCH, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + this.reverseTree(nearBits, base - slot, bits);
    return base + (this.plainBits(bits - 4) << 4) + this.reverseTree(farBits, 0, 4);
  }
}

/**
 * @param {Uint8Array} file
 * @param {number} size Of its contents.
 */
export function unpack(file, size) {
  const [contextBits, literalPositionBits, positionBits] = [file[0] % 9, Math.floor(file[0] / 9) % 5, Math.floor(file[0] / 45)];
  const literals = evenOdds(768 << (contextBits + literalPositionBits));
  const [isMatch, isLong] = [STATES * MOST_POSITIONS, STATES * MOST_POSITIONS].map(evenOdds);
  const [isRepeat, isOlder, isThirdOrFourth, isFourth] = [STATES, STATES, STATES, STATES].map(evenOdds);
  const [newLengths, repeatLengths] = [LENGTH_CONTEXTS, LENGTH_CONTEXTS].map(evenOdds);
  const distances = { slots: evenOdds(4 * 64), nearBits: evenOdds(128), farBits: evenOdds(16) };

  const decoder = new RangeDecoder(file);
  const output = new Uint8Array(size);
  /** The last four distances, the latest first. */
  const recent = new Int32Array(4);
  let state = 0;
  for (let at = 0; at < size; ) {
    const position = at & ((1 << positionBits) - 1);
    const followsMatch = state >= LITERAL_STATES;
    if (!decoder.bit(isMatch, state * MOST_POSITIONS + position)) {
      const previous = at > 0 ? output[at - 1] : 0;
      const context = ((at & ((1 << literalPositionBits) - 1)) << contextBits) + (previous >> (8 - contextBits));
      output[at] = decoder.literal(literals, 768 * context, followsMatch ? output[at - recent[0] - 1] : -1);
      at += 1;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }

    const isNew = !decoder.bit(isRepeat, state);
    let age = 3;
    if (!isNew) age = decoder.bit(isOlder, state) && (decoder.bit(isThirdOrFourth, state) ? 2 + decoder.bit(isFourth, state) : 1);
    const isOneByte = age === 0 && !decoder.bit(isLong, state * MOST_POSITIONS + position);
    const length = isOneByte ? 1 : decoder.length(isNew ? newLengths : repeatLengths, position);
    const distance = isNew ? decoder.distance(distances, length) : recent[age];
    for (; age > 0; age -= 1) recent[age] = recent[age - 1];
    recent[0] = distance;
    if (isNew) state = followsMatch ? 10 : 7;
    else if (followsMatch) state = 11;
    else state = isOneByte ? 9 : 8;

    if (distance < 0 || distance >= at || at + length > size) throw damaged();
    for (const end = at + length; at < end; at += 1) output[at] = output[at - distance - 1];
  }
  return output;
}
