// The formats of the selected IDs. SQL can match IDs of only one.

/** @import { Hits, Selection } from './hits.js' */

import { startsMeantBy } from '../../shared/carry.js';

/** @typedef {{ like: string, kind: string, count: number, first: number, last: number }} Format */

/**
 * An example of each format among the selected hits, the commonest first.
 * @param {Hits} hits
 * @param {Selection} selection
 */
function formatsOf(hits, selection) {
  /** @type {Map<string, Format>} */
  const formats = new Map();
  /** @type {Map<string, string[]>} */
  const meanings = new Map();
  for (const at of hits.select(selection)) {
    const { id, time, kind, lead, prefix } = hits.row(at);
    // ULIDs that are stored as UUIDs share their column with UUIDv7s, but not with the older versions.
    const family = kind === 'bytes' || (kind === 'uuid' && !/^.{14}[16].{3}-/.test(id)) ? 'stored' : kind;
    const starts = meanings.get(lead + prefix) ?? startsMeantBy(lead + prefix);
    meanings.set(lead + prefix, starts);
    for (const start of starts) {
      const key = `${start} ${family} ${kind === 'ulid' && id !== id.toUpperCase()}`;
      const format = formats.get(key) ?? { like: start + id, kind, count: 0, first: time, last: time };
      // A UUIDv7 as the example would leave the stored ULIDs without a date.
      if (kind === 'bytes' && format.kind !== kind) Object.assign(format, { like: start + id, kind });
      format.count++;
      format.first = Math.min(format.first, time);
      format.last = Math.max(format.last, time);
      formats.set(key, format);
    }
  }
  return [...formats.values()].sort((a, b) => b.count - a.count);
}

/**
 * What Time range can be given for a selection. An open end of its window stops where the IDs do.
 * @param {Hits} hits
 * @param {Selection} selection
 * @returns {import('../../shared/carry.js').Carried[]}
 */
export function offersFor(hits, selection) {
  const [start, end] = selection.window ?? [-Infinity, Infinity];
  return formatsOf(hits, selection).map(({ like, kind, count, first, last }) => {
    const from = Number.isFinite(start) ? start : first;
    const to = Number.isFinite(end) ? end : last + 1;
    // MongoDB's filter would widen the window to the start of its first second.
    const window = [kind === 'objectid' ? Math.ceil(from / 1000) * 1000 : from, to];
    return { like, window, count };
  });
}
