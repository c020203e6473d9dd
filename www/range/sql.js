// The SQL and the bounds of a window.

import { columnSQL, decode, minULID, rangeSQL, timeSQL } from 'ulid-wasm/tools';
import { copyRow } from '../copy.js';

/**
 * @param {import('ulid-wasm/tools').RangeOptions} options
 * @param {{ prefix: string, lowercase: boolean }} format
 * @param {string} match an ID that the range selects, unless the window is empty
 */
export function rowsFor(options, { prefix, lowercase }, match) {
  const { from, to, storage } = options;
  const matchRow =
    match && copyRow('An ID that it matches', match, 'If yours look different, paste one as the example.');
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
      matchRow,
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
    matchRow,
    ...bounds,
    copyRow(
      'Expected column',
      columnSQL(options),
      'The range is right on a column that sorts by bytes and holds one letter case.',
    ),
    timeRow,
  ];
}
