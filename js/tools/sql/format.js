// How a column writes its values: a fixed start, and then an ID in one spelling.

/** @import * as API from '../../../types/tools.js' */
/** @import { LetterCase } from './text.js' */

import { ulidPattern } from '../../core/prefix.js';

/**
 * @typedef {object} Format
 * @property {string} start what stands before the ID in every value
 * @property {'ulid' | 'uuid' | 'hex'} spelling in a text column
 * @property {boolean} lowercase
 * @property {boolean} isVersion7 whether the IDs are known to be UUIDv7s
 */

/** @param {LetterCase} letterCase */
export const hexDigits = (letterCase) => ({ upper: '0-9A-F', lower: '0-9a-f', either: '0-9A-Fa-f' })[letterCase];

/** @type {Record<Format['spelling'], { length: number, pattern: (letterCase: LetterCase) => string }>} */
export const SPELLINGS = {
  ulid: { length: 26, pattern: ulidPattern },
  uuid: {
    length: 36,
    pattern(letterCase) {
      const digit = `[${hexDigits(letterCase)}]`;
      return `${digit}{8}(-${digit}{4}){3}-${digit}{12}`;
    },
  },
  hex: { length: 32, pattern: (letterCase) => `[${hexDigits(letterCase)}]{32}` },
};

/**
 * An ID as a text column holds it.
 * @param {API.Decoded} id
 * @param {Format} format
 */
export const textOf = (id, { start, spelling, lowercase }) =>
  start + (lowercase ? id[spelling].toLowerCase() : id[spelling].toUpperCase());
