/** @import * as API from '../../types/tools.js' */

import { clock, trimmed } from '../core/arguments.js';
import { readOptions } from '../core/options.js';
import { faultOf } from '../core/read.js';
import { refusal } from '../errors.js';
import { inspectText } from '../loaders/common.js';
import { readReading } from './readings.js';

/** Room for a paragraph of a ticket. */
const MAX_TEXT = 4096;
const MAX_TEXT_OF_ALL = 1_000_000;

/**
 * JSON has `null` for what does not apply.
 * @param {object} fields
 */
const present = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));

/**
 * @param {unknown} text
 * @param {API.InspectOptions | number | undefined} options
 * @param {'one' | 'listed' | 'all'} which
 * @returns {{ index: number, text: string, found?: API.Inspection, error?: API.ULIDError }[]}
 */
function entriesOf(text, options, which) {
  const reading = readReading(readOptions(options, ['as']).as);
  const limit = which === 'all' ? MAX_TEXT_OF_ALL : MAX_TEXT;
  if (typeof text !== 'string' || (which !== 'all' && text.length > MAX_TEXT_OF_ALL)) throw faultOf(text);
  if (text.length > limit) {
    const message = `This text is longer than ${limit.toLocaleString('en')} characters. Use scan to find the IDs in it.`;
    throw Object.assign(refusal(which === 'all' ? 'LIMIT_EXCEEDED' : 'ULID_INVALID', message), { reason: 'length' });
  }
  return inspectText(text, reading, which, clock()).map(({ found, error, ...place }) => {
    if (found) return { ...place, found };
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
