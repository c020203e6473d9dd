// When a command finds nothing, or may have missed some IDs, says what the input had.

/** @import { Query } from '../tools/query.js' */
/** @import { Source } from './input.js' */
/** @import { KeyPlace, Summary } from './job.js' */

import { counted } from '../tools/describe-audit.js';
import { inspect, plausibleDates } from '../tools/index.js';
import { notify, quoted } from './output.js';
import { isoIn } from './times.js';

const NAMES_SHOWN = 5;

/** @param {number | undefined} time */
const isFarAhead = (time = 0) => time > plausibleDates().last;

/** @param {Summary} summary */
export function noteStoredUlids({ counts }) {
  notePassedOver(counts.passedOver, 'UUID');
  notePassedOver(counts.hexPassedOver, 'hex value');
}

/**
 * @param {number} count
 * @param {string} noun
 */
function notePassedOver(count, noun) {
  if (count === 0) return;
  const doubt = count === 1 ? 'may be a stored ULID, but was' : 'may be stored ULIDs, but were';
  notify(`${counted(count, noun)} ${doubt} not dated as such. If all the ${noun}s here are ULIDs, add --as ulid.`);
}

/**
 * @param {Query} query
 * @param {Summary} summary
 * @param {object} context
 * @param {Source[]} context.logs
 * @param {boolean | undefined} context.local
 * @param {string} [context.headline] none if standard output already says so
 */
export function explain(query, summary, { logs, local, headline }) {
  const { selected, outside } = summary.counts;
  noteStoredUlids(summary);
  if (selected > 0 || process.exitCode) return;
  const hints = outside ? [besideWindow(query, outside, local)] : otherIds(query, summary, logs);
  for (const sentence of [headline, ...hints]) if (sentence) notify(sentence);
}

/**
 * @param {KeyPlace} place
 * @param {Source[]} logs
 */
const keyWithoutId = ({ input, line, text }, logs) =>
  `The key is there, but no ID was selected as its value. It first occurs at ${logs[input]?.name}: line ${line}: ${quoted(text)}`;

/**
 * @param {Query} query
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
 * @param {Query} query
 * @param {Summary} summary
 * @param {Source[]} logs
 */
function otherIds({ prefixes: wanted = [], fields = [], from, to, ids }, { counts, hints }, logs) {
  const { otherKinds, prefixes, keyPlace } = hints;
  if (ids) {
    const isNarrowed = wanted.length + fields.length > 0 || (from ?? to) !== undefined;
    const hasNoTime = ids.length === 1 && inspect(ids[0]).time === null;
    return [
      ids.length === 0 && 'The list has no ID.',
      isNarrowed && 'The other flags may have left it out. Try --id alone.',
      hasNoTime && 'It holds no time.',
    ];
  }
  const kinds = commonest(otherKinds).join(',');
  const hasIds = Object.keys(prefixes).length > 0;
  const hasField = fields.length > 0;
  const lacksPrefix = hasIds && wanted.length > 0 && !(hasField && wanted.some((prefix) => prefixes[prefix]));
  const path = fields.find((field) => field.includes('.'));
  // A name that ends with a separator needs its own after it.
  const choices = commonest(prefixes)
    .map((name) => `--prefix ${name.replace(/[_-]$/, '$&_')}`)
    .join(' or ');
  return [
    kinds && `There may be other kinds of ID. To select them, use --kind ${kinds}.`,
    lacksPrefix &&
      (choices ? `To select the prefixes that occur, use ${choices}.` : 'The IDs have no prefix. Leave out --prefix.'),
    hasIds &&
      hasField &&
      !lacksPrefix &&
      `There are IDs, but --field ${fields.join(' --field ')} selects none of them.`,
    keyPlace && !lacksPrefix && keyWithoutId(keyPlace, logs),
    path && `A field is one key, not a path. Try --field ${path.split('.').at(-1)}.`,
    isFarAhead(from) &&
      'Of the IDs dated over a year from now, only ULIDs are found, unless the window is a year or less.',
    counts.implausible > 0 && 'There are ULIDs dated before 2000 or over a year from now. "ulid scan" lists them.',
  ];
}
