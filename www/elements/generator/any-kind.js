// Making IDs of any kind, for now or for a typed time.

/** @import { OtherKind, ULIDError } from 'ulid-wasm/tools' */
/** @import { Settings } from './batch.js' */

import { generateAs, inspect, plausibleDates, TIME_MAX } from 'ulid-wasm/tools';
import { breathe } from '../../shared/dom.js';
import { FORMULA } from '../../shared/export.js';
import { kinds } from '../../shared/kinds.js';
import { readTime } from '../../shared/time-input.js';
import { ulidLines } from './batch.js';

/** The other kinds take long enough that the page must breathe in between. */
const SLICE = 20_000;

const otherKinds = () => kinds().flatMap(({ generators }) => generators);

/** For each refusal of a time that no ULID can hold, a time that is out of range on the same side. */
const OUT_OF_RANGE = { ENC_TIME_NEG: -1, ENC_TIME_SIZE_EXCEED: TIME_MAX + 1 };

/**
 * @param {string} typed
 * @param {string} kind
 */
function parseOptionalTime(typed, kind) {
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
 * The IDs as lines, or nothing if they stop being wanted. ULIDs are there at once.
 * @param {Settings} settings
 * @param {() => boolean} isWanted
 */
function makeLines(settings, isWanted) {
  return settings.kind === 'ulid' ? ulidLines(settings) : makeOtherLines(settings, isWanted);
}

/**
 * @param {Settings} settings
 * @param {() => boolean} isWanted
 */
async function makeOtherLines({ kind, count, time }, isWanted) {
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
 * @param {string} id its first
 * @param {number | undefined} time
 */
function describeDate(id, time) {
  const dated = `, dated ${inspect(id).iso}`;
  if (time === undefined) return dated;
  return `${dated} (the time you set, ${time < plausibleDates().first ? 'which is before 2000' : 'not now'})`;
}

/** @type {import('./batch.js').GeneratorLogic} */
export const anyKindGenerator = { otherKinds, parseOptionalTime, makeLines, describeDate };
