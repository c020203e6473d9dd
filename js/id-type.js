// Prefixed IDs of one type, such as a user's.

/** @import * as API from '../types/index.js' */

import { instantOf } from './arguments.js';
import { timeOfId } from './boundary.js';
import { bytesOf, idOfUUID, maxULID, minULID } from './convert.js';
import { crash, refusal, requireArgument } from './errors.js';
import { LOWERCASE, ORDERED, UUID_V7 } from './new-ids.js';
import { readChoice, readOptions } from './options.js';
import { ulidPattern, withSeparator } from './prefix.js';
import { createSequence, stepMode } from './sequence.js';
import { uuidText } from './spellings.js';

const TYPEID_PREFIX = /^([a-z]([a-z_]{0,61}[a-z])?)?$/;
/** UUIDs whose first 48 bits are not a Unix time. */
const OTHER_VERSION = /^.{14}[1-68].{4}[89ab]/;
/** A string with a pattern is written alike in all of these. */
const SCHEMA_TARGETS = ['draft-2020-12', 'draft-07', 'draft-04', 'openapi-3.0'];

/**
 * What stands before the ULID.
 * @param {string} prefix
 * @param {boolean} isTypeID
 */
function startOf(prefix, isTypeID) {
  if (!isTypeID) return withSeparator(prefix);
  const isValid = typeof prefix === 'string' && TYPEID_PREFIX.test(prefix);
  requireArgument(isValid, "A TypeID's prefix is up to 63 lower-case letters, with _ only between them.");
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
  const { format = 'ulid', step = 'random' } = readOptions(options, ['format', 'step']);
  const isTypeID = readChoice('format', format, ['ulid', 'typeid']) === 'typeid';
  const start = startOf(prefix, isTypeID);
  const mode = isTypeID ? LOWERCASE | UUID_V7 : 0;
  const [live, dated] = [createSequence(mode | ORDERED | stepMode(step)), createSequence(mode)];
  const pattern = `^${start}${ulidPattern(isTypeID ? 'lower' : 'upper')}$`;
  const cased = (/** @type {string} */ ulid) => (isTypeID ? ulid.toLowerCase() : ulid.toUpperCase());

  const canonical = new RegExp(pattern);

  /**
   * @param {unknown} value
   * @returns {value is string}
   */
  const is = (value) => typeof value === 'string' && canonical.test(value);

  /**
   * Whether a value is such an ID in any spelling that `parse` reads.
   * @param {unknown} value
   * @returns {value is string}
   */
  function isReadable(value) {
    if (isTypeID) return is(value);
    if (typeof value !== 'string' || timeOfId(value, start.length) < 0) return false;
    for (let at = 0; at < start.length; at++) if (value.charCodeAt(at) !== start.charCodeAt(at)) return false;
    return true;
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
    if (!isReadable(value)) throw faultOf(value);
    return isTypeID ? value : start + value.slice(start.length).toUpperCase();
  }

  /** @param {unknown} id */
  const toUUID = (id) => uuidText(bytesOf(parse(id).slice(start.length)));

  return {
    prefix,
    pattern,
    create(seed) {
      const time = instantOf(seed);
      return start + (time === undefined ? live() : dated(time));
    },
    min: (time) => start + cased(minULID(time)),
    max: (time) => start + cased(maxULID(time)),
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
      validate: (value) =>
        isReadable(value) ? { value: parse(value) } : { issues: [{ message: faultOf(value).message }] },
      jsonSchema: {
        input: schemaOf(isTypeID ? pattern : `^${start}${ulidPattern('either')}$`),
        output: schemaOf(pattern),
      },
    },
  };
}
