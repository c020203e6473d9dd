/** @import * as API from '../../types/tools.js' */

import { clock, trimmed } from '../core/arguments.js';
import { readOptions } from '../core/options.js';
import { bytesOf } from '../core/read.js';
import { refusal } from '../errors.js';
import { call, decoder, encoder } from './call.js';
import { readReading } from './kinds.js';

/** Room for a paragraph of a ticket. */
const MAX_TEXT = 4096;
const MAX_TEXT_OF_ALL = 1_000_000;

/**
 * JSON has `null` for what does not apply.
 * @param {object} fields
 */
const present = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));

/**
 * The lines of JSON that `crates/wasm/src/common/inspect.rs` writes.
 * @param {string} text
 * @param {string | undefined} reading
 * @param {'one' | 'listed' | 'all'} which
 */
function callInspect(text, reading, which) {
  const now = clock();
  const response = call(encoder.encode(`${reading ?? ''}\n${text}`), (exports) =>
    which === 'all' ? exports.inspectAll(now) : exports.inspect(Number(which === 'listed'), now),
  );
  return decoder.decode(response).match(/[^\n]+/g) ?? [];
}

/**
 * @param {unknown} text
 * @param {API.InspectOptions | number | undefined} options
 * @param {'one' | 'listed' | 'all'} which
 * @returns {{ index: number, text: string, found?: API.Inspection, error?: API.ULIDError }[]}
 */
function entriesOf(text, options, which) {
  const reading = readReading(readOptions(options, ['as']).as);
  const limit = which === 'all' ? MAX_TEXT_OF_ALL : MAX_TEXT;
  // Throws the error that any function has for a value that is no string, or is huge.
  if (typeof text !== 'string' || (which !== 'all' && text.length > MAX_TEXT_OF_ALL)) throw bytesOf(text);
  if (text.length > limit) {
    const message = `This text is longer than ${limit.toLocaleString('en')} characters. Use scan to find the IDs in it.`;
    throw Object.assign(refusal(which === 'all' ? 'LIMIT_EXCEEDED' : 'ULID_INVALID', message), { reason: 'length' });
  }
  return callInspect(text, reading, which).map((line) => {
    const { found, error, ...place } = JSON.parse(line);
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
