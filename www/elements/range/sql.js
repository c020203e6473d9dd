// The SQL and the bounds of a window.

/** @import { RangeOptions } from 'ulid-wasm/tools' */

import { columnSQL, decode, minULID, rangeSQL, TIME_LEN, timeSQL, ulidToLossyUUID, uuidToULID } from 'ulid-wasm/tools';
import { resolve, textOf } from '#internal/tools';
import { copyRow } from '../../shared/copy.js';

const RANDOM_PART = 'TSV4RRFFQ69G5FAV';

/**
 * An ID from the start of the window, as the column would hold it. An empty window has none.
 * @param {RangeOptions & { from: number }} options
 */
export function matchingId(options) {
  if (options.from === options.to) return '';
  const { storage, format } = resolve(options);
  const ulid = minULID(options.from).slice(0, TIME_LEN) + RANDOM_PART;
  const id = decode(format.isVersion7 ? uuidToULID(ulidToLossyUUID(ulid, 7)) : ulid);
  if (storage.holds === 'text') return textOf(id, format);
  if (storage.holds !== 'objectid') return id.uuid;
  const seconds = Math.floor(options.from / 1000);
  return seconds.toString(16).padStart(8, '0') + id.hex.slice(16);
}

/** @param {RangeOptions} options */
function boundRows(options) {
  const { storage, format } = resolve(options);
  return Object.entries({ Lower: options.from, Upper: options.to }).flatMap(([name, time]) => {
    const id = decode(minULID(time));
    if (format.spelling !== 'ulid') return [copyRow(`${name} bound`, textOf(id, format))];
    return [
      copyRow(`${name} bound, ULID`, textOf(id, format)),
      !format.start && copyRow(`${name} bound, UUID`, id.uuid),
      storage.holds === 'bytes' && copyRow(`${name} bound, hex`, id.hex),
    ];
  });
}

/** @param {RangeOptions & { from: number }} options */
export function rowsFor(options) {
  const match = matchingId(options);
  const matchRow =
    match && copyRow('An ID that it matches', match, 'If yours look different, paste one as the example.');
  const timeRow = copyRow(
    'Time of each ID',
    timeSQL(options),
    'An expression to select or group by. It needs nothing installed.',
  );
  timeRow.className = 'long';
  timeRow.querySelector('.value')?.setAttribute('tabindex', '0');
  if (resolve(options).storage.holds === 'objectid') {
    const remark = 'For the shell. An ObjectId counts whole seconds, so the window is widened to them.';
    return [copyRow('Filter', rangeSQL(options), remark), matchRow, timeRow];
  }
  const remark = 'The range is right on a column that sorts by bytes and holds one letter case.';
  return [
    copyRow('SQL', rangeSQL(options)),
    matchRow,
    ...boundRows(options),
    copyRow('Expected column', columnSQL(options), remark),
    timeRow,
  ];
}
