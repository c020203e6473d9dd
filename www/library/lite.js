// What the generator and the reader can do with the main entry alone. `full.js` has the same names.

/** @import { Inspection, ULIDError } from 'ulid-wasm/tools' */
/** @import * as Full from './full.js' */

import { decode, generateText, idType, isValid, MIN_ULID } from 'ulid-wasm';

const ULIDS_ONLY = 'This reader reads ULIDs only, one at a time.';
/** The start of a ULID or a word of about its length, perhaps with a prefix and in quotes. */
const NEAR_ULID = /^["'`]?(?:([a-z\d][\w-]*)([_:#-]))?(0[a-z\d]{9,23}|[^\s"'`_]{25,27})["'`]?[,.;]?$/iu;

/** @type {typeof Full.withSeparator} */
export const withSeparator = (prefix) => idType(prefix).min(0).slice(0, -MIN_ULID.length);

/**
 * @param {string} text
 * @returns {Inspection}
 */
export function inspect(text) {
  const [, prefix = '', separator = '', id] = NEAR_ULID.exec(text.trim()) ?? [];
  // The end of a UUID is as long as a ULID, and the first of two IDs is no prefix.
  if (!id || /-.*-/.test(id) || prefix.split(/[_-]/).some(isValid)) throw new Error(ULIDS_ONLY);
  try {
    return { ...decode(id), kind: 'ulid', prefix, separator, notes: [], readings: [] };
  } catch (thrown) {
    const error = /** @type {ULIDError} */ (thrown);
    throw Object.assign(error, { text: id, message: `${error.message} ${ULIDS_ONLY}` });
  }
}

/** @type {typeof Full.readText} */
export const readText = (text) => ({ entries: [{ text, found: inspect(text) }], isColumn: undefined });

/** @type {typeof Full.checkReading} */
export function checkReading() {
  throw new Error(`The attribute as needs the full widget. ${ULIDS_ONLY}`);
}

/** @type {typeof Full.makeLines} */
export const makeLines = ({ count, monotonic }) => generateText(count, monotonic);

/** @type {typeof Full.describeDate} */
export const describeDate = (id) => `, dated ${decode(id).iso}`;

export const isFull = false;
export const labelOfKind = () => 'ULID';
export const labelOfReading = String;
export const readableKinds = () => ['ULID'];
export const readings = () => new Map();
export const otherKinds = () => [];
export const storagesFor = () => [];
export const parseOptionalTime = undefined;
export const list = undefined;
export const styles = '';
export const INVITATION = 'Paste a ULID';
