// One measure of the library's memory, in a process of its own. Usage: node --expose-gc probes.js NAME

import { generate, generateText, monotonicFactory, ulid } from 'ulid-wasm';
import { decode, inspect, isValid } from 'ulid-wasm/tools';

/** @type {WebAssembly.Memory[]} */
const memories = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  /** @param {ConstructorParameters<typeof WebAssembly.Instance>} args */
  constructor(...args) {
    super(...args);
    memories.push(/** @type {WebAssembly.Memory} */ (this.exports.memory));
  }
};
const wasmBytes = () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);

function heldBytes() {
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/**
 * Bytes that stay held for each result that is kept.
 * @param {number} count
 * @param {() => unknown} make
 */
function heldPerResult(count, make) {
  for (let warmUp = 0; warmUp < 500; warmUp++) make();
  const kept = new Array(count).fill('');
  const before = heldBytes();
  for (let index = 0; index < count; index++) kept[index] = make();
  return (heldBytes() - before) / kept.length;
}

/** @type {Record<string, () => number>} */
const PROBES = {
  ulid: () => heldPerResult(5000, () => Array.from({ length: 1000 }, () => ulid())[500]),
  generate: () => heldPerResult(2000, () => generate(1000)[500]),
  factories: () => heldPerResult(1_000_000, () => monotonicFactory()() && ''),
  wasm: () => generate(1_000_000).length && generateText(1_000_000, false).length && wasmBytes(),
  huge() {
    const huge = 'A'.repeat(1e8);
    const refuse = (/** @type {string} */ text) => {
      for (const read of [decode, inspect, isValid]) {
        try {
          read(text);
        } catch {
          // The refusal is what is timed.
        }
      }
    };
    refuse('');
    const before = wasmBytes();
    const start = performance.now();
    refuse(huge);
    return wasmBytes() === before ? performance.now() - start : Number.POSITIVE_INFINITY;
  },
};

console.log(PROBES[process.argv[2]]());
