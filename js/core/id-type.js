// Prefixed IDs of one type, such as a user's.

/** @import * as API from '../../types/index.js' */

import { crash, refusal, requireArgument } from '../errors.js';
import { LOWERCASE, RANDOM_STEP } from '../loaders/protocol.js';
import { idOfUUID, maxULID, minULID } from './encode.js';
import { readChoice, readFlag, readOptions } from './options.js';
import { ulidPattern, withSeparator } from './prefix.js';
import { bitsOf, bytesOf, notAnId, prefixOf, timeOfId } from './read.js';
import { uuidText } from './spellings.js';
import { createVersion7 } from './uuid7.js';

/** With its separator. */
const MAX_PREFIX = 64;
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
  const { format = 'ulid', step = 'random', lowercase } = readOptions(options, ['format', 'step', 'lowercase']);
  const isTypeID = readChoice('format', format, ['ulid', 'typeid']) === 'typeid';
  requireArgument(!isTypeID || lowercase !== false, 'A TypeID is in lower case.');
  const isLowercase = readFlag('lowercase', lowercase) || isTypeID;
  const takesRandomSteps = readChoice('step', step, ['one', 'random']) === 'random';
  const start = startOf(prefix, isTypeID);
  const next = createVersion7((isLowercase ? LOWERCASE : 0) | (takesRandomSteps ? RANDOM_STEP : 0), { bitsOf });
  const cased = (/** @type {string} */ ulid) => (isLowercase ? ulid.toLowerCase() : ulid.toUpperCase());
  const pattern = `^${start}${ulidPattern(isLowercase ? 'lower' : 'upper')}$`;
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
    const text = typeof value === 'string' ? value : undefined;
    const rest = text?.slice(start.length) ?? '';
    // In `order_item_01…`, what is wrong is the prefix.
    if (text !== undefined && (!text.startsWith(start) || prefixOf(rest))) {
      const found = prefixOf(text).slice(0, MAX_PREFIX);
      const rule = start ? `This ID must start with "${start}"` : 'This ID must have no prefix';
      return notAnId(`${rule}${found && `, not ${JSON.stringify(found)}`}.`, { reason: 'prefix' });
    }
    try {
      bytesOf(text === undefined ? value : rest);
    } catch (thrown) {
      const error = crash(thrown);
      if (error.index !== undefined) error.index += start.length;
      if (error.suggestion) error.suggestion = start + cased(error.suggestion);
      if (start && text !== undefined) error.message = `After the prefix: ${error.message}`;
      return error;
    }
    const index = start.length + rest.search(/[A-Z]/);
    return notAnId('A TypeID is in lower case.', { reason: 'character', index, suggestion: start + cased(rest) });
  }

  /** @param {unknown} value */
  function parse(value) {
    if (!isReadable(value)) throw faultOf(value);
    return isTypeID ? value : start + cased(value.slice(start.length));
  }

  /** @param {unknown} id */
  const toUUID = (id) => uuidText(bytesOf(parse(id).slice(start.length)));

  return {
    prefix,
    pattern,
    create: (time) => start + next(time),
    min: (time) => start + cased(minULID(time)),
    max: (time) => start + cased(maxULID(time)),
    is,
    parse,
    safeParse: (value) =>
      isReadable(value) ? { success: true, data: parse(value) } : { success: false, error: faultOf(value) },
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
