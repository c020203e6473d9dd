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

/**
 * PostgreSQL multiplies an interval in floating point, which is exact for each half of the time alone.
 * @param {string} high
 * @param {number} unit the milliseconds that `high` counts
 * @param {string} low
 */
const timestamp = (high, unit, low) =>
  `((timestamp 'epoch'\n  + ${high} * interval '${unit} milliseconds'\n  + ${low} * interval '1 millisecond') AT TIME ZONE 'UTC')`;

/** @param {string} id */
const leadingTime = (id) =>
  timestamp(
    `('x' || substr(${id}::text, 1, 8))::bit(32)::bigint`,
    2 ** 16,
    `('x' || substr(${id}::text, 10, 4))::bit(16)::integer`,
  );

/**
 * @param {string} id
 * @param {Format} [format]
 */
const uuidTime = (id, format) => unlessOtherUUID(`replace(${id}::text COLLATE "C", '-', '')`, leadingTime(id), format);

export const postgresFunctions = () => `-- ULID functions for PostgreSQL 14 or later.

CREATE OR REPLACE FUNCTION ulid_to_uuid(id text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
  bits varbit := B'';
BEGIN
  IF id COLLATE "C" !~ '^${ANY_ULID}$' THEN
    RAISE invalid_text_representation USING MESSAGE = 'Not a ULID: ' || left(id, 40);
  END IF;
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
  SELECT ${uuidTime('id')}
$$;

CREATE OR REPLACE FUNCTION ulid_time(id text) RETURNS timestamptz
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
  SELECT CASE WHEN id COLLATE "C" ~ '^${ANY_UUID}$' THEN ulid_time(id::uuid)
  ELSE (SELECT ${leadingTime('bits')}
    FROM ulid_to_uuid(regexp_replace(id COLLATE "C", '^${ANY_PREFIX}(?=.{26}$)', '')) AS bits) END
$$;

CREATE OR REPLACE FUNCTION gen_ulid_at(created timestamptz) RETURNS text
LANGUAGE plpgsql VOLATILE STRICT PARALLEL SAFE AS $$
DECLARE
  millis numeric := floor(extract(epoch FROM created) * 1000);
  -- The first and the last group of a version 4 UUID are 80 random bits.
  entropy text := gen_random_uuid()::text;
BEGIN
  IF millis NOT BETWEEN 0 AND 281474976710655 THEN
    RAISE datetime_field_overflow USING MESSAGE = 'A ULID cannot hold the time ' || created;
  END IF;
  RETURN uuid_to_ulid((lpad(to_hex(millis::bigint), 12, '0') || left(entropy, 8) || right(entropy, 12))::uuid);
END $$;

CREATE OR REPLACE FUNCTION gen_ulid() RETURNS text
LANGUAGE sql VOLATILE PARALLEL SAFE AS $$
  SELECT gen_ulid_at(clock_timestamp())
$$;

-- The functions that call others must find them under any search path, also while a dump is restored.
DO $$
DECLARE
  signature text;
BEGIN
  FOREACH signature IN ARRAY ARRAY['ulid_time(text)', 'gen_ulid_at(timestamptz)', 'gen_ulid()'] LOOP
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
    text: {
      label: 'text',
      isText: true,
      range: textRange,
      time(id, format) {
        const [high, low] = [1, 6].map((first) => numberIn(id, format.prefix.length + first, 5, 'strpos'));
        return onlyIf(`${id} COLLATE "C" ~ ${readPattern(format)}`, timestamp(high, 2 ** 25, low));
      },
      definition: (id, format) => `${id} text COLLATE "C" PRIMARY KEY\n  CHECK (${id} ~ ${storedPattern(format)})`,
    },
    uuid: {
      label: 'uuid',
      range: between(({ uuid }) => `'${uuid}'::uuid`),
      time: uuidTime,
      definition: (id) => `${id} uuid PRIMARY KEY`,
    },
  },
};
