/** @import * as API from '../../types/tools.js' */

import { trimmed } from '../arguments.js';
import { bytesOf, idOfUUID } from '../convert.js';
import { refusal } from '../errors.js';
import { readOptions } from '../options.js';
import { uuidText } from '../spellings.js';
import { callInspect } from './call.js';
import { readReading, table } from './kinds.js';

/** Room for a paragraph of a ticket. */
export const MAX_TEXT = 4096;
const MAX_TEXT_OF_ALL = 1_000_000;

/** @param {number} time */
const isoOf = (time) => new Date(time).toISOString();

/**
 * JSON has `null` for what does not apply.
 * @param {object} fields
 */
const present = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));

/**
 * @param {{ kind: API.Kind, bytes: number[], time: number | null, readings: [API.Reading, number][], notes: string[] }} found
 * @returns {API.Inspection}
 */
function inspectionOf({ kind, bytes, time, readings, notes, ...optional }) {
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  const ulid = table().some(({ name, is128Bits }) => name === kind && is128Bits) && idOfUUID(hex);
  return {
    kind,
    time,
    iso: time === null ? null : isoOf(time),
    hex,
    base64: btoa(String.fromCharCode(...bytes)),
    notes,
    readings: readings.map(([as, at]) => ({ as, time: at, iso: isoOf(at) })),
    ...(ulid && { ulid, uuid: uuidText(bytesOf(ulid)) }),
    ...present(optional),
  };
}

/**
 * @param {unknown} text
 * @param {API.InspectOptions | number | undefined} options
 * @param {'one' | 'listed' | 'all'} which
 * @returns {{ index: number, text: string, found?: API.Inspection, error?: API.ULIDError }[]}
 */
function entriesOf(text, options, which) {
  const [reading, limit] = [readReading(readOptions(options, ['as']).as), which === 'all' ? MAX_TEXT_OF_ALL : MAX_TEXT];
  // Throws the error that any function has for a value that is no string, or is huge.
  if (typeof text !== 'string' || (which !== 'all' && text.length > MAX_TEXT_OF_ALL)) throw bytesOf(text);
  if (text.length > limit) {
    const message = `This text is longer than ${limit.toLocaleString('en')} characters. Use scan to find the IDs in it.`;
    throw Object.assign(refusal(which === 'all' ? 'LIMIT_EXCEEDED' : 'ULID_INVALID', message), { reason: 'length' });
  }
  return callInspect(text, reading, which).map((line) => {
    const { found, error, ...place } = JSON.parse(line);
    if (found) return { ...place, found: inspectionOf(found) };
    const { code, message, ...details } = error;
    return { ...place, error: Object.assign(refusal(code, message), present(details)) };
  });
}

/**
 * @param {unknown} text
 * @param {API.InspectOptions | number | undefined} options
 * @param {'one' | 'listed'} which in a list, the start of a ULID is not an ID of a shorter kind
 */
export function inspectOne(text, options, which) {
  const [{ found, error }] = entriesOf(trimmed(text), options, which);
  if (!found) throw error;
  return found;
}

/** @type {(text: string, options?: API.InspectOptions | number) => API.Inspection} */
export const inspect = (text, options) => inspectOne(text, options, 'one');

/** @type {(text: string, options?: API.InspectOptions | number) => API.Mention[]} */
export const inspectAll = (text, options) =>
  entriesOf(text, options, 'all').map(({ found, ...entry }) => /** @type {API.Mention} */ ({ ...entry, ...found }));
