// Millions of hits, in typed columns instead of as objects.

/** @import { WholeHit } from './starts.js' */

import { marksOf } from '#internal/tools';

/**
 * What a hit must have, where it is given. A prefix has its separator, and an end of the window may be infinite.
 * @typedef {{ kind?: string | undefined, prefix?: string | undefined, window?: number[] | undefined }} Selection
 */

/** A prefix as someone would type it, which is without a `_` that goes without saying. @param {string} prefix */
export const shownPrefix = (prefix) => prefix.replace(/([^_-])_$/, '$1');

/** @param {number} size */
const columnsOf = (size) => ({
  times: new Float64Array(size),
  lines: new Uint32Array(size),
  ends: new Float64Array(size),
  batches: new Uint32Array(size),
  starts: new Uint32Array(size),
  lengths: new Uint16Array(size),
  kinds: new Uint8Array(size),
  prefixes: new Uint32Array(size),
  leads: new Uint32Array(size),
  marks: new Uint8Array(size),
});

/** Numbers each different name, and counts it. */
class Tally {
  /** @type {{ name: string, count: number }[]} */
  entries = [];
  /** @type {Map<string, number>} */
  numbers = new Map();
  #last = 0;

  /** @param {string} name */
  add(name) {
    // Most hits are like the one before, which spares the lookup.
    if (this.entries[this.#last]?.name !== name) this.#last = this.#numberOf(name);
    this.entries[this.#last].count++;
    return this.#last;
  }

  /** @param {string} name */
  #numberOf(name) {
    const known = this.numbers.get(name);
    if (known !== undefined) return known;
    const number = this.entries.length;
    this.entries.push({ name, count: 0 });
    this.numbers.set(name, number);
    return number;
  }
}

export class Hits {
  count = 0;
  kinds = new Tally();
  /** The empty name stands for no prefix. */
  prefixes = new Tally();
  /** What stands before the prefix in the same word. */
  #leads = new Tally();
  #columns = columnsOf(1024);
  /** The IDs of each `add` with their prefixes, end to end. @type {{ ids: string, source: number }[]} */
  #batches = [];
  /** @type {Uint32Array | undefined} */
  #byTime;

  get hasPrefixes() {
    return this.prefixes.entries.some(({ name }) => name);
  }

  /** From the audit of all the hits. */
  get marks() {
    return this.#columns.marks;
  }

  get times() {
    return this.#columns.times.subarray(0, this.count);
  }

  /**
   * @param {WholeHit[]} hits
   * @param {number} source
   */
  add(hits, source) {
    if (hits.length === 0) return;
    this.#reserve(this.count + hits.length);
    const { times, lines, ends, batches, starts, lengths, kinds, prefixes, leads, marks } = this.#columns;
    let start = 0;
    const texts = [];
    for (const hit of hits) {
      const { id, time, line, kind, prefix = '', separator = '', lead = '' } = hit;
      const at = this.count++;
      times[at] = time;
      lines[at] = line;
      ends[at] = hit.end;
      batches[at] = this.#batches.length;
      starts[at] = start;
      lengths[at] = prefix.length + separator.length + id.length;
      kinds[at] = this.kinds.add(kind);
      prefixes[at] = this.prefixes.add(prefix + separator);
      leads[at] = this.#leads.add(lead);
      marks[at] = marksOf(hit);
      start += lengths[at];
      texts.push(prefix + separator + id);
    }
    this.#batches.push({ ids: texts.join(''), source });
  }

  /** @param {number} size */
  #reserve(size) {
    if (size <= this.#columns.times.length) return;
    const larger = columnsOf(2 * size);
    for (const [name, column] of Object.entries(this.#columns)) Reflect.get(larger, name).set(column);
    this.#columns = larger;
  }

  /** An ID as it was written, with its prefix. @param {number} at */
  text(at) {
    const { batches, starts, lengths } = this.#columns;
    return this.#batches[batches[at]].ids.slice(starts[at], starts[at] + lengths[at]);
  }

  /** @param {number} at */
  row(at) {
    const { times, lines, ends, batches, kinds, prefixes, leads } = this.#columns;
    const prefix = this.prefixes.entries[prefixes[at]].name;
    const kind = this.kinds.entries[kinds[at]].name;
    const { source } = this.#batches[batches[at]];
    return {
      id: this.text(at).slice(prefix.length),
      time: times[at],
      line: lines[at],
      end: ends[at],
      kind,
      lead: this.#leads.entries[leads[at]].name,
      prefix,
      source,
    };
  }

  /**
   * The positions of the selected hits, in the order of the input or of time.
   * @param {Selection} selection
   */
  select(selection, byTime = false) {
    const isSelected = this.#testOf(selection);
    const order = byTime ? this.#sorted() : undefined;
    const selected = new Uint32Array(this.count);
    let size = 0;
    for (let index = 0; index < this.count; index++) {
      const at = order ? order[index] : index;
      if (isSelected(at)) selected[size++] = at;
    }
    return selected.subarray(0, size);
  }

  /**
   * @param {Selection} selection
   * @returns {(at: number) => boolean} whether a hit is in it
   */
  #testOf({ kind, prefix, window: [from, to] = [-Infinity, Infinity] }) {
    const { times, kinds, prefixes } = this.#columns;
    const kindNumber = kind === undefined ? -1 : this.kinds.numbers.get(kind);
    const prefixNumber = prefix === undefined ? -1 : this.prefixes.numbers.get(prefix);
    return (at) => {
      const isInGroup =
        (kindNumber === -1 || kinds[at] === kindNumber) && (prefixNumber === -1 || prefixes[at] === prefixNumber);
      return isInGroup && times[at] >= from && times[at] < to;
    };
  }

  /**
   * A test of whether a hit holds a text, in either case.
   * @param {string} text
   * @returns {(at: number) => boolean}
   */
  holding(text) {
    const needle = text.toLowerCase();
    const mayHold = this.#batches.map(({ ids }) => ids.toLowerCase().includes(needle));
    return (at) => mayHold[this.#columns.batches[at]] && this.text(at).toLowerCase().includes(needle);
  }

  /** Sorted once, so that each later change of the selection is quick. */
  #sorted() {
    const { times } = this;
    this.#byTime ??= this.select({}).sort((a, b) => times[a] - times[b]);
    return this.#byTime;
  }

  /**
   * How many of the selected hits each kind or each prefix has, by its number.
   * @param {'kinds' | 'prefixes'} column
   * @param {Selection} selection
   */
  countsIn(column, selection) {
    const numbers = this.#columns[column];
    const isSelected = this.#testOf(selection);
    const counts = new Uint32Array(this[column].entries.length);
    for (let at = 0; at < this.count; at++) if (isSelected(at)) counts[numbers[at]]++;
    return counts;
  }

  /**
   * The lines of one input that some hits are on, in order.
   * @param {Uint32Array} positions
   * @param {number} source
   */
  linesOf(positions, source) {
    const { lines, batches } = this.#columns;
    const own = positions.filter((at) => this.#batches[batches[at]].source === source);
    return own.map((at) => lines[at]).sort();
  }

  /** @param {Selection} selection */
  timesOf(selection) {
    const { times } = this;
    const positions = this.select(selection);
    const chosen = new Float64Array(positions.length);
    for (let index = 0; index < positions.length; index++) chosen[index] = times[positions[index]];
    return chosen;
  }
}
