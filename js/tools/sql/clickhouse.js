/** @import { Engine } from './common.js' */

import { encoder } from '../../loaders/texts.js';
import { between, keyOf, unlessOtherUUID } from './common.js';
import { patternOf, textStorage } from './text.js';

/** A `UUID` sorts by its second half. As a number it sorts by time. @param {string} id */
const asNumber = (id) => `toUInt128(${id})`;
const numberRange = between(({ hex }) => asNumber(`'${BigInt(`0x${hex}`)}'`));

/** @param {string} millis */
const datetime = (millis) => `fromUnixTimestamp64Milli(toInt64(${millis}), 'UTC')`;

/** @type {Engine} */
export const clickhouse = {
  label: 'ClickHouse',
  quote: (names) => names.map((name) => `\`${name.replace(/[`\\]/g, '\\$&')}\``).join('.'),
  storages: {
    text: textStorage({
      label: 'String',
      literal: (text) => `'${text.replace(/['\\]/g, '\\$&')}'`,
      measure: (text) => encoder.encode(text).length,
      read: (id) => `ifNull(toString(${id}), '')`,
      matches: (text, spelling, letterCase) => `match(${text}, ${patternOf(spelling, letterCase)})`,
      // The function throws for a bad ID even in a branch that is not taken, so it gets a good one instead.
      timeOfUlid: (ulid) =>
        `ULIDStringToDateTime(if(match(${ulid}, ${patternOf('ulid', 'either')}), ${ulid}, repeat('0', 26)), 'UTC')`,
      timeOfHex: (hex) => datetime(`reinterpretAsUInt64(reverse(unhex(substr(${hex}, 1, 12))))`),
      define: (id, { length, check, isPrimaryKey }) =>
        `${id} FixedString(${length})${keyOf(isPrimaryKey)},\n  CONSTRAINT ${id} CHECK ${check}`,
    }),
    uuid: {
      label: 'UUID',
      holds: 'uuid',
      range: (id, ...rest) => numberRange(asNumber(id), ...rest),
      time: (id, format) =>
        unlessOtherUUID(`replace(toString(${id}), '-', '')`, datetime(`bitShiftRight(${asNumber(id)}, 80)`), format),
      definition: (id, _, isPrimaryKey) => `${id} UUID${isPrimaryKey ? `,\n  PRIMARY KEY (${asNumber(id)})` : ''}`,
    },
  },
};
