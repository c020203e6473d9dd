// Calls into Rust. Numbers cross as arguments, and bytes through two fixed buffers.
//
// An exception that passes through Rust runs no destructor, so the instance is never used again.
// Nothing is lost with it: no state that must last is kept in the shared instance.

/** @import * as API from '../types/index.js' */
/** @import { Instance } from './engine.js' */

import { INPUT_BYTES, start } from './engine.js';
import { crash, refusal } from './errors.js';

export const ID_LENGTH = 26;
/** Several IDs come as lines. */
export const LINE_LENGTH = 27;

/** @typedef {(instance: Instance) => number} Request calls an export, and returns its reply */

/** @type {Instance | undefined} */
let current;
const idCodes = /* @__PURE__ */ Array.from({ length: ID_LENGTH }, () => 0);

/** The instance that calls share. */
export function shared() {
  if (current === undefined || current.isBusy) current = start();
  return current;
}

/** @type {typeof API.engine} */
export const engine = () => shared().engine;

/**
 * Writes the 26 characters of an ID into the input, two at a time, which is a third faster than `put`.
 * @param {Instance} instance
 * @param {string} text
 * @param {number} start
 * @returns {boolean} whether each of them fits a byte
 */
function putId({ pairs }, text, start) {
  let allBits = 0;
  for (let at = 0; at < ID_LENGTH; at += 2) {
    const first = text.charCodeAt(start + at);
    const second = text.charCodeAt(start + at + 1);
    allBits |= first | second;
    pairs[at >> 1] = first | (second << 8);
  }
  return allBits <= 0xff;
}

/**
 * Writes a text into the input, unless it is too long for that.
 * @param {Instance} instance
 * @param {unknown} text
 * @returns {number} its length, or -1 if it is not a string
 */
export function put(instance, text) {
  if (typeof text !== 'string') return -1;
  const { length } = text;
  if (length > INPUT_BYTES || (length === ID_LENGTH && putId(instance, text, 0))) return length;
  // Saturating keeps `Ł` (0x141) from turning into `A` (0x41).
  for (let at = 0; at < length; at++) instance.input[at] = Math.min(text.charCodeAt(at), 0xff);
  return length;
}

/**
 * The time of a valid ULID, and -1 for anything else.
 * @param {unknown} id
 * @param {number} start the length of its prefix
 */
export function timeOfId(id, start = 0) {
  if (typeof id !== 'string' || id.length !== start + ID_LENGTH) return -1;
  const instance = shared();
  // This export keeps everything in registers, so an exception cannot harm it.
  return putId(instance, id, start) ? instance.exports.idToTime() : -1;
}

/**
 * Runs a request, and throws the failure that it reports.
 * @param {Instance} instance
 * @param {Request} request
 * @returns {number} the length of the reply
 */
export function run(instance, request) {
  let reply;
  instance.isBusy = true;
  try {
    reply = request(instance);
  } catch (cause) {
    throw crash(cause);
  }
  instance.isBusy = false;
  if (reply < 0) throw failure(instance.output.subarray(0, -reply));
  return reply;
}

/** @param {Request} request */
export function callForText(request) {
  const instance = shared();
  const length = run(instance, request);
  if (length !== ID_LENGTH) return instance.ascii(instance.output.subarray(0, length));
  // For a text this short, a decoder's fixed cost would be most of the call.
  for (let at = 0; at < ID_LENGTH; at++) idCodes[at] = instance.output[at];
  return String.fromCharCode.apply(null, idCodes);
}

/**
 * The whole output, with the reply at its start. It is good until the next call.
 * @param {Request} request
 */
export function callForBytes(request) {
  const instance = shared();
  run(instance, request);
  return instance.output;
}

/** @param {Uint8Array} report as `backend/src/exports/failure.rs` writes it */
function failure(report) {
  // The one UTF-8 decoder that every host has.
  const fields = decodeURIComponent(Array.from(report, (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''));
  const [code, message, reason, index, suggestion] = fields.split('\n');
  const error = refusal(/** @type {API.ULIDErrorCode} */ (code), message);
  if (reason) error.reason = /** @type {API.ULIDError['reason']} */ (reason);
  if (index) error.index = Number(index);
  if (suggestion) error.suggestion = suggestion;
  return error;
}
