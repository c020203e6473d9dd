/** @import { Engine, Format } from './common.js' */

import {
  ALPHABET,
  ANY_PREFIX,
  ANY_ULID,
  ANY_UUID,
  between,
  numberIn,
  onlyIf,
  quoteWith,
  readPattern,
  storedPattern,
  textRange,
  unlessOtherUUID,
} from './common.js';

/** @param {string} millis */
const timestamp = (millis) => `make_timestamptz(${millis} * 1000)`;
/**
 * @param {string} id
 * @param {Format} [format]
 */
function uuidTime(id, format) {
  const hex = `lower(replace(${id}::VARCHAR, '-', ''))`;
  return unlessOtherUUID(hex, timestamp(`('0x' || left(${hex}, 12))::BIGINT`), format);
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
const RANDOM_SYMBOL = `${ALPHABET}[(hash(concat(uuid(), epoch_us(now()), ':', current_connection_id())) % 32)::INTEGER + 1]`;

const NOT_A_ULID = "error('Not a ULID: ' || left(value, 40))";

export const duckdbFunctions = () => `-- ULID functions for DuckDB 1.3 or later.
-- A macro evaluates an argument wherever it is used, so each is first bound to a lambda's parameter.

CREATE OR REPLACE MACRO ulid_to_uuid(id) AS list_transform([id::VARCHAR], lambda value: CASE
  WHEN regexp_full_match(value, '${ANY_ULID}') THEN printf('%012x%010x%010x',
  ${numberIn('value', 1, 10, 'strpos')},
  ${numberIn('value', 11, 8, 'strpos')},
  ${numberIn('value', 19, 8, 'strpos')})::UUID
  WHEN value IS NOT NULL THEN ${NOT_A_ULID} END)[1];

-- The ULID of a time and two random numbers of 40 bits.
CREATE OR REPLACE MACRO ulid_of_parts(millis, high, low) AS list_transform([{'millis': millis, 'high': high, 'low': low}],
  lambda part: CASE WHEN part['millis'] NOT BETWEEN 0 AND 281474976710655 THEN error('A ULID cannot hold that time')
  WHEN part['millis'] IS NOT NULL THEN concat(
    ${symbols("part['millis']", 10)},
    ${symbols("part['high']", 8)},
    ${symbols("part['low']", 8)}) END)[1];

CREATE OR REPLACE MACRO uuid_to_ulid(id) AS list_transform([replace(id::UUID::VARCHAR, '-', '')], lambda digits:
  ulid_of_parts(('0x' || digits[1:12])::BIGINT, ('0x' || digits[13:22])::BIGINT, ('0x' || digits[23:32])::BIGINT))[1];

CREATE OR REPLACE MACRO ulid_time(id) AS list_transform([id::VARCHAR], lambda value: CASE
  WHEN regexp_full_match(value, '(${ANY_PREFIX})?${ANY_ULID}') THEN ${timestamp(numberIn('value', -26, 10, 'strpos'))}
  WHEN regexp_full_match(value, '${ANY_UUID}') THEN ${uuidTime('value')}
  WHEN value IS NOT NULL THEN ${NOT_A_ULID} END)[1];

-- DuckDB has no secure source of randomness: do not rely on these IDs being hard to guess.
CREATE OR REPLACE MACRO ulid_random_symbol() AS ${RANDOM_SYMBOL};
CREATE OR REPLACE MACRO ulid_random_part() AS concat(
  ${Array(4).fill(Array(4).fill('ulid_random_symbol()').join(', ')).join(',\n  ')});

CREATE OR REPLACE MACRO gen_ulid_at(created) AS
  left(ulid_of_parts(epoch_ms(date_trunc('millisecond', created::TIMESTAMPTZ AT TIME ZONE 'UTC')), 0, 0), 10)
  || ulid_random_part();

-- It has no lambda, so that it can be a column's default.
CREATE OR REPLACE MACRO gen_ulid() AS concat(
    ${symbols('(epoch_us(now()) // 1000)', 10)},
    ulid_random_part());
`;

/** @type {Engine} */
export const duckdb = {
  label: 'DuckDB',
  quote: quoteWith('"'),
  storages: {
    text: {
      label: 'VARCHAR',
      isText: true,
      range: textRange,
      time: (id, format) =>
        onlyIf(
          `regexp_matches(${id}, ${readPattern(format)})`,
          timestamp(numberIn(id, format.prefix.length + 1, 10, 'strpos')),
        ),
      definition: (id, format) =>
        `${id} VARCHAR PRIMARY KEY\n  CHECK (regexp_matches(${id}, ${storedPattern(format)}))`,
    },
    uuid: {
      label: 'UUID',
      range: between(({ uuid }) => `'${uuid}'::UUID`),
      time: uuidTime,
      definition: (id) => `${id} UUID PRIMARY KEY`,
    },
  },
};
