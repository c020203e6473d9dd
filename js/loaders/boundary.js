// Calls into Rust. Numbers cross as arguments, and for the small modules bytes cross through fixed buffers.
//
// An exception that passes through Rust runs no destructor, so the instance is never used again.
// Nothing is lost with it: no state that must last is kept in a shared instance.

/** @import { Instance, Module } from './engine.js' */

import { crash } from '../errors.js';
import { start } from './engine.js';

/**
 * An instance of a small module, with views of its buffers. Its memory never grows.
 * @template Exports
 * @typedef {Instance<Exports> & Views} Connected
 */

/** @typedef {{ input: Uint8Array, pairs: Uint16Array, words: Int32Array, output: Uint8Array, outputWords: Int32Array }} Views */

/**
 * The instance of a small module that calls share.
 * @template {{ memory: WebAssembly.Memory, inputAddress(): number, outputAddress(): number }} Exports
 * @param {Module<Exports>} module
 */
export function shared(module) {
  if (module.shared === undefined || module.shared.isBusy) module.shared = connect(start(module));
  return /** @type {Connected<Exports>} */ (module.shared);
}

/**
 * @template {{ memory: WebAssembly.Memory, inputAddress(): number, outputAddress(): number }} Exports
 * @param {Instance<Exports>} instance
 * @returns {Connected<Exports>}
 */
function connect(instance) {
  const { memory, inputAddress, outputAddress } = instance.exports;
  return {
    ...instance,
    input: new Uint8Array(memory.buffer, inputAddress()),
    // The input again, two and four bytes at a time.
    pairs: new Uint16Array(memory.buffer, inputAddress()),
    words: new Int32Array(memory.buffer, inputAddress()),
    output: new Uint8Array(memory.buffer, outputAddress()),
    outputWords: new Int32Array(memory.buffer, outputAddress()),
  };
}

/**
 * Runs a call into an instance, which is not used again if an exception cuts the call short.
 * @template {Instance<unknown>} Own
 * @param {Own} instance
 * @param {(instance: Own) => number} call
 */
export function run(instance, call) {
  let reply;
  instance.isBusy = true;
  try {
    reply = call(instance);
  } catch (cause) {
    throw crash(cause);
  }
  instance.isBusy = false;
  return reply;
}

/** @typedef {number[]} Bits the 128 bits of an ID, as four words with the least significant first */

/**
 * @param {Int32Array} words of a buffer
 * @returns {Bits}
 */
export const getBits = (words) => [words[0], words[1], words[2], words[3]];

/**
 * @param {Int32Array} words of a buffer
 * @param {Bits} bits
 */
export function putBits(words, bits) {
  for (let at = 0; at < 4; at++) words[at] = bits[at];
}
