// The wrapper of the module `decode`: `crates/wasm/src/decode.rs`.

/** @import * as API from '../../types/index.js' */
/** @import { Bits, Connected } from './boundary.js' */

import decodeModule from '#decode';
import { ID_LENGTH, TIME_LEN } from '../core/constants.js';
import { putBits, run, shared } from './boundary.js';
import { FORMS_BASE64, FORMS_HEX, FORMS_ISO, FORMS_LENGTH, FORMS_UUID } from './protocol.js';

/** The spaces before a year of four digits. */
const YEAR_PADDING = 3;

/**
 * @param {Bits} bits
 * @returns {API.Decoded}
 */
export function formsOf(bits) {
  /** @type {Connected<import('#exports/decode').InitOutput> & { forms?: Uint8Array }} */
  const instance = shared(decodeModule);
  // Making this view takes a tenth of a call.
  instance.forms ??= instance.output.subarray(0, FORMS_LENGTH);
  putBits(instance.words, bits);
  const time = run(instance, ({ exports }) => exports.decode());
  const text = instance.ascii(instance.forms);
  return {
    ulid: text.slice(0, ID_LENGTH),
    time,
    iso: text.slice(text[FORMS_ISO] === ' ' ? FORMS_ISO + YEAR_PADDING : FORMS_ISO),
    random: text.slice(TIME_LEN, ID_LENGTH),
    hex: text.slice(FORMS_HEX, FORMS_UUID),
    base64: text.slice(FORMS_BASE64, FORMS_ISO),
    uuid: text.slice(FORMS_UUID, FORMS_BASE64),
  };
}
