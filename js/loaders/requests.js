// Calls into the two large modules. A request of any length goes in, and a response comes out: binary records for
// hits, and JSON for everything else.

/** @import { Code } from '../errors.js' */
/** @import { Instance, Module } from './engine.js' */

import { refusal } from '../errors.js';
import { run } from './boundary.js';
import { start } from './engine.js';
import { errorWithCode } from './failures.js';
import { decoder } from './texts.js';

export const NOTHING = /* @__PURE__ */ new Uint8Array();

/**
 * The exports of `crates/wasm/src/common/buffers.rs` and `runtime.rs`.
 * @typedef {object} Buffers
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} requestAddress
 * @property {() => number} responseAddress
 * @property {() => number} isOutOfMemory
 */

/**
 * The instance that short calls share.
 * @template Exports
 * @param {Module<Exports>} module
 */
export function sharedInstance(module) {
  if (module.shared === undefined || module.shared.isBusy) module.shared = start(module);
  return module.shared;
}

/**
 * @template {Buffers} Exports
 * @param {Instance<Exports>} instance
 * @param {Uint8Array} request
 * @param {(exports: Exports) => number} work
 * @returns {Uint8Array} a view that is good until the next call
 */
export function call(instance, request, work) {
  if (instance.isBusy) throw refusal('UNEXPECTED', 'An earlier error cut this work short. Begin it again.');
  const { exports } = instance;
  const reply = run(instance, () => {
    try {
      const address = exports.requestAddress(request.length) >>> 0;
      new Uint8Array(exports.memory.buffer, address, request.length).set(request);
      return work(exports);
    } catch (cause) {
      throw exports.isOutOfMemory() ? refusal('LIMIT_EXCEEDED', 'There is not enough memory.', { cause }) : cause;
    }
  });
  const response = new Uint8Array(exports.memory.buffer, exports.responseAddress() >>> 0, Math.abs(reply));
  if (reply < 0) throw errorIn(jsonOf(response));
  return response;
}

/** @param {Uint8Array} response */
export const jsonOf = (response) => JSON.parse(decoder.decode(response));

/** @param {{ code: Code, message: string }} failure without a message if the main entry has one for it */
const errorIn = ({ code, message }) => (message ? refusal(code, message) : errorWithCode(code));
