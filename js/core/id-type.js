// Prefixed IDs of one type, such as a user's.

/** @import * as API from '../../types/index.js' */

import { refusal, requireArgument } from '../errors.js';
import { prefixOf, timeOfId, uuidOfId } from '../loaders/read.js';
import { TIME_LEN } from './constants.js';
import { fromUUID, maxULID, minULID } from './encode.js';
import { readChoice, readFlag, readOptions } from './options.js';
import { ulidPattern, withSeparator } from './prefix.js';
import { bitsOf, faultOf, isValid, notAnId } from './read.js';
import { createVersion7 } from './uuid7.js';

/** With its separator. */
const MAX_PREFIX = 64;
const TYPEID_PREFIX = /^([a-z]([a-z_]{0,61}[a-z])?)?$/;
/** The end of a TypeID that holds a valid UUID of another version than 7: its symbols for the version and the variant. */
const OTHER_VERSION = /^[2-9a-dgh]..[89abrstv]/;
/** A string with a pattern is written alike in all of these. */
const SCHEMA_TARGETS = ['draft-2020-12', 'draft-07', 'draft-04', 'openapi-3.0'];

/**
 * What stands before the ULID.
 * @param {string} prefix
 * @param {boolean} isTypeID
 */
function startOf(prefix, isTypeID) {
  if (!isTypeID) return withSeparator(prefix);
  const fits = typeof prefix === 'string' && TYPEID_PREFIX.test(prefix);
  requireArgument(fits, "A TypeID's prefix is up to 63 lower-case letters, with _ only between them.");
  return prefix && `${prefix}_`;
}

/**
 * @param {string} pattern
 * @returns {API.JSONSchemaConverter}
 */
const schemaOf = (pattern) => (options) => {
  readChoice('target', options?.target, SCHEMA_TARGETS);
  return { type: 'string', pattern };
};

/**
 * @param {string} prefix
 * @param {API.IdTypeOptions} [options]
 * @returns {API.IdType<string>}
 */
export function idType(prefix, options) {
  const { format = 'ulid', step = 'random', lowercase } = readOptions(options, ['format', 'step', 'lowercase']);
  const isTypeID = readChoice('format', format, ['ulid', 'typeid']) === 'typeid';
  requireArgument(!isTypeID || lowercase !== false, 'A TypeID is in lower case.');
  const isLowercase = readFlag('lowercase', lowercase) || isTypeID;
  const hasRandomSteps = readChoice('step', step, ['one', 'random']) === 'random';
  const start = startOf(prefix, isTypeID);
  const next = createVersion7({ isLowercase, hasRandomSteps }, { bitsOf });
  const cased = (/** @type {string} */ ulid) => (isLowercase ? ulid.toLowerCase() : ulid.toUpperCase());
  const pattern = `^${start}${ulidPattern(isLowercase ? 'lower' : 'upper')}$`;
  const inputPattern = isTypeID ? pattern : `^${start}${ulidPattern('either')}$`;
  const canonical = new RegExp(pattern);

  /**
   * @param {unknown} value
   * @returns {value is string}
   */
  const is = (value) => typeof value === 'string' && canonical.test(value);

  /**
   * Whether a value has this type's prefix. A TypeID must also be in lower case.
   * @param {unknown} value
   * @returns {value is string}
   */
  function hasStart(value) {
    if (isTypeID) return is(value);
    if (typeof value !== 'string') return false;
    // This is faster than `startsWith`.
    for (let at = 0; at < start.length; at++) if (value.charCodeAt(at) !== start.charCodeAt(at)) return false;
    return true;
  }

  /**
   * Whether a value is such an ID in any spelling that `parse` reads.
   * @param {unknown} value
   * @returns {value is string}
   */
  const isReadable = (value) => hasStart(value) && timeOfId(value, start.length) >= 0;

  /**
   * Why a value is not a valid ID.
   * @param {unknown} value
   */
  function errorFor(value) {
    if (typeof value !== 'string') return faultOf(value);
    const rest = value.slice(start.length);
    // In `order_item_01…`, what is wrong is the prefix.
    if (!value.startsWith(start) || prefixOf(rest)) {
      const found = prefixOf(value).slice(0, MAX_PREFIX);
      const rule = start ? `This ID must start with "${start}"` : 'This ID must have no prefix';
      return notAnId(`${rule}${found && `, not ${JSON.stringify(found)}`}.`, { reason: 'prefix' });
    }
    if (!isValid(rest)) {
      const error = faultOf(rest);
      if (error.index !== undefined) error.index += start.length;
      if (error.suggestion) error.suggestion = start + cased(error.suggestion);
      if (start) error.message = `After the prefix: ${error.message}`;
      return error;
    }
    const index = start.length + rest.search(/[A-Z]/);
    return notAnId('A TypeID is in lower case.', { reason: 'character', index, suggestion: start + cased(rest) });
  }

  /** @param {unknown} value */
  function parse(value) {
    if (is(value)) return value;
    if (!isReadable(value)) throw errorFor(value);
    return start + cased(value.slice(start.length));
  }

  /** @param {unknown} id */
  function toUUID(id) {
    const uuid = hasStart(id) && uuidOfId(id, { start: start.length });
    if (!uuid) throw errorFor(id);
    return uuid;
  }

  /** @param {unknown} id */
  function time(id) {
    const millis = hasStart(id) ? timeOfId(id, start.length) : -1;
    if (millis < 0) throw errorFor(id);
    if (isTypeID && OTHER_VERSION.test(String(id).slice(start.length + TIME_LEN))) {
      throw refusal('ARG_INVALID', 'This TypeID holds a UUID that is not of version 7, so its time is unknown.');
    }
    return millis;
  }

  return {
    prefix,
    pattern,
    inputPattern,
    create: (time, prng) => start + next(time, prng),
    min: (time) => start + cased(minULID(time)),
    max: (time) => start + cased(maxULID(time)),
    is,
    parse,
    safeParse: (value) =>
      is(value) || isReadable(value)
        ? { success: true, data: parse(value) }
        : { success: false, error: errorFor(value) },
    time,
    toUUID,
    fromUUID: (uuid) => start + cased(fromUUID(uuid)),
    '~standard': {
      version: 1,
      vendor: 'ulid-wasm',
      validate: (value) =>
        is(value) || isReadable(value) ? { value: parse(value) } : { issues: [{ message: errorFor(value).message }] },
      jsonSchema: {
        input: schemaOf(inputPattern),
        output: schemaOf(pattern),
      },
    },
  };
}
