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
  onlyIf,
  quotedText,
  quoteWith,
  unlessOtherUUID,
} from './common.js';
import { patternOf, textStorage } from './text.js';

/**
 * PostgreSQL multiplies an interval in floating point, which is exact for each half of the time alone.
 * @param {string} high
 * @param {number} unit the milliseconds that `high` counts
 * @param {string} low
 */
const timestamp = (high, unit, low) =>
  `((timestamp 'epoch'\n  + ${high} * interval '${unit} milliseconds'\n  + ${low} * interval '1 millisecond') AT TIME ZONE 'UTC')`;

/** @param {string} hex */
const timeOfHex = (hex) =>
  timestamp(
    `('x' || substr(${hex}, 1, 8))::bit(32)::bigint`,
    2 ** 16,
    `('x' || substr(${hex}, 9, 4))::bit(16)::integer`,
  );

/** @param {string} uuid */
const hexOfUUID = (uuid) => `replace(${uuid}::text COLLATE "C", '-', '')`;

/**
 * @param {string} hex
 * @param {Format} [format]
 */
const timeOfBits = (hex, format) => unlessOtherUUID(hex, timeOfHex(hex), format);

export const postgresFunctions = () => `-- ULID functions for PostgreSQL 14 or later.

CREATE OR REPLACE FUNCTION ulid_to_uuid(id text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
  bits varbit := B'';
BEGIN
  IF id COLLATE "C" !~ '^(${ANY_PREFIX})?${ANY_ULID}$' THEN
    RAISE invalid_text_representation USING MESSAGE = 'Not a ULID: ' || left(id, 40);
  END IF;
  id := right(id, 26);
  FOR i IN 1..26 LOOP
    bits := bits || (strpos(${ALPHABET}, upper(substr(id, i, 1) COLLATE "C")) - 1)::bit(5);
  END LOOP;
  -- The first two of the 130 bits are padding.
  RETURN encode(int8send(substring(bits FROM 3 FOR 64)::bit(64)::bigint)
    || int8send(substring(bits FROM 67)::bit(64)::bigint), 'hex')::uuid;
END $$;

CREATE OR REPLACE FUNCTION uuid_to_ulid(id uuid) RETURNS text
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
  SELECT string_agg(
    substr(${ALPHABET}, substring(bits FROM 1 + 5 * i FOR 5)::bit(5)::integer + 1, 1), '' ORDER BY i)
  FROM (SELECT B'00' || ('x' || replace(id::text, '-', ''))::bit(128) AS bits) AS padded, generate_series(0, 25) AS i
$$;

CREATE OR REPLACE FUNCTION ulid_time(id uuid) RETURNS timestamptz
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
  SELECT ${timeOfBits(hexOfUUID('id'))}
$$;

CREATE OR REPLACE FUNCTION ulid_time(id text) RETURNS timestamptz
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
  SELECT CASE WHEN id COLLATE "C" ~ '^${ANY_UUID}$' THEN ulid_time(id::uuid)
  ELSE (SELECT ${timeOfHex(hexOfUUID('bits'))}
    FROM ulid_to_uuid(id) AS bits) END
$$;

CREATE OR REPLACE FUNCTION gen_ulid_at(created timestamptz) RETURNS text
LANGUAGE plpgsql VOLATILE STRICT PARALLEL SAFE AS $$
DECLARE
  millis numeric := floor(extract(epoch FROM created) * 1000);
  -- After its version, a random UUID has what version 7 needs: the variant and 74 random bits.
  tail text := '7' || substr(gen_random_uuid()::text, 16);
BEGIN
  IF millis NOT BETWEEN 0 AND 281474976710655 THEN
    RAISE datetime_field_overflow USING MESSAGE = 'A ULID cannot hold the time ' || created;
  END IF;
  RETURN uuid_to_ulid((lpad(to_hex(millis::bigint), 12, '0') || tail)::uuid);
END $$;

CREATE OR REPLACE FUNCTION gen_ulid() RETURNS text
LANGUAGE sql VOLATILE PARALLEL SAFE AS $$
  SELECT gen_ulid_at(clock_timestamp())
$$;

-- With a search path of its own, each function finds the others and nothing else, also while a dump is restored.
DO $$
DECLARE
  signature text;
BEGIN
  FOREACH signature IN ARRAY ARRAY['ulid_to_uuid(text)', 'uuid_to_ulid(uuid)', 'ulid_time(uuid)', 'ulid_time(text)',
    'gen_ulid_at(timestamptz)', 'gen_ulid()'] LOOP
    EXECUTE format('ALTER FUNCTION %s SET search_path = %I', signature, current_schema());
  END LOOP;
END $$;
`;

/** @type {Engine} */
export const postgres = {
  label: 'PostgreSQL',
  foldsNames: true,
  quote: quoteWith('"'),
  storages: {
    text: textStorage({
      label: 'text',
      // In this form, a backslash means the same under any setting.
      literal: (text) => (text.includes('\\') ? `E${quotedText(text.replaceAll('\\', '\\\\'))}` : quotedText(text)),
      read: (id) => `(${id} COLLATE "C")`,
      matches: (text, spelling, letterCase) => `${text} ~ ${patternOf(spelling, letterCase)}`,
      timeOfUlid: (ulid) => timestamp(numberIn(ulid, 1, 5, 'strpos'), 2 ** 25, numberIn(ulid, 6, 5, 'strpos')),
      timeOfHex,
      define: (id, { check, isPrimaryKey }) => `${id} text COLLATE "C"${keyOf(isPrimaryKey)}\n  CHECK (${check})`,
    }),
    uuid: {
      label: 'uuid',
      holds: 'uuid',
      range: between(({ uuid }) => `'${uuid}'::uuid`),
      time: (id, format) => timeOfBits(hexOfUUID(id), format),
      definition: (id, _, isPrimaryKey) => `${id} uuid${keyOf(isPrimaryKey)}`,
    },
    bytea: {
      label: 'bytea',
      holds: 'bytes',
      range: between(({ hex }) => `decode('${hex}', 'hex')`),
      time: (id, format) => onlyIf(`length(${id}) = 16`, timeOfBits(`encode(${id}, 'hex') COLLATE "C"`, format)),
      definition: (id, _, isPrimaryKey) => `${id} bytea${keyOf(isPrimaryKey)}\n  CHECK (length(${id}) = 16)`,
    },
  },
};
