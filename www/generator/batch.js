// Making a batch of IDs, and writing it out.

/** @import { OtherKind } from 'ulid-wasm/tools' */

import { generateAs, generateText, inspect, parseTime } from 'ulid-wasm/tools';
import { breathe } from '../dom.js';
import { FORMULA } from '../export.js';
import { grouped, YEAR_2000 } from '../words.js';

const MAX_COUNT = 1_000_000;
/** The other kinds take long enough that the page must breathe in between. */
const SLICE = 20_000;

/** @typedef {{ kind: string, count: number, time: number | undefined, monotonic: boolean }} Settings */

/** @type {Record<string, { label: string, extension: string, write: (lines: string) => string }>} */
export const FORMATS = {
  lines: { label: 'Lines', extension: 'txt', write: (lines) => lines },
  json: {
    label: 'JSON',
    extension: 'json',
    write: (lines) => `[\n  "${lines.trimEnd().replaceAll('\n', '",\n  "')}"\n]\n`,
  },
  csv: { label: 'CSV', extension: 'csv', write: (lines) => `id\n${lines}` },
};

/** @param {string} typed */
export function parseCount(typed) {
  const text = typed.trim();
  const count = /^(\d+|\d{1,3}([,_'\s]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : 0;
  if (count < 1 || count > MAX_COUNT) throw new Error(`Enter a whole number from 1 to ${grouped(MAX_COUNT)}.`);
  return count;
}

/** @param {string} typed */
export const parseOptionalTime = (typed) => (/^\s*(now)?\s*$/i.test(typed) ? undefined : parseTime(typed));

/**
 * The IDs as lines, or nothing if they stop being wanted.
 * @param {Settings} settings
 * @param {() => boolean} isWanted
 */
export async function makeLines({ kind, count, time, monotonic }, isWanted) {
  if (kind === 'ulid') return generateText(count, monotonic, false, time);
  // The IDs of a chosen time are in order only within one call.
  const slice = time === undefined ? SLICE : count;
  let lines = '';
  for (let done = 0; done < count; ) {
    if (count > SLICE) await breathe();
    if (!isWanted()) return undefined;
    const made = generateAs(/** @type {OtherKind} */ (kind), Math.min(slice, count - done), time);
    // Leaving out the Nano IDs that start with a hyphen keeps the rest usable in a spreadsheet as they are.
    const ids = made.filter((id) => !FORMULA.test(id));
    lines += ids.map((id) => `${id}\n`).join('');
    done += ids.length;
  }
  return lines;
}

/**
 * The end of a sentence about a batch. A time that was set may be out of sight, so it is pointed out.
 * @param {string} lines
 * @param {number | undefined} time
 */
export function describeDate(lines, time) {
  const dated = `, dated ${inspect(lines.slice(0, lines.indexOf('\n'))).iso}`;
  if (time === undefined) return dated;
  return `${dated} (the time you set, ${time < YEAR_2000 ? 'which is before 2000' : 'not now'})`;
}
