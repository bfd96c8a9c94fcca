// An LZMA decoder, since browsers offer none. Igor Pavlov's specification in the LZMA SDK describes the format.
/* exported decodeLzma */
"use strict";

/**
 * Decodes a raw stream that has an end mark, and the settings lc=2, lp=0, pb=0.
 * @param {Uint8Array} input
 * @param {number} length How long the result must be.
 * @returns {Uint8Array}
 */
function decodeLzma(input, length) {
  // Where each family of adaptive odds starts in `odds`.
  const [IS_MATCH, IS_REPEAT, IS_OLDER, IS_THIRD_OR_OLDER, IS_FOURTH, IS_LONG] = [0, 12, 24, 36, 48, 60];
  const [SLOTS, NEAR_BITS, LOW_BITS, NEW_LENGTHS, REPEAT_LENGTHS, LITERALS] = [72, 328, 456, 472, 746, 1020];
  const odds = new Uint16Array(LITERALS + 4 * 0x300).fill(1024);
  const output = new Uint8Array(length);
  // In an array, because engines box a closure's variables once they pass 31 bits.
  const coder = new Uint32Array([0xffffffff, new DataView(input.buffer, input.byteOffset).getUint32(1)]);
  let read = 5;

  /** @param {number} range @param {number} code */
  function narrow(range, code) {
    const isTight = range < 0x1000000;
    coder[0] = isTight ? range << 8 : range;
    coder[1] = isTight ? (code << 8) | input[read++] : code;
  }

  /** @param {number} context @returns {number} */
  function bit(context) {
    const chance = odds[context];
    const bound = Math.imul(coder[0] >>> 11, chance) >>> 0;
    if (coder[1] < bound) {
      odds[context] = chance + ((2048 - chance) >> 5);
      narrow(bound, coder[1]);
      return 0;
    }
    odds[context] = chance - (chance >> 5);
    narrow((coder[0] - bound) >>> 0, (coder[1] - bound) >>> 0);
    return 1;
  }

  /** @returns {number} */
  function fairBit() {
    const half = coder[0] >>> 1;
    const isOne = coder[1] >= half;
    narrow(half, isOne ? (coder[1] - half) >>> 0 : coder[1]);
    return Number(isOne);
  }

  /** @param {number} tree @param {number} count @returns {number} */
  function highBitFirst(tree, count) {
    let node = 1;
    for (let done = 0; done < count; done++) node = (node << 1) | bit(tree + node);
    return node - (1 << count);
  }

  /** @param {number} tree @param {number} count @returns {number} */
  function lowBitFirst(tree, count) {
    const reversed = highBitFirst(tree, count);
    let value = 0;
    for (let place = 0; place < count; place++) value = (value << 1) | ((reversed >> place) & 1);
    return value;
  }

  /** @param {number} previous @param {number} expected The byte that the last match would go on to, or −1. */
  function literal(previous, expected) {
    const tree = LITERALS + 0x300 * (previous >> 6);
    let node = 1;
    for (let place = 7, agrees = expected >= 0; place >= 0; place--) {
      const expectedBit = (expected >> place) & 1;
      const found = bit(tree + node + (agrees ? (1 + expectedBit) << 8 : 0));
      node = (node << 1) | found;
      agrees &&= found === expectedBit;
    }
    return node & 0xff;
  }

  /** @param {number} family @returns {number} */
  function matchLength(family) {
    if (!bit(family)) return 2 + highBitFirst(family + 2, 3);
    return bit(family + 1) ? 18 + highBitFirst(family + 18, 8) : 10 + highBitFirst(family + 10, 3);
  }

  /** @param {number} count The match's length. @returns {number} How far back it starts, or 0 for the end mark. */
  function newDistance(count) {
    const slot = highBitFirst(SLOTS + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + lowBitFirst(NEAR_BITS + base - slot, bits) + 1;
    let middle = 0;
    for (let done = 4; done < bits; done++) middle = (middle << 1) | fairBit();
    return (base + (middle << 4) + lowBitFirst(LOW_BITS, 4) + 1) | 0;
  }

  const recent = new Int32Array(4).fill(1);
  // The state stands for the last few steps. Below 7, the latest was a literal.
  let [state, at] = [0, 0];

  /** Decodes a literal or a match. @returns {boolean} Whether another can follow. */
  function step() {
    const followsLiteral = state < 7;
    if (!bit(IS_MATCH + state)) {
      output[at] = literal(at ? output[at - 1] : 0, followsLiteral ? -1 : output[at - recent[0]]);
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      return ++at <= length;
    }
    const isRepeat = bit(IS_REPEAT + state);
    let age = isRepeat ? bit(IS_OLDER + state) : 3;
    if (isRepeat && age && bit(IS_THIRD_OR_OLDER + state)) age = 2 + bit(IS_FOURTH + state);
    const isOneByte = age === 0 && !bit(IS_LONG + state);
    const count = isOneByte ? 1 : matchLength(isRepeat ? REPEAT_LENGTHS : NEW_LENGTHS);
    const distance = isRepeat ? recent[age] : newDistance(count);
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = distance;
    state = followsLiteral ? 7 + isRepeat + Number(isOneByte) : 10 + isRepeat;
    if (distance <= 0 || distance > at || at + count > length) return false;
    for (const end = at + count; at < end; at++) output[at] = output[at - distance];
    return true;
  }

  while (step() && read <= input.length);
  if (recent[0] !== 0 || at !== length || coder[1] !== 0) throw new Error("The packed program is damaged.");
  return output;
}
