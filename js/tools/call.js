// The tools' side of the boundary. A request of any length goes in, and a response comes out: binary records for hits,
// and JSON for everything else.

/** @import { Code } from '../errors.js' */

import { TextDecoder, TextEncoder } from '#codecs';
import toolsModule from '#tools';
import { FAILURES } from '../core/new-ids.js';
import { refusal } from '../errors.js';
import { run } from '../loaders/boundary.js';
import { start } from '../loaders/engine.js';

export const encoder = new TextEncoder();
export const decoder = new TextDecoder();
export const NOTHING = new Uint8Array();

/** @typedef {ReturnType<typeof startInstance>} Instance */
/** @typedef {Instance['exports']} Exports */

/** An instance for work that must last between calls. Its memory is returned when nothing refers to it. */
export const startInstance = () => start(toolsModule);

/** The instance that short calls share. */
export function sharedInstance() {
  if (toolsModule.shared === undefined || toolsModule.shared.isBusy) toolsModule.shared = startInstance();
  return toolsModule.shared;
}

/**
 * @param {Uint8Array} request
 * @param {(exports: Exports) => number} work
 * @param {Instance} [instance]
 * @returns {Uint8Array} a view that is good until the next call
 */
export function call(request, work, instance = sharedInstance()) {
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
  if (reply < 0) throw failureOf(jsonOf(response));
  return response;
}

/** @param {Uint8Array} response */
export const jsonOf = (response) => JSON.parse(decoder.decode(response));

/** @param {{ code: Code, message: string }} failure without a message if the main entry has words for it */
function failureOf({ code, message }) {
  const [, usual = ''] = Object.values(FAILURES).find(([known]) => known === code) ?? [];
  return refusal(code, message || usual);
}
