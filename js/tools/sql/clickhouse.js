/** @import { Engine } from './common.js' */

import { between, lengthOf, onlyIf, readPattern, storedPattern, textRange, unlessOtherUUID } from './common.js';

/** A `UUID` sorts by its second half. As a number it sorts by time. @param {string} id */
const asNumber = (id) => `toUInt128(${id})`;
const numberRange = between(({ hex }) => asNumber(`'${BigInt(`0x${hex}`)}'`));

/** @type {Engine} */
export const clickhouse = {
  label: 'ClickHouse',
  quote: (names) => names.map((name) => `\`${name.replace(/[`\\]/g, '\\$&')}\``).join('.'),
  storages: {
    text: {
      label: 'String',
      isText: true,
      range: textRange,
      time(id, format) {
        const text = `ifNull(toString(${id}), '')`;
        const isID = `match(${text}, ${readPattern(format)})`;
        // The function throws for a bad ID even in a branch that is not taken, so it gets a good one instead.
        return onlyIf(isID, `ULIDStringToDateTime(if(${isID}, right(${text}, 26), repeat('0', 26)), 'UTC')`);
      },
      definition: (id, format) =>
        `${id} FixedString(${lengthOf(format)}) PRIMARY KEY,\n  CONSTRAINT ${id} CHECK match(${id}, ${storedPattern(format)})`,
    },
    uuid: {
      label: 'UUID',
      range: (id, ...rest) => numberRange(asNumber(id), ...rest),
      time: (id, format) =>
        unlessOtherUUID(
          `replace(toString(${id}), '-', '')`,
          `fromUnixTimestamp64Milli(toInt64(bitShiftRight(${asNumber(id)}, 80)), 'UTC')`,
          format,
        ),
      definition: (id) => `${id} UUID,\n  PRIMARY KEY (${asNumber(id)})`,
    },
  },
};
