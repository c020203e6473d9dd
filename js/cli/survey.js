// When a command finds nothing, says what the input had instead.

/** @import * as API from '../../types/tools.js' */
/** @import { Selection, Summary } from '../tools/call.js' */
/** @import { Source } from './input.js' */

import { createAuditingScanner, listKinds } from '../tools/index.js';
import { notify } from './output.js';
import { isoIn, yearFromNow } from './times.js';

/** Other kinds and prefixes are looked for in this much of the input. */
const SAMPLE_BYTES = 4_000_000;
const NAMES_SHOWN = 5;

/** @param {number | undefined} time */
const isFarAhead = (time = 0) => time > yearFromNow();

/**
 * @param {Selection} selection
 * @param {boolean | undefined} local
 */
export function createSurvey(selection, local) {
  /** @type {Uint8Array[]} */
  const sample = [];
  let room = SAMPLE_BYTES;
  let selected = 0;
  /** The least and the greatest times that the window left out. @type {number[]} */
  const outside = [];

  /** @param {Source['chunks']} chunks */
  async function* sampled(chunks) {
    for await (const chunk of chunks) {
      if (room > 0) sample.push(Buffer.from(chunk));
      room -= chunk.length;
      yield chunk;
    }
    sample.push(Buffer.from('\n'));
  }

  return {
    /**
     * @param {Source} source
     * @returns {Source}
     */
    watch: ({ name, chunks }) => ({ name, chunks: sampled(chunks) }),

    /** @param {Summary} summary of a job that has ended */
    add(summary) {
      selected += summary.selected;
      outside.push(...(summary.outside ?? []));
    },

    /** @param {string} [headline] none if standard output already says so */
    explainIfEmpty(headline) {
      if (selected > 0 || process.exitCode) return;
      const hints = outside.length > 0 ? [besideWindow(selection, outside, local)] : otherIds(selection, sample);
      for (const sentence of [headline, ...hints]) if (sentence) notify(sentence);
    },
  };
}

/**
 * @param {Selection} selection
 * @param {number[]} times
 * @param {boolean | undefined} local
 */
function besideWindow({ from, to }, times, local) {
  const iso = (/** @type {number} */ time) => isoIn(time, local);
  const start = from === undefined ? '2000' : iso(from);
  const end = to !== undefined ? `up to ${iso(to)}` : isFarAhead(from) ? 'on' : 'up to a year from now';
  const [first, last] = [Math.min(...times), Math.max(...times)].map(iso);
  return `The window is from ${start} ${end}. The IDs were made ${first === last ? `at ${first}` : `from ${first} to ${last}`}.`;
}

/**
 * The commonest first.
 * @param {string[]} names
 */
function commonest(names) {
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)).slice(0, NAMES_SHOWN);
}

/**
 * @param {Selection} selection
 * @param {Uint8Array[]} sample
 */
function otherIds({ kinds: selectedRows, prefix, field, plausible, from }, sample) {
  const table = listKinds();
  // Bare 128 bits are mostly hashes. As UUID text they are found with the UUIDs.
  const kinds = table.flatMap(({ name, scanned }) =>
    scanned && name !== 'bytes' ? [/** @type {API.Kind} */ (name)] : [],
  );
  const scanner = createAuditingScanner({ kinds, plausible });
  const hits = sample.flatMap((chunk) => scanner.push(chunk));
  const kindOf = (/** @type {API.Hit} */ { kind = 'ulid' }) => (kind === 'bytes' ? 'uuid' : kind);
  const isSelectedKind = (/** @type {API.Hit} */ hit) =>
    (selectedRows >> table.findIndex(({ name }) => name === kindOf(hit))) & 1;

  const own = hits.filter(isSelectedKind);
  const otherKinds = commonest(hits.filter((hit) => !isSelectedKind(hit)).map(kindOf));
  // A name that ends with a separator needs its own after it.
  const prefixes = own.flatMap((hit) => hit.prefix?.replace(/[_-]$/, '$&_') ?? []);
  const lacksPrefix = prefix && !(field && prefixes.includes(prefix));
  const hints = [];
  if (otherKinds.length > 0)
    hints.push(`There are other kinds of ID. To select them, use --kind ${otherKinds.join(',')}.`);
  if (lacksPrefix && own.length > 0) {
    const choices = commonest(prefixes)
      .map((name) => `--prefix ${name}`)
      .join(' or ');
    hints.push(
      choices ? `To select the prefixes that occur, use ${choices}.` : 'The IDs have no prefix. Leave out --prefix.',
    );
  } else if (field && own.length > 0) {
    hints.push(`There are IDs, but --field ${field} selects none of them.`);
  }
  if (isFarAhead(from)) hints.push('Of the IDs dated over a year from now, only ULIDs can be found.');
  if (scanner.report().leftOut > 0) {
    hints.push('There are ULIDs dated before 2000 or over a year from now. "ulid scan" lists them.');
  }
  return hints;
}
