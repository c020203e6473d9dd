// The SQL and the bounds of a window.

import { columnSQL, decode, minULID, rangeSQL, timeSQL } from 'ulid-wasm/tools';
import { copyRow } from '../copy.js';

/** @param {import('ulid-wasm/tools').RangeOptions} options */
export function rowsFor(options) {
  const { from, to, storage, lowercase, prefix = '' } = options;
  const timeRow = copyRow(
    'Time of each ID',
    timeSQL(options),
    'An expression to select or group by. It needs nothing installed.',
  );
  timeRow.className = 'long';
  timeRow.querySelector('.value')?.setAttribute('tabindex', '0');
  if (storage.endsWith('-objectid')) {
    return [
      copyRow(
        'Filter',
        rangeSQL(options),
        'For the shell. An ObjectId counts whole seconds, so the window is widened to them.',
      ),
      timeRow,
    ];
  }

  const bounds = Object.entries({ Lower: from, Upper: to }).flatMap(([name, time]) => {
    const { ulid, uuid, hex } = decode(minULID(time));
    return [
      copyRow(`${name} bound, ULID`, prefix + (lowercase ? ulid.toLowerCase() : ulid)),
      !prefix && copyRow(`${name} bound, UUID`, uuid),
      storage.endsWith('-binary') && copyRow(`${name} bound, hex`, hex),
    ];
  });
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
