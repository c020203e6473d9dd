// Taking a selection into Time range. Its SQL can match IDs of only one format.

/** @import { Hits, Selection } from './hits.js' */

import { timeSQL } from 'ulid-wasm/tools';
import { button } from '../controls.js';
import { box, fill, paragraph } from '../dom.js';
import { carry, withoutKey } from '../links.js';
import { grouped, messageOf } from '../words.js';

const MAX_LISTED = 20;

/**
 * An example of each format among the selected hits, the commonest first.
 * @param {Hits} hits
 * @param {Selection} selection
 */
function formatsOf(hits, selection) {
  /** @type {Map<string, { like: string, kind: string, count: number, first: number, last: number }>} */
  const formats = new Map();
  for (const at of hits.select(selection)) {
    const { id, time, kind, prefix: written } = hits.row(at);
    const prefix = withoutKey(written);
    // ULIDs that are stored as UUIDs share their column with UUIDv7s, but not with the older versions.
    const family = kind === 'bytes' || (kind === 'uuid' && !/^.{14}[16].{3}-/.test(id)) ? 'stored' : kind;
    const key = `${prefix} ${family} ${kind === 'ulid' && id !== id.toUpperCase()}`;
    const format = formats.get(key) ?? { like: prefix + id, kind, count: 0, first: time, last: time };
    // A UUIDv7 as the example would leave the stored ULIDs without a date.
    if (kind === 'bytes' && format.kind !== kind) Object.assign(format, { like: prefix + id, kind });
    [format.count, format.first, format.last] = [
      format.count + 1,
      Math.min(format.first, time),
      Math.max(format.last, time),
    ];
    formats.set(key, format);
  }
  return [...formats.values()].sort((a, b) => b.count - a.count);
}

/**
 * @param {HTMLElement} host
 * @param {Hits} hits
 */
export function carrier(host, hits) {
  /** @type {Selection} */
  let selection = {};
  const question = box('stack tight');
  const control = button({ class: 'small', click: ask }, 'Use in Time range');

  /** @param {ReturnType<typeof formatsOf>[number]} format */
  function use({ like, kind, first, last }) {
    try {
      timeSQL({ like });
    } catch (error) {
      return fill(question, paragraph('error', `${like}: ${messageOf(error)}`));
    }
    const [from, to] = [first, last + 1].map((own, end) =>
      Number.isFinite(selection.window?.[end]) ? Number(selection.window?.[end]) : own,
    );
    fill(question);
    // MongoDB's filter would widen the window to the start of its first second.
    carry(host, { like, window: [kind === 'objectid' ? Math.ceil(from / 1000) * 1000 : from, to] });
  }

  function ask() {
    const formats = formatsOf(hits, selection);
    if (formats.length === 1) return use(formats[0]);
    const choices = formats
      .slice(0, MAX_LISTED)
      .map((format) =>
        button({ class: 'small value', click: () => use(format) }, `${format.like} (${grouped(format.count)})`),
      );
    fill(
      question,
      paragraph('note', 'These IDs are written in several ways, and a column holds one. Which do you mean?'),
      box('row tight', ...choices),
    );
    choices[0].focus();
  }

  return {
    content: box('stack tight', box('row', control), question),
    /** @param {import('./read.js').Selected} selected */
    show(selected) {
      [selection, control.disabled] = [selected.selection, selected.positions.length === 0];
      fill(question);
    },
  };
}
