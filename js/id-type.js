// Prefixed IDs of one type, such as a user's.

/** @import * as API from '../types/index.js' */

import { timeOfId } from './boundary.js';
import { bytesOf, idOfUUID } from './convert.js';
import { crash, refusal, requireArgument } from './errors.js';
import { LOWERCASE, ORDERED, UUID_V7 } from './fill.js';
import { instantOf } from './narrow.js';
import { createSequence } from './sequence.js';
import { uuidText } from './spellings.js';

const FORMATS = {
  ulid: {
    mode: 0,
    prefixes: /^[A-Za-z\d][\w-]{0,62}$/,
    rule: 'A prefix is 1 to 63 letters, digits, _ or -, and starts with a letter or digit.',
  },
  typeid: {
    mode: LOWERCASE | UUID_V7,
    prefixes: /^([a-z]([a-z_]{0,61}[a-z])?)?$/,
    rule: "A TypeID's prefix is up to 63 lower-case letters, with _ only between them.",
  },
};
/** UUIDs whose first 48 bits are not a Unix time. */
const OTHER_VERSION = /^.{14}[1-68].{4}[89ab]/;

/**
 * @param {string} prefix
 * @param {API.IdTypeOptions} [options]
 * @returns {API.IdType<string>}
 */
export function idType(prefix, options = {}) {
  requireArgument(typeof options === 'object' && options !== null, 'The options must be an object.');
  const { format = 'ulid', ...unknown } = options;
  requireArgument(Object.keys(unknown).length === 0, 'The only option is format.');
  requireArgument(format === 'ulid' || format === 'typeid', "format must be 'ulid' or 'typeid'.");
  const { mode, prefixes, rule } = FORMATS[format];
  requireArgument(typeof prefix === 'string' && prefixes.test(prefix), rule);

  const isTypeID = format === 'typeid';
  const start = prefix && `${prefix}_`;
  const [live, dated] = [createSequence(mode | ORDERED), createSequence(mode)];
  const cased = (/** @type {string} */ ulid) => (isTypeID ? ulid.toLowerCase() : ulid.toUpperCase());

  /**
   * @param {unknown} value
   * @returns {value is string}
   */
  function is(value) {
    if (typeof value !== 'string' || timeOfId(value, start.length) < 0) return false;
    for (let at = 0; at < start.length; at++) if (value.charCodeAt(at) !== start.charCodeAt(at)) return false;
    return !isTypeID || value === value.toLowerCase();
  }

  /**
   * Why a value is not a valid ID.
   * @param {unknown} value
   */
  function faultOf(value) {
    if (typeof value === 'string' && !value.startsWith(start)) {
      return Object.assign(refusal('ULID_INVALID', `This ID must start with "${start}".`), { reason: 'prefix' });
    }
    try {
      bytesOf(typeof value === 'string' ? value.slice(start.length) : value);
    } catch (thrown) {
      const error = crash(thrown);
      if (error.index !== undefined) error.index += start.length;
      if (error.suggestion) error.suggestion = start + cased(error.suggestion);
      if (start && typeof value === 'string') error.message = `After "${start}": ${error.message}`;
      return error;
    }
    const [index, suggestion] = [String(value).search(/[A-Z]/), String(value).toLowerCase()];
    return Object.assign(refusal('ULID_INVALID', 'A TypeID is in lower case.'), {
      reason: 'character',
      index,
      suggestion,
    });
  }

  /** @param {unknown} value */
  function parse(value) {
    if (!is(value)) throw faultOf(value);
    return isTypeID ? value : start + value.slice(start.length).toUpperCase();
  }

  /** @param {unknown} id */
  const toUUID = (id) => uuidText(bytesOf(parse(id).slice(start.length)));

  return {
    prefix,
    create(seed) {
      const time = instantOf(seed);
      return start + (time === undefined ? live() : dated(time));
    },
    is,
    parse,
    time(id) {
      if (isTypeID && OTHER_VERSION.test(toUUID(id))) {
        throw refusal('ARG_INVALID', 'This TypeID holds a UUID that is not of version 7, so its time is unknown.');
      }
      return timeOfId(parse(id), start.length);
    },
    toUUID,
    fromUUID: (uuid) => start + cased(idOfUUID(uuid)),
    '~standard': {
      version: 1,
      vendor: 'ulid-wasm',
      validate: (value) => (!is(value) ? { issues: [{ message: faultOf(value).message }] } : { value: parse(value) }),
    },
  };
}
