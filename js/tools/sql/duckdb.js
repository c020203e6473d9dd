/** @import { Engine } from './common.js' */
/** @import { Format } from './format.js' */

import {
  ALPHABET,
  ANY_PREFIX,
  ANY_ULID,
  ANY_UUID,
  between,
  keyOf,
  numberIn,
  quotedText,
  quoteWith,
  unlessOtherUUID,
} from './common.js';
import { patternOf, textStorage } from './text.js';

/** @param {string} millis */
const timestamp = (millis) => `make_timestamptz(${millis} * 1000)`;
/** @param {string} hex */
const timeOfHex = (hex) => timestamp(`('0x' || left(${hex}, 12))::BIGINT`);

/**
 * @param {string} id
 * @param {Format} [format]
 */
function uuidTime(id, format) {
  const hex = `lower(replace(${id}::VARCHAR, '-', ''))`;
  return unlessOtherUUID(hex, timeOfHex(hex), format);
}

/**
 * Text for the low bits of a number.
 * @param {string} number
 * @param {number} count
 */
function symbols(number, count) {
  const shifts = Array.from({ length: count }, (_, index) => 5 * (count - 1 - index));
  return shifts.map((shift) => `${ALPHABET}[((${number} >> ${shift}) & 31) + 1]`).join(',\n    ');
}

/** `setseed` makes `uuid()` repeat, but not the clock and the connection that are hashed with it. */
const RANDOM_NUMBER = "hash(concat(uuid(), epoch_us(now()), ':', current_connection_id()))";

/**
 * The count is written as a number: with `length()`, DuckDB would divide in 128 bits, which is much slower.
 * @param {string} choices a literal
 */
function randomSymbol(choices) {
  const count = choices.replaceAll("'", '').length;
  return `${choices}[(${RANDOM_NUMBER} % ${count})::INTEGER + 1]`;
}

/** The symbols that each place can have. The version and the variant of a UUIDv7 narrow the first and the fourth. */
const CHOICES = ["'EF'", ALPHABET, ALPHABET, "'89ABRSTV'", ...Array(12).fill(ALPHABET)];
const RANDOM_PART = CHOICES.map(randomSymbol).join(',\n    ');

const IS_ULID = `regexp_full_match(value, '(${ANY_PREFIX})?${ANY_ULID}')`;
const NOT_A_ULID = "error('Not a ULID: ' || left(value, 40))";

export const duckdbFunctions = () => `-- ULID functions for DuckDB 1.3 or later.
-- A macro evaluates an argument wherever it is used, so each is first bound to a lambda's parameter.
-- No macro calls another, because IMPORT DATABASE creates them in an order of its own.

CREATE OR REPLACE MACRO ulid_to_uuid(id) AS list_transform([id::VARCHAR], lambda value: CASE
  WHEN ${IS_ULID} THEN printf('%012x%010x%010x',
  ${numberIn('value', -26, 10, 'strpos')},
  ${numberIn('value', -16, 8, 'strpos')},
  ${numberIn('value', -8, 8, 'strpos')})::UUID
  WHEN value IS NOT NULL THEN ${NOT_A_ULID} END)[1];

CREATE OR REPLACE MACRO uuid_to_ulid(id) AS list_transform([replace(id::UUID::VARCHAR, '-', '')], lambda digits: CASE
  WHEN digits IS NOT NULL THEN concat(
    ${symbols("('0x' || digits[1:12])::BIGINT", 10)},
    ${symbols("('0x' || digits[13:22])::BIGINT", 8)},
    ${symbols("('0x' || digits[23:32])::BIGINT", 8)}) END)[1];

CREATE OR REPLACE MACRO ulid_time(id) AS list_transform([id::VARCHAR], lambda value: CASE
  WHEN ${IS_ULID} THEN ${timestamp(numberIn('value', -26, 10, 'strpos'))}
  WHEN regexp_full_match(value, '${ANY_UUID}') THEN ${uuidTime('value')}
  WHEN value IS NOT NULL THEN ${NOT_A_ULID} END)[1];

-- DuckDB has no secure source of randomness: do not rely on these IDs being hard to guess.
CREATE OR REPLACE MACRO gen_ulid_at(created) AS list_transform(
  [epoch_ms(date_trunc('millisecond', created::TIMESTAMPTZ AT TIME ZONE 'UTC'))], lambda millis: CASE
  WHEN millis NOT BETWEEN 0 AND 281474976710655 THEN error('A ULID cannot hold that time')
  WHEN millis IS NOT NULL THEN concat(
    ${symbols('millis', 10)}) END)[1] || concat(
    ${RANDOM_PART});

-- It has no lambda, so that it can be a column's default.
CREATE OR REPLACE MACRO gen_ulid() AS concat(
    ${symbols('(epoch_us(now()) // 1000)', 10)},
    ${RANDOM_PART});

-- Version 0.2.0 installed these, and a database that has them cannot be restored.
DROP MACRO IF EXISTS ulid_random_part;
DROP MACRO IF EXISTS ulid_random_symbol;
DROP MACRO IF EXISTS ulid_of_parts;
`;

/** @type {Engine} */
export const duckdb = {
  label: 'DuckDB',
  quote: quoteWith('"'),
  storages: {
    text: textStorage({
      label: 'VARCHAR',
      literal: quotedText,
      matches: (text, spelling, letterCase) => `regexp_matches(${text}, ${patternOf(spelling, letterCase)})`,
      timeOfUlid: (ulid) => timestamp(numberIn(ulid, 1, 10, 'strpos')),
      timeOfHex,
      define: (id, { check, isPrimaryKey }) => `${id} VARCHAR${keyOf(isPrimaryKey)}\n  CHECK (${check})`,
    }),
    uuid: {
      label: 'UUID',
      holds: 'uuid',
      range: between(({ uuid }) => `'${uuid}'::UUID`),
      time: uuidTime,
      definition: (id, _, isPrimaryKey) => `${id} UUID${keyOf(isPrimaryKey)}`,
    },
  },
};
