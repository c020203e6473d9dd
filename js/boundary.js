// The one file that starts the wasm module and touches its memory.

import { binary } from '#binary';
import * as wasm from '#wasm';
import { refusal, ULIDError } from './errors.js';

export const ID_LENGTH = 26;
/** Several IDs come as lines. */
export const LINE_LENGTH = 27;

const decoder = new TextDecoder();

/** @type {WebAssembly.Memory | undefined} */
let memory;
// Two views of the exchange buffer: input is UTF-16 units, output is bytes. They are empty until
// the first call, and again whenever memory has grown.
let input = new Uint16Array();
let output = new Uint8Array();

function start() {
  try {
    return wasm.initSync({ module: binary() }).memory;
  } catch (cause) {
    const message =
      'WebAssembly with SIMD is missing or blocked. ' +
      "Use a runtime that has it, and add 'wasm-unsafe-eval' to script-src in any Content Security Policy.";
    throw Object.assign(new ULIDError('WASM_UNAVAILABLE', message), { cause });
  }
}

function attach() {
  memory ??= start();
  input = new Uint16Array(memory.buffer, wasm.exchangeAddress());
  output = new Uint8Array(memory.buffer, input.byteOffset);
}

/**
 * Puts the first `length` characters of a text into the exchange buffer.
 * @param {string} text
 * @param {number} length
 */
export function put(text, length) {
  if (input.length === 0) attach();
  const units = input;
  for (let at = 0; at < length; at++) units[at] = text.charCodeAt(at);
}

/**
 * Puts a value into the exchange buffer if it is a string as long as an ID, and says whether it is.
 * @param {unknown} id
 */
export function putId(id) {
  if (typeof id !== 'string' || id.length !== ID_LENGTH) return false;
  put(id, ID_LENGTH);
  return true;
}

/** @param {Uint8Array} bytes */
export function putBytes(bytes) {
  if (input.length === 0) attach();
  input.set(bytes);
}

/**
 * A view of the result in the exchange buffer, good until the next call.
 * @param {number} length
 */
export function takeBytes(length) {
  if (input.length === 0) attach();
  return output.subarray(0, length);
}

/** @param {number} length */
export function take(length) {
  return decoder.decode(takeBytes(length));
}

/**
 * Runs `action`, which calls exports that can throw, and gives their errors our class.
 * @template T
 * @param {() => T} action
 */
export function guarded(action) {
  memory ??= start();
  try {
    return action();
  } catch (thrown) {
    const error = /** @type {Error & { code?: import('./errors.js').Code }} */ (thrown);
    throw error.code
      ? Object.assign(refusal(error.code, error.message), error)
      : refusal('UNEXPECTED', error.message, { cause: error });
  }
}

/**
 * Throws the reason why a hot export refused an ID.
 * @param {unknown} id
 * @returns {never}
 */
export function explain(id) {
  guarded(() => wasm.checkId(id));
  throw refusal('UNEXPECTED', 'A valid ULID was refused.');
}

/**
 * Unlike `instanceof`, this knows the arrays of other realms.
 * @param {any} value
 * @returns {value is Uint8Array}
 */
export function isBytes(value) {
  return ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === 'Uint8Array';
}
