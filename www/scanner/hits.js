// Millions of hits, in typed columns instead of as objects.

/** @import { AuditedHit } from 'ulid-wasm/tools' */

export const REPEAT = 1;
export const OUT_OF_ORDER = 2;

/** The kind and the prefix that a hit must have, where they are given. @typedef {{ kind?: string, prefix?: string }} Group */

/** @param {number} size */
const columnsOf = (size) => ({
  times: new Float64Array(size),
  lines: new Uint32Array(size),
  batches: new Uint32Array(size),
  starts: new Uint32Array(size),
  lengths: new Uint8Array(size),
  kinds: new Uint8Array(size),
  prefixes: new Uint32Array(size),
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
    if (this.entries[this.#last]?.name !== name) {
      this.#last = this.numbers.get(name) ?? this.entries.push({ name, count: 0 }) - 1;
      this.numbers.set(name, this.#last);
    }
    this.entries[this.#last].count++;
    return this.#last;
  }
}

export class Hits {
  count = 0;
  repeats = 0;
  disorder = 0;
  /** The first hits with the least and the greatest time. */
  earliest = 0;
  latest = 0;
  kinds = new Tally();
  /** The empty name stands for no prefix. */
  prefixes = new Tally();
  #columns = columnsOf(1024);
  /** The IDs of each `add`, end to end. @type {{ ids: string, source: number }[]} */
  #batches = [];
  /** @type {Uint32Array | undefined} */
  #byTime;

  get hasPrefixes() {
    return this.prefixes.entries.some(({ name }) => name);
  }

  get times() {
    return this.#columns.times.subarray(0, this.count);
  }

  /**
   * @param {AuditedHit[]} hits
   * @param {number} source
   */
  add(hits, source) {
    if (hits.length === 0) return;
    this.#reserve(this.count + hits.length);
    const { times, lines, batches, starts, lengths, kinds, prefixes, marks } = this.#columns;
    let start = 0;
    for (const { id, time, line, kind, prefix = '', repeat, outOfOrder } of hits) {
      const at = this.count++;
      times[at] = time;
      lines[at] = line;
      batches[at] = this.#batches.length;
      starts[at] = start;
      lengths[at] = id.length;
      kinds[at] = this.kinds.add(kind);
      prefixes[at] = this.prefixes.add(prefix);
      marks[at] = (repeat ? REPEAT : 0) | (outOfOrder ? OUT_OF_ORDER : 0);
      start += id.length;
      if (repeat) this.repeats++;
      if (outOfOrder) this.disorder++;
      if (time < times[this.earliest]) this.earliest = at;
      if (time > times[this.latest]) this.latest = at;
    }
    this.#batches.push({ ids: hits.map(({ id }) => id).join(''), source });
  }

  /** @param {number} size */
  #reserve(size) {
    if (size <= this.#columns.times.length) return;
    const larger = columnsOf(2 * size);
    for (const [name, column] of Object.entries(this.#columns)) Reflect.get(larger, name).set(column);
    this.#columns = larger;
  }

  /** @param {number} at */
  #id(at) {
    const { batches, starts, lengths } = this.#columns;
    return this.#batches[batches[at]].ids.slice(starts[at], starts[at] + lengths[at]);
  }

  /** @param {number} at */
  row(at) {
    const { times, lines, batches, kinds, prefixes, marks } = this.#columns;
    return {
      id: this.#id(at),
      time: times[at],
      line: lines[at],
      kind: this.kinds.entries[kinds[at]].name,
      prefix: this.prefixes.entries[prefixes[at]].name,
      source: this.#batches[batches[at]].source,
      marks: marks[at],
    };
  }

  /**
   * The positions of the hits that pass every filter, in the order of the input or of time.
   * @param {Group & { window?: number[] | undefined, marks?: number, text?: string, byTime?: boolean }} filters
   */
  select({ kind, prefix, window: [from, to] = [-Infinity, Infinity], marks: wanted = 0, text = '', byTime = false }) {
    const { times, batches, kinds, prefixes, marks } = this.#columns;
    const kindNumber = kind === undefined ? -1 : this.kinds.numbers.get(kind);
    const prefixNumber = prefix === undefined ? -1 : this.prefixes.numbers.get(prefix);
    // IDs are kept without their prefixes.
    const needle = text
      .trim()
      .toLowerCase()
      .replace(/^.*(?:[_:#]|-(?=[\da-z]{20}))/, '');
    const mayMatch = this.#batches.map(({ ids }) => !needle || ids.toLowerCase().includes(needle));
    const order = byTime ? this.#sorted() : undefined;
    const selected = new Uint32Array(this.count);
    let size = 0;
    for (let index = 0; index < this.count; index++) {
      const at = order ? order[index] : index;
      if (times[at] < from || times[at] >= to || (marks[at] & wanted) !== wanted) continue;
      if ((kindNumber !== -1 && kinds[at] !== kindNumber) || (prefixNumber !== -1 && prefixes[at] !== prefixNumber))
        continue;
      if (!needle || (mayMatch[batches[at]] && this.#id(at).toLowerCase().includes(needle))) selected[size++] = at;
    }
    return selected.subarray(0, size);
  }

  /** Sorted once, so that each later change of the filters is quick. */
  #sorted() {
    const { times } = this;
    this.#byTime ??= this.select({}).sort((a, b) => times[a] - times[b]);
    return this.#byTime;
  }

  /** @param {Group} group */
  timesOf(group) {
    const { times } = this;
    if (group.kind === undefined && group.prefix === undefined) return times;
    const positions = this.select(group);
    const chosen = new Float64Array(positions.length);
    for (let index = 0; index < positions.length; index++) chosen[index] = times[positions[index]];
    return chosen;
  }
}
