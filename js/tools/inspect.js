/** @import * as API from '../../types/tools.js' */

import { shared } from '../boundary.js';
import { bytesOf, idOfUUID } from '../convert.js';
import { trimmed } from '../narrow.js';
import { uuidText } from '../spellings.js';
import { ask, encoder, isoOf, rowsOf, withDates } from './ask.js';
import { findReading, optionBytes, optionsOf, table } from './kinds.js';

/** @param {string} kind */
const is128Bits = (kind) => table().some(({ name, readings }) => name === kind && readings[0]?.name === 'ulid');

/**
 * @param {string} given
 * @param {API.InspectOptions | number} [options]
 */
export function inspect(given, options) {
  const reading = findReading(optionsOf(options, ['as']).as);
  const text = trimmed(given);
  const length = typeof text === 'string' ? text.length : -1;
  const sent = typeof text === 'string' && length <= shared().exports.inspectLimit() ? text : '';
  const rows = rowsOf(ask([optionBytes({ reading }), encoder.encode(sent)], ({ exports }) => exports.inspect(length)));
  /** @param {string} name */
  const named = (name) => rows.filter((row) => row[0] === name);
  const [[, kind, prefix]] = rows;
  const [bytes, [time = null], [version]] = ['byte', 'time', 'version'].map((name) =>
    named(name).map((row) => Number(row[1])),
  );

  /** @type {API.Inspection} */
  const found = {
    kind: /** @type {API.Kind} */ (kind),
    time,
    iso: time === null ? null : isoOf(time),
    hex: bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(''),
    base64: btoa(String.fromCharCode(...bytes)),
    notes: named('note').map(([, note]) => withDates(note)),
    readings: named('reading').map(([, as, at]) => ({
      as: /** @type {API.Reading} */ (as),
      time: Number(at),
      iso: isoOf(at),
    })),
  };
  if (is128Bits(kind)) {
    found.ulid = idOfUUID(found.hex);
    found.uuid = uuidText(bytesOf(found.ulid));
  }
  if (version !== undefined) found.version = version;
  if (prefix) found.prefix = prefix;
  return found;
}
