// Turns the page's packed program back into a wasm module. `scripts/pack.py` describes the format.
/* exported unpack */
"use strict";

/**
 * @param {HTMLScriptElement} script
 * @returns {Promise<BufferSource>}
 */
async function unpack({ type, text }) {
  const characters = atob(text);
  const packed = new Uint8Array(characters.length);
  for (let index = 0; index < packed.length; index++) packed[index] = characters.charCodeAt(index);
  if (type === "application/gzip") {
    return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  return reassemble(decodeLzma(packed.subarray(4), new DataView(packed.buffer).getUint32(0, true)));
}

/** @typedef {{ start: number[], stream: number, step: number | null }} Meaning */

/**
 * Gives each instruction its operand back.
 * @param {Uint8Array} plain
 * @returns {BufferSource}
 */
function reassemble(plain) {
  const [NEW_FUNCTION, BYTES, SIZE_BYTES] = [-2, 0, 3];
  const indexEnd = plain.indexOf(10);
  /** @type {{ size: number, starts: number[], meanings: Meaning[] }} */
  const { size, starts, meanings } = JSON.parse(new TextDecoder().decode(plain.subarray(0, indexEnd)));
  const parts = plain.subarray(indexEnd + 1);
  const [tailStart, tokensStart, ...next] = starts;
  const tokensEnd = next[0];
  const module = new Uint8Array(size);
  /** Where in the module each stream's last operand is. */
  const latest = next.map(() => 0);
  let [at, functionStart] = [tailStart, 0];

  function endFunction() {
    const length = at - functionStart;
    if (!functionStart) return;
    module[functionStart - 3] = length | 0x80;
    module[functionStart - 2] = (length >> 7) | 0x80;
    module[functionStart - 1] = length >> 14;
  }

  /** @param {Meaning} meaning */
  function write({ start, stream, step }) {
    for (let index = 0; index < start.length; index++) module[at++] = start[index];
    if (stream === NEW_FUNCTION) {
      endFunction();
      functionStart = at += SIZE_BYTES;
    }
    if (stream < 0) return;
    const source = step === null ? parts : module;
    let from = step === null ? next[stream] : latest[stream];
    latest[stream] = at;
    // The high bit of a byte says that the number goes on.
    do module[at++] = source[from];
    while (source[from++] >= 0x80 && stream !== BYTES);
    if (step === null) next[stream] = from;
    else module[latest[stream]] += step;
  }

  module.set(parts.subarray(0, tailStart));
  for (let token = tokensStart; token < tokensEnd; token++) write(meanings[parts[token]]);
  endFunction();
  module.set(parts.subarray(tailStart, tokensStart), at);
  return module;
}
