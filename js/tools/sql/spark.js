/** @import { Engine } from './common.js' */

import { refusal } from '../../errors.js';
import { ANY_PREFIX, ANY_ULID, ANY_UUID, quoteWith, unlessOtherUUID } from './common.js';
import { patternOf, textStorage } from './text.js';

/** The letters that differ between Crockford's Base32 and the one that `conv` knows. */
const CROCKFORD = "'JKMNPQRSTVWXYZ'";
const PLAIN = "'IJKLMNOPQRSTUV'";

/**
 * Some characters of an ID in another radix.
 * @param {string} id
 * @param {number} first from 1, or from -1 at the end
 * @param {number} count
 * @param {number} radix
 */
const fromBase32 = (id, first, count, radix) =>
  `conv(translate(upper(substr(${id}, ${first}, ${count})), ${CROCKFORD}, ${PLAIN}), 32, ${radix})`;

/**
 * @param {string} hex
 * @param {number} count
 */
const toBase32 = (hex, count) => `translate(lpad(conv(${hex}, 16, 32), ${count}, '0'), ${PLAIN}, ${CROCKFORD})`;

/** @param {string} digits */
const timestamp = (digits) => `timestamp_millis(CAST(${digits} AS BIGINT))`;

/** @param {string} hex */
const timeOfHex = (hex) => timestamp(`conv(substr(${hex}, 1, 12), 16, 10)`);

/** Java's `$` also matches before a last line feed. @param {string} pattern */
const matches = (pattern) => String.raw`id RLIKE r'^${pattern}\z'`;
/** @param {string} kind */
const refuse = (kind) => `WHEN id IS NOT NULL THEN raise_error('Not a ${kind}: ' || left(id, 40)) END`;
const PREFIXED_ULID = `(${ANY_PREFIX})?${ANY_ULID}`;
const RANDOM_UUID = "replace(reflect('java.util.UUID', 'randomUUID'), '-')";
/** Two halves of 40 bits. After its version, a random UUID has what version 7 needs: the variant and random bits. */
const RANDOM_HALVES = [`'7' || substr(${RANDOM_UUID}, 14, 9)`, `right(${RANDOM_UUID}, 10)`];

export const sparkFunctions = () => `-- ULID functions for Spark 4 or later. They last as long as the session.
-- Spark has no type for UUIDs, so those are strings.

CREATE OR REPLACE TEMPORARY FUNCTION ulid_to_uuid(id STRING) RETURNS STRING RETURN CASE
  WHEN ${matches(PREFIXED_ULID)} THEN regexp_replace(lower(
    lpad(${fromBase32('id', -26, 10, 16)}, 12, '0')
    || lpad(${fromBase32('id', -16, 8, 16)}, 10, '0')
    || lpad(${fromBase32('id', -8, 8, 16)}, 10, '0')),
    '(.{8})(.{4})(.{4})(.{4})(.{12})', '$1-$2-$3-$4-$5')
  ${refuse('ULID')};

CREATE OR REPLACE TEMPORARY FUNCTION uuid_to_ulid(id STRING) RETURNS STRING RETURN CASE
  WHEN ${matches(ANY_UUID)}
  THEN ${toBase32("substr(replace(id, '-'), 1, 12)", 10)}
    || ${toBase32("substr(replace(id, '-'), 13, 10)", 8)}
    || ${toBase32('right(id, 10)', 8)}
  ${refuse('UUID')};

CREATE OR REPLACE TEMPORARY FUNCTION ulid_time(id STRING) RETURNS TIMESTAMP RETURN CASE
  WHEN ${matches(PREFIXED_ULID)}
  THEN ${timestamp(fromBase32('id', -26, 10, 10))}
  WHEN ${matches(ANY_UUID)}
  THEN ${unlessOtherUUID("lower(replace(id, '-'))", timeOfHex("replace(id, '-')"))}
  ${refuse('ULID')};

CREATE OR REPLACE TEMPORARY FUNCTION gen_ulid_at(created TIMESTAMP) RETURNS STRING NOT DETERMINISTIC RETURN CASE
  WHEN unix_millis(created) NOT BETWEEN 0 AND 281474976710655 THEN raise_error('A ULID cannot hold that time')
  ELSE ${toBase32('hex(unix_millis(created))', 10)}
    || ${toBase32(RANDOM_HALVES[0], 8)}
    || ${toBase32(RANDOM_HALVES[1], 8)} END;

CREATE OR REPLACE TEMPORARY FUNCTION gen_ulid() RETURNS STRING NOT DETERMINISTIC RETURN gen_ulid_at(now());
`;

/** @type {Engine} */
export const spark = {
  label: 'Spark',
  quote(names) {
    if (names.some((name) => /\$\{/.test(name))) {
      throw refusal('ARG_INVALID', 'Spark would read the $ and the brace in that name as a variable.');
    }
    return quoteWith('`')(names);
  },
  storages: {
    text: textStorage({
      label: 'STRING',
      // Spark would read a `$` and a brace as a variable, even in a text.
      literal: (text) => `'${text.replace(/['\\]/g, '\\$&').replaceAll('$', '\\u0024')}'`,
      hasLength: (value, length) => `length(${value}) = ${length}`,
      matches: (text, spelling, letterCase) => `${text} RLIKE ${patternOf(spelling, letterCase)}`,
      timeOfUlid: (ulid) => timestamp(fromBase32(ulid, 1, 10, 10)),
      timeOfHex,
      define: (id) => `${id} STRING`,
    }),
  },
};
