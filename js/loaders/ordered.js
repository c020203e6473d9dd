// The wrapper of the module `ordered`: `crates/wasm/src/make/ordered.rs`.

/** @import { MakeLines } from './lines.js' */

import orderedModule from '#ordered';
import { ID_BYTES, ID_LENGTH } from '../core/constants.js';
import { getBits, putBits, run, shared } from './boundary.js';
import { errorOf } from './failures.js';
import { linesFrom } from './lines.js';
import {
  DATED,
  FOLLOWS_CLOCK,
  FRESH_ON_OVERFLOW,
  HAS_LAST,
  LAST_IS_GIVEN,
  LOWERCASE,
  ORDERED,
  RANDOM_STEPS,
  SEEDED,
  UUID_TEXT,
  UUID_V7,
} from './protocol.js';
import { readUUID } from './uuid-text.js';

/**
 * What IDs to make. Each rule is off unless it is given.
 * @typedef {object} Rules
 * @property {boolean} [isOrdered]
 * @property {boolean} [isLowercase]
 * @property {boolean} [hasRandomSteps]
 * @property {boolean} [isFreshOnOverflow]
 * @property {boolean} [followsClock] gives up a last ID that is far ahead of the clock
 * @property {boolean} [isVersion7] the IDs have the bits of a UUIDv7
 * @property {boolean} [isUUIDText]
 */

/**
 * @param {unknown} holds
 * @param {number} bit
 */
const bitIf = (holds, bit) => (holds ? bit : 0);

/** @param {Rules} rules */
const modeOf = (rules) =>
  bitIf(rules.isOrdered, ORDERED) |
  bitIf(rules.isLowercase, LOWERCASE) |
  bitIf(rules.hasRandomSteps, RANDOM_STEPS) |
  bitIf(rules.isFreshOnOverflow, FRESH_ON_OVERFLOW) |
  bitIf(rules.followsClock, FOLLOWS_CLOCK) |
  bitIf(rules.isVersion7, UUID_V7) |
  bitIf(rules.isUUIDText, UUID_TEXT);

/**
 * @param {Rules} rules
 * @returns {MakeLines}
 */
export function linesBy(rules) {
  const usualMode = modeOf(rules);
  return (request) => {
    const { time, isDated, now, wanted, last, lastMadeAt, digits } = request;
    const facts = bitIf(last, HAS_LAST) | bitIf(lastMadeAt === undefined, LAST_IS_GIVEN) | bitIf(isDated, DATED);
    const mode = usualMode | facts | bitIf(digits, SEEDED);
    const instance = shared(orderedModule);
    if (last) putBits(instance.words, last);
    const lines = linesFrom(instance, request, ({ exports }) =>
      exports.generate(time, now, lastMadeAt ?? 0, wanted, mode, digits?.length ?? 0),
    );
    if (lines && rules.isOrdered) request.last = getBits(instance.words);
    return lines;
  };
}

const idCodes = /* @__PURE__ */ Array.from({ length: ID_LENGTH }, () => 0);

/** @typedef {import('./boundary.js').Connected<import('#exports/ordered').InitOutput>} Encoder */

/**
 * The ID with this time and with the random part that is in the input.
 * @param {Encoder} instance
 * @param {number} time
 */
function encode(instance, time) {
  const reply = run(instance, ({ exports }) => exports.fromParts(time));
  if (reply < 0) throw errorOf(-reply);
  // For a text this short, a decoder's fixed cost would be most of the call.
  for (let at = 0; at < ID_LENGTH; at++) idCodes[at] = instance.output[at];
  return String.fromCharCode.apply(null, idCodes);
}

/** The top three of the input's eight pairs of bytes. @param {Encoder} instance */
const timeIn = ({ pairs }) => (pairs[7] * 2 ** 16 + pairs[6]) * 2 ** 16 + pairs[5];

/**
 * @param {number} time
 * @param {'least' | 'greatest'} which ID of that millisecond
 */
export function boundOf(time, which) {
  const instance = shared(orderedModule);
  const word = which === 'least' ? 0 : -1;
  putBits(instance.words, [word, word, word, word]);
  return encode(instance, time);
}

/** @param {Uint8Array} bytes 16, big-endian */
export function idOfBytes(bytes) {
  const instance = shared(orderedModule);
  for (let at = 0; at < ID_BYTES; at++) instance.input[at] = bytes[ID_BYTES - 1 - at];
  return encode(instance, timeIn(instance));
}

/** The same 128 bits as an ID, if the value is a UUID. @param {unknown} uuid */
export function idOfUUID(uuid) {
  const instance = shared(orderedModule);
  return readUUID(uuid, instance.input) ? encode(instance, timeIn(instance)) : undefined;
}
