// What Time range needs in order to select the IDs that are like this one, and of its day.

import { decode, listStorages } from 'ulid-wasm/tools';
import { DAY } from '../words.js';

/**
 * Nothing if no storage holds IDs that are written so.
 * @param {string} text that holds the ID
 * @param {import('ulid-wasm/tools').Inspection} found
 * @returns {import('../links.js').Carried | undefined}
 */
export function carriedFrom(text, { kind, time, ulid, prefix }) {
  const isObjectId = kind === 'objectid';
  if (time === null || !(isObjectId || (ulid && decode(ulid).time === time))) return undefined;
  const at = kind === 'ulid' ? text.toUpperCase().indexOf(String(ulid)) : -1;
  const idPrefix = prefix ? text.slice(at - prefix.length - 1, at) : '';
  if (prefix && (at < 0 || !idPrefix.startsWith(prefix))) return undefined;

  const storages = listStorages().filter(({ name, isText }) => {
    if (name.endsWith('-objectid') || isObjectId) return name.endsWith('-objectid') && isObjectId;
    return kind === 'ulid' ? isText || !prefix : !isText;
  });
  const midnight = time - (time % DAY);
  const lowercase = at >= 0 && /[a-z]/.test(text.slice(at, at + String(ulid).length));
  return { window: [midnight, midnight + DAY], format: { idPrefix, lowercase }, storages };
}
