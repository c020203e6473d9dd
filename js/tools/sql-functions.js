// Scripts that define ULID functions in a database.

/** @import * as API from '../../types/tools.js' */

import { refusal } from '../errors.js';
import { ALPHABET, TIME_OF } from './sql-time.js';

const PATTERN = "'^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$'";

const postgres = () => `-- ULID functions for PostgreSQL 14 or later.

CREATE OR REPLACE FUNCTION ulid_to_uuid(id text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
  bits varbit := B'';
BEGIN
  IF id COLLATE "C" !~ ${PATTERN} THEN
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

CREATE OR REPLACE FUNCTION ulid_time(id text) RETURNS timestamptz
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
  SELECT ${TIME_OF['postgres-uuid']('bits')}
  FROM ulid_to_uuid(id) AS bits
$$;

CREATE OR REPLACE FUNCTION gen_ulid_at(created timestamptz) RETURNS text
LANGUAGE plpgsql VOLATILE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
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
LANGUAGE sql VOLATILE PARALLEL SAFE SET search_path FROM CURRENT AS $$
  SELECT gen_ulid_at(clock_timestamp())
$$;
`;

const MYSQL_ULID = 'CHAR(26) CHARACTER SET ascii COLLATE ascii_bin';

const mysql = () => `-- ULID functions for MySQL 8 or MariaDB 10.10 or later, for the command-line client.
-- Every DATETIME here is in UTC, whatever the connection's time zone.

DROP FUNCTION IF EXISTS ulid_to_bin;
DROP FUNCTION IF EXISTS bin_to_ulid;
DROP FUNCTION IF EXISTS ulid_time;
DROP FUNCTION IF EXISTS gen_ulid_at;
DROP FUNCTION IF EXISTS gen_ulid;

DELIMITER //

CREATE FUNCTION ulid_to_bin(id TEXT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin) RETURNS BINARY(16)
DETERMINISTIC NO SQL
BEGIN
  DECLARE bits VARCHAR(130) DEFAULT '';
  IF id IS NULL THEN RETURN NULL; END IF;
  IF CHAR_LENGTH(id) <> 26 OR id NOT REGEXP ${PATTERN} THEN
    SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = 'Not a ULID';
  END IF;
  WHILE id <> '' DO
    SET bits = CONCAT(bits, LPAD(BIN(INSTR(${ALPHABET}, UPPER(LEFT(id, 1))) - 1), 5, '0'));
    SET id = SUBSTR(id, 2);
  END WHILE;
  -- The first two of the 130 bits are padding.
  RETURN UNHEX(CONCAT(LPAD(CONV(SUBSTR(bits, 3, 64), 2, 16), 16, '0'), LPAD(CONV(SUBSTR(bits, 67), 2, 16), 16, '0')));
END//

CREATE FUNCTION bin_to_ulid(id BLOB) RETURNS ${MYSQL_ULID}
DETERMINISTIC NO SQL
BEGIN
  DECLARE bits VARCHAR(130);
  DECLARE symbols VARCHAR(26) DEFAULT '';
  IF id IS NULL THEN RETURN NULL; END IF;
  IF LENGTH(id) <> 16 THEN
    SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = 'A ULID has 16 bytes';
  END IF;
  SET bits = CONCAT(LPAD(CONV(HEX(LEFT(id, 8)), 16, 2), 66, '0'), LPAD(CONV(HEX(RIGHT(id, 8)), 16, 2), 64, '0'));
  WHILE bits <> '' DO
    SET symbols = CONCAT(symbols, SUBSTR(${ALPHABET}, CONV(LEFT(bits, 5), 2, 10) + 1, 1));
    SET bits = SUBSTR(bits, 6);
  END WHILE;
  RETURN symbols;
END//

CREATE FUNCTION ulid_time(id TEXT CHARACTER SET utf8mb4) RETURNS DATETIME(3)
DETERMINISTIC NO SQL
RETURN ${TIME_OF['mysql-binary']('ulid_to_bin(id)')}//

CREATE FUNCTION gen_ulid_at(created DATETIME(6)) RETURNS ${MYSQL_ULID}
NOT DETERMINISTIC NO SQL
BEGIN
  DECLARE micros BIGINT DEFAULT TIMESTAMPDIFF(MICROSECOND, '1970-01-01 00:00:00', created);
  IF micros < 0 THEN
    SIGNAL SQLSTATE '22008' SET MESSAGE_TEXT = 'A ULID cannot hold a time before 1970';
  END IF;
  RETURN bin_to_ulid(CONCAT(UNHEX(LPAD(HEX(micros DIV 1000), 12, '0')), RANDOM_BYTES(10)));
END//

CREATE FUNCTION gen_ulid() RETURNS ${MYSQL_ULID}
NOT DETERMINISTIC NO SQL
RETURN gen_ulid_at(UTC_TIMESTAMP(3))//

DELIMITER ;
`;

/** @type {typeof API.functionsSQL} */
export function functionsSQL(options) {
  const dialect = options?.dialect;
  if (dialect !== 'postgres' && dialect !== 'mysql') throw refusal('ARG_INVALID', 'dialect must be postgres or mysql.');
  return dialect === 'postgres' ? postgres() : mysql();
}
