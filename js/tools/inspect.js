/** @import * as API from '../../types/tools.js' */

import { trimmed } from '../arguments.js';
import { bytesOf, idOfUUID } from '../convert.js';
import { readOptions } from '../options.js';
import { uuidText } from '../spellings.js';
import { callInspect } from './call.js';
import { findReading, table } from './kinds.js';

/** @param {number} time */
const isoOf = (time) => new Date(time).toISOString();

/**
 * @param {string} text
 * @param {API.InspectOptions | number} [options]
 */
export function inspect(text, options) {
  const reading = findReading(readOptions(options, ['as']).as);
  const { kind, prefix, bytes, time, version, readings, notes } = callInspect(trimmed(text), reading);

  /** @type {API.Inspection} */
  const found = {
    kind,
    time,
    iso: time === null ? null : isoOf(time),
    hex: bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(''),
    base64: btoa(String.fromCharCode(...bytes)),
    notes,
    readings: readings.map(([as, at]) => ({ as, time: at, iso: isoOf(at) })),
  };
  if (table().some(({ name, is128Bits }) => name === kind && is128Bits)) {
    found.ulid = idOfUUID(found.hex);
    found.uuid = uuidText(bytesOf(found.ulid));
  }
  if (version !== null) found.version = version;
  if (prefix) found.prefix = prefix;
  return found;
}
