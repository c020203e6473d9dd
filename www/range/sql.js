// The SQL and the bounds of a window.

import { columnSQL, decode, minULID, rangeSQL, timeSQL } from 'ulid-wasm/tools';
import { copyRow } from '../copy.js';

export const STORAGES = [
  ['postgres-text', 'PostgreSQL, text'],
  ['postgres-uuid', 'PostgreSQL, uuid'],
  ['mysql-text', 'MySQL, text'],
  ['mysql-binary', 'MySQL, BINARY(16)'],
  ['sqlite-text', 'SQLite, text'],
];

const NAME = /"((?:[^"]|"")+)"|`((?:[^`]|``)+)`|\[([^\]]+)\]|([^."`[\]]+)/;
const QUALIFIED = new RegExp(`^(?:${NAME.source})(?:\\.(?:${NAME.source}))*$`);

/**
 * A column as it stands in a query: perhaps quoted, and perhaps behind its table.
 * @param {string} typed
 */
export function parseColumn(typed) {
  const text = typed.trim();
  if (!QUALIFIED.test(text)) throw new Error('Write a name such as id, o.order_id or "Order ID".');
  const names = [...text.matchAll(new RegExp(NAME, 'g'))].map(
    ([, quoted, ticked, bracketed, bare]) =>
      quoted?.replaceAll('""', '"') ?? ticked?.replaceAll('``', '`') ?? bracketed ?? bare.trim(),
  );
  return { column: names.at(-1), table: names.at(-2) };
}

/** @param {import('ulid-wasm/tools').RangeOptions} options */
export function rowsFor(options) {
  const bounds = Object.entries({ Lower: options.from, Upper: options.to }).flatMap(([name, time]) => {
    const { ulid, uuid, hex } = decode(minULID(time));
    return [
      copyRow(`${name} bound, ULID`, options.lowercase ? ulid.toLowerCase() : ulid),
      copyRow(`${name} bound, UUID`, uuid),
      options.storage === 'mysql-binary' && copyRow(`${name} bound, hex`, hex),
    ];
  });
  const timeRow = copyRow(
    'Time of each ID',
    timeSQL(options),
    'An expression to select or group by. It needs nothing installed.',
  );
  timeRow.className = 'long';
  timeRow.querySelector('.value')?.setAttribute('tabindex', '0');
  return [
    copyRow('SQL', rangeSQL(options)),
    ...bounds,
    copyRow(
      'Expected column',
      columnSQL(options),
      'The range is right on a column that sorts by bytes and holds one letter case.',
    ),
    timeRow,
  ];
}
