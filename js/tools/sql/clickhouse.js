/** @import { Engine } from './common.js' */

import { ANY_ULID, between, lengthOf, onlyIf, storedPattern, textRange } from './common.js';

/** The first millisecond of the year 2300, which a `DateTime64` cannot hold. */
const END_OF_TIME = 10_413_792_000_000;

/** A `UUID` sorts by its second half. As a number it sorts by time. @param {string} id */
const asNumber = (id) => `toUInt128(${id})`;
const numberRange = between(({ hex }) => asNumber(`'${BigInt(`0x${hex}`)}'`));

/** @param {string} millis */
const datetime = (millis) => onlyIf(`${millis} < ${END_OF_TIME}`, `fromUnixTimestamp64Milli(${millis}, 'UTC')`);

/** @type {Engine} */
export const clickhouse = {
  label: 'ClickHouse',
  quote: (names) => names.map((name) => `\`${name.replace(/[`\\]/g, '\\$&')}\``).join('.'),
  storages: {
    text: {
      label: 'String',
      isText: true,
      range: textRange,
      // The function throws for a bad ID, so each becomes NULL first.
      time: (id, { prefix }) =>
        `ULIDStringToDateTime(nullIf(extract(toString(${id}), '^${prefix}(${ANY_ULID})$'), ''), 'UTC')`,
      definition: (id, format) =>
        `${id} FixedString(${lengthOf(format)}) PRIMARY KEY,\n  CONSTRAINT ${id} CHECK match(${id}, ${storedPattern(format)})`,
    },
    uuid: {
      label: 'UUID',
      range: (id, ...rest) => numberRange(asNumber(id), ...rest),
      time: (id) => datetime(`toInt64(bitShiftRight(${asNumber(id)}, 80))`),
      definition: (id) => `${id} UUID,\n  PRIMARY KEY (${asNumber(id)})`,
    },
  },
};
