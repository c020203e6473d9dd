// When a command finds nothing, or may have missed some IDs, says what the input had.

/** @import { Narrowing, Summary } from './job.js' */
/** @typedef {import('../tools/call.js').Search & Narrowing} Search */

import { inspect, plausibleDates } from '../tools/index.js';
import { notify } from './output.js';
import { isoIn } from './times.js';

const NAMES_SHOWN = 5;
const STORED_ULIDS =
  'Some UUIDs here look like stored ULIDs. A few of those pass for UUIDs without a time. To date them all, add --as ulid.';

/** @param {number | undefined} time */
const isFarAhead = (time = 0) => time > plausibleDates().last;

/**
 * @param {Search} search
 * @param {Summary} summary
 * @param {boolean | undefined} local
 * @param {string} [headline] none if standard output already says so
 */
export function explain(search, summary, local, headline) {
  const { selected, outside, stored } = summary.counts;
  if (stored && !search.reading && !search.ids) notify(STORED_ULIDS);
  if (selected > 0 || process.exitCode) return;
  const hints = outside ? [besideWindow(search, outside, local)] : otherIds(search, summary);
  for (const sentence of [headline, ...hints]) if (sentence) notify(sentence);
}

/**
 * @param {Search} search
 * @param {number[]} times the least and the greatest
 * @param {boolean | undefined} local
 */
function besideWindow({ from, to }, times, local) {
  const iso = (/** @type {number} */ time) => isoIn(time, local);
  const start = from === undefined ? '2000' : iso(from);
  const end = to !== undefined ? `up to ${iso(to)}` : isFarAhead(from) ? 'on' : 'up to a year from now';
  const [first, last] = times.map(iso);
  return `The window is from ${start} ${end}. The IDs were made ${first === last ? `at ${first}` : `from ${first} to ${last}`}.`;
}

/** @param {Record<string, number>} counts */
const commonest = (counts) =>
  Object.keys(counts)
    .filter(Boolean)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, NAMES_SHOWN);

/**
 * @param {Search} search
 * @param {Summary} summary
 */
function otherIds({ prefix, field, from, to, ids }, { counts, survey: { otherKinds, prefixes } }) {
  if (ids) {
    const isNarrowed = (prefix ?? field ?? from ?? to) !== undefined;
    const hasNoTime = ids.some((id) => inspect(id).time === null);
    return [isNarrowed && 'The other flags may have left it out. Try --id alone.', hasNoTime && 'It holds no time.'];
  }
  const [kinds, hasIds] = [commonest(otherKinds).join(','), Object.keys(prefixes).length > 0];
  const lacksPrefix = hasIds && prefix && !(field && prefixes[prefix]);
  // A name that ends with a separator needs its own after it.
  const choices = commonest(prefixes)
    .map((name) => `--prefix ${name.replace(/[_-]$/, '$&_')}`)
    .join(' or ');
  return [
    kinds && `There may be other kinds of ID. To select them, use --kind ${kinds}.`,
    lacksPrefix &&
      (choices ? `To select the prefixes that occur, use ${choices}.` : 'The IDs have no prefix. Leave out --prefix.'),
    hasIds && field && !lacksPrefix && `There are IDs, but --field ${field} selects none of them.`,
    field?.includes('.') && `A field is one key, not a path. Try --field ${field.split('.').at(-1)}.`,
    isFarAhead(from) && 'Of the IDs dated over a year from now, only ULIDs can be found.',
    counts.implausible > 0 && 'There are ULIDs dated before 2000 or over a year from now. "ulid scan" lists them.',
  ];
}
