// SQL expressions for the time of an ID, from built-in functions alone.

/** @import * as API from '../../types/tools.js' */

export const ALPHABET = "'0123456789ABCDEFGHJKMNPQRSTVWXYZ'";

/**
 * The number that some characters of an ID spell.
 * @param {string} id
 * @param {number} first from 1
 * @param {number} count
 * @param {string} find the function that gives a position in a text
 */
function base32(id, first, count, find) {
  const terms = Array.from({ length: count }, (_, index) => {
    const digit = `(${find}(${ALPHABET}, upper(substr(${id}, ${first + index}, 1))) - 1)`;
    return index === count - 1 ? digit : `${digit} * ${32 ** (count - 1 - index)}`;
  });
  return `(${terms.join('\n  + ')})`;
}

/**
 * PostgreSQL multiplies an interval in floating point, which is exact for each half of the time alone.
 * @param {string} high
 * @param {number} unit the milliseconds that `high` counts
 * @param {string} low
 */
const postgresTime = (high, unit, low) =>
  `((timestamp 'epoch'\n  + ${high} * interval '${unit} milliseconds'\n  + ${low} * interval '1 millisecond') AT TIME ZONE 'UTC')`;

/** @param {string} millis */
const mysqlTime = (millis) =>
  `CAST(TIMESTAMP '1970-01-01 00:00:00' + INTERVAL ${millis} * 1000 MICROSECOND AS DATETIME(3))`;

/** @type {Record<API.Storage, (id: string) => string>} */
export const TIME_OF = {
  'postgres-text': (id) => postgresTime(base32(id, 1, 5, 'strpos'), 2 ** 25, base32(id, 6, 5, 'strpos')),
  'postgres-uuid': (id) =>
    postgresTime(
      `('x' || substr(${id}::text, 1, 8))::bit(32)::bigint`,
      2 ** 16,
      `('x' || substr(${id}::text, 10, 4))::bit(16)::integer`,
    ),
  'mysql-text': (id) => mysqlTime(base32(id, 1, 10, 'instr')),
  'mysql-binary': (id) => mysqlTime(`CAST(CONV(HEX(LEFT(${id}, 6)), 16, 10) AS SIGNED)`),
  'sqlite-text': (id) => `strftime('%Y-%m-%dT%H:%M:%fZ', ${base32(id, 1, 10, 'instr')} / 1000.0, 'unixepoch')`,
};
