// How a column writes its IDs: read from an example, or from the options that describe it.

/** @import * as API from '../../../types/tools.js' */
/** @import { Format } from './common.js' */

import { decodeTime } from '../../compat.js';
import { refusal } from '../../errors.js';
import { readFlag } from '../../options.js';
import { withSeparator } from '../../prefix.js';
import { inspectAll, inspectOne } from '../inspect.js';
import { plausibleDates } from '../plausible.js';

/** @param {string} message */
const wrong = (message) => refusal('ARG_INVALID', message);

/**
 * The one ID of an example, and its text with any prefix.
 * @param {unknown} like
 */
function exampleOf(like) {
  const given = typeof Object(like).max === 'function' ? Object(like).max(Date.UTC(2020)) : like;
  if (typeof given !== 'string') throw wrong('like must be an ID or an ID type.');
  const found = inspectOne(given, undefined, 'listed');
  const [{ text }] = inspectAll(given);
  // What else stands there may be part of what the column holds.
  if (found.kind !== 'objectid' && /\w/.test(given.replace(text, ''))) {
    throw wrong('The example must be one ID, alone or after one prefix such as order_ or ORD-.');
  }
  return { ...found, text };
}

/**
 * @param {unknown} like
 * @returns {Partial<Format> & { types: string[], label: string }} with the types of column that can hold such IDs, the usual one first
 */
export function readExample(like) {
  const { kind, text, prefix: name = '', separator = '', ulid, version } = exampleOf(like);
  const prefix = name + separator;
  if (kind === 'ulid') {
    const [hasUpper, hasLower] = [/[A-Z]/, /[a-z]/].map((letter) => letter.test(text.slice(prefix.length)));
    if (hasUpper && hasLower) throw wrong('The example mixes upper and lower case, and a range can follow only one.');
    const types = prefix ? ['text'] : ['text', 'uuid', 'binary'];
    return {
      types,
      label: prefix ? 'ULIDs with a prefix' : 'ULIDs',
      prefix,
      ...((hasUpper || hasLower) && { lowercase: hasLower }),
    };
  }
  if (prefix)
    throw wrong(
      'There is SQL for ULIDs with a prefix, but not for other IDs with one. If the column holds the ID alone, give that.',
    );
  if (kind === 'objectid') return { types: ['objectid'], label: 'ObjectIds', prefix };
  const { first, last } = plausibleDates();
  if (!ulid || (version !== 7 && !(decodeTime(ulid) >= first && decodeTime(ulid) <= last))) {
    throw wrong('SQL can select ULIDs, UUIDv7s and ObjectIds by time, and the example is none of those.');
  }
  return { types: ['uuid', 'binary'], label: 'UUIDs', prefix, isVersion7: version === 7 };
}

/**
 * @param {API.SQLOptions} options
 * @param {Partial<Format>} example
 * @returns {Format}
 */
export function formatOf(options, example) {
  const prefix = options.prefix === undefined ? undefined : withSeparator(options.prefix);
  const lowercase = options.lowercase === undefined ? undefined : readFlag('lowercase', options.lowercase);
  for (const [name, given, seen] of [
    ['prefix', prefix, example.prefix],
    ['lowercase', lowercase, example.lowercase],
  ]) {
    if (given !== undefined && seen !== undefined && given !== seen) {
      throw wrong(`The option ${name} contradicts the example. Leave it out.`);
    }
  }
  return { prefix: prefix ?? '', lowercase: lowercase ?? false, isVersion7: false, ...example };
}
