/** @import { Engine } from './common.js' */
/** @import { Format } from './format.js' */

import { encoder } from '../../loaders/texts.js';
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

const BYTE_ORDER = 'CHARACTER SET ascii COLLATE ascii_bin';
/** A variable would otherwise take the character set of its database. */
const EXACT_TEXT = 'CHARACTER SET utf8mb4 COLLATE utf8mb4_bin';

/** @param {string} millis */
const datetime = (millis) =>
  `CAST(TIMESTAMP '1970-01-01 00:00:00' + INTERVAL ${millis} * 1000 MICROSECOND AS DATETIME(3))`;

/** @param {string} hex */
const timeOfHex = (hex) => datetime(`CAST(CONV(LEFT(${hex}, 12), 16, 10) AS SIGNED)`);
/**
 * @param {string} id
 * @param {Format} [format]
 */
const binaryTime = (id, format) => unlessOtherUUID(`LOWER(HEX(${id}))`, timeOfHex(`HEX(${id})`), format);

/** @param {string} text */
const hexOf = (text) => Array.from(encoder.encode(text), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** @param {string} text */
const isPlain = (text) => /^[ -~]*$/.test(text) && !text.includes('\\');

/**
 * What a backslash means depends on the server's mode, and what other letters mean on the connection. These forms do not.
 * @param {string} text
 */
function literal(text) {
  if (isPlain(text)) return quotedText(text);
  return text.includes('\\') ? `_utf8mb4 X'${hexOf(text)}'` : `_utf8mb4${quotedText(text)}`;
}

/**
 * MariaDB garbles a `_utf8mb4` literal when it stores a `CHECK`, so any text that would need one is compared as hex.
 * @param {string} expression
 * @param {string} text
 */
function equals(expression, text) {
  const asUTF8 = `CONVERT(${expression} USING utf8mb4)`;
  if (isPlain(text)) return `CAST(${asUTF8} AS BINARY) = ${quotedText(text)}`;
  return `HEX(${asUTF8}) = '${hexOf(text).toUpperCase()}'`;
}

const ULID_TYPE = `CHAR(26) ${BYTE_ORDER}`;

export const mysqlFunctions =
  () => `-- ULID functions for MySQL 8 or MariaDB 10.10 or later, for the command-line client.
-- Every DATETIME here is in UTC, whatever the connection's time zone.

DELIMITER //

-- These go to the server together, so the old functions stay if you may not create new ones.
DROP FUNCTION IF EXISTS ulid_install_check;
CREATE FUNCTION ulid_install_check() RETURNS INT NO SQL RETURN 1;
DROP FUNCTION ulid_install_check;
DROP FUNCTION IF EXISTS ulid_to_bin;
DROP FUNCTION IF EXISTS bin_to_ulid;
DROP FUNCTION IF EXISTS ulid_time;
DROP FUNCTION IF EXISTS gen_ulid_at;
DROP FUNCTION IF EXISTS gen_ulid//

CREATE FUNCTION ulid_to_bin(id TEXT ${EXACT_TEXT}) RETURNS BINARY(16)
DETERMINISTIC NO SQL
BEGIN
  DECLARE bits VARCHAR(130) ${EXACT_TEXT} DEFAULT '';
  IF id IS NULL THEN RETURN NULL; END IF;
  IF id REGEXP '^${ANY_PREFIX}.{26}$' THEN SET id = RIGHT(id, 26); END IF;
  IF CHAR_LENGTH(id) <> 26 OR id NOT REGEXP '^${ANY_ULID}$' THEN
    SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = 'Not a ULID';
  END IF;
  WHILE id <> '' DO
    SET bits = CONCAT(bits, LPAD(BIN(INSTR(${ALPHABET}, UPPER(LEFT(id, 1))) - 1), 5, '0'));
    SET id = SUBSTR(id, 2);
  END WHILE;
  -- The first two of the 130 bits are padding.
  RETURN UNHEX(CONCAT(LPAD(CONV(SUBSTR(bits, 3, 64), 2, 16), 16, '0'), LPAD(CONV(SUBSTR(bits, 67), 2, 16), 16, '0')));
END//

CREATE FUNCTION bin_to_ulid(id BLOB) RETURNS ${ULID_TYPE}
DETERMINISTIC NO SQL
BEGIN
  DECLARE bits VARCHAR(130) ${EXACT_TEXT};
  DECLARE symbols VARCHAR(26) ${EXACT_TEXT} DEFAULT '';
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

CREATE FUNCTION ulid_time(id TEXT ${EXACT_TEXT}) RETURNS DATETIME(3)
DETERMINISTIC NO SQL
BEGIN
  DECLARE bytes BINARY(16);
  IF CHAR_LENGTH(id) = 36 AND id REGEXP '^${ANY_UUID}$' THEN
    SET bytes = UNHEX(REPLACE(id, '-', ''));
    RETURN ${binaryTime('bytes')};
  END IF;
  SET bytes = ulid_to_bin(id);
  RETURN ${timeOfHex('HEX(bytes)')};
END//

CREATE FUNCTION gen_ulid_at(created DATETIME(6)) RETURNS ${ULID_TYPE}
NOT DETERMINISTIC NO SQL
BEGIN
  DECLARE micros BIGINT DEFAULT TIMESTAMPDIFF(MICROSECOND, '1970-01-01 00:00:00', created);
  -- The version and the variant of a UUIDv7, and 74 random bits.
  DECLARE tail BINARY(10) DEFAULT CONCAT(
    CHAR(112 + ASCII(RANDOM_BYTES(1)) % 16), RANDOM_BYTES(1), CHAR(128 + ASCII(RANDOM_BYTES(1)) % 64), RANDOM_BYTES(7));
  IF micros < 0 THEN
    SIGNAL SQLSTATE '22008' SET MESSAGE_TEXT = 'A ULID cannot hold a time before 1970';
  END IF;
  RETURN bin_to_ulid(CONCAT(UNHEX(LPAD(HEX(micros DIV 1000), 12, '0')), tail));
END//

CREATE FUNCTION gen_ulid() RETURNS ${ULID_TYPE}
NOT DETERMINISTIC NO SQL
RETURN gen_ulid_at(UTC_TIMESTAMP(3))//

DELIMITER ;
`;

/** @type {Engine} */
export const mysql = {
  label: 'MySQL',
  quote: quoteWith('`'),
  storages: {
    text: textStorage({
      label: 'text',
      literal,
      // A pattern alone would let a last line feed through.
      hasLength: (value, length) => `CHAR_LENGTH(${value}) = ${length}`,
      equals,
      matches: (text, spelling, letterCase) =>
        `CONVERT(${text} USING ascii) COLLATE ascii_bin REGEXP ${patternOf(spelling, letterCase)}`,
      timeOfUlid: (ulid) => datetime(numberIn(ulid, 1, 10, 'instr')),
      timeOfHex,
      define: (id, { length, check, isAscii, isPrimaryKey }) =>
        `${id} CHAR(${length}) ${isAscii ? BYTE_ORDER : EXACT_TEXT}${keyOf(isPrimaryKey)}\n  CHECK (${check})`,
    }),
    binary: {
      label: 'BINARY(16)',
      holds: 'bytes',
      range: between(({ hex }) => `X'${hex}'`),
      time: (id, format) => onlyIf(`LENGTH(${id}) = 16`, binaryTime(id, format)),
      definition: (id, _, isPrimaryKey) => `${id} BINARY(16)${keyOf(isPrimaryKey)}`,
    },
  },
};
