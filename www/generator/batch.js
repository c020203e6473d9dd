// Making a batch of IDs, and writing it out.

/** @import { OtherKind, ULIDError } from 'ulid-wasm/tools' */

import { generateAs, generateText, inspect, plausibleDates, TIME_MAX } from 'ulid-wasm/tools';
import { breathe } from '../dom.js';
import { FORMULA } from '../export.js';
import { readTime } from '../typed.js';
import { grouped } from '../words.js';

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

/** For each refusal of a time that no ULID can hold, a time that is out of range on the same side. */
const OUT_OF_RANGE = { ENC_TIME_NEG: -1, ENC_TIME_SIZE_EXCEED: TIME_MAX + 1 };

/**
 * @param {string} typed
 * @param {string} kind
 */
export function parseOptionalTime(typed, kind) {
  if (/^\s*(now)?\s*$/i.test(typed)) return undefined;
  let time;
  try {
    time = readTime(typed);
  } catch (error) {
    time = Reflect.get(OUT_OF_RANGE, /** @type {ULIDError} */ (error).code);
    if (kind === 'ulid' || !time) throw error;
  }
  // Throws with this kind's own limit.
  if (kind !== 'ulid') generateAs(/** @type {OtherKind} */ (kind), 1, time);
  return time;
}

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
  return `${dated} (the time you set, ${time < plausibleDates().first ? 'which is before 2000' : 'not now'})`;
}
