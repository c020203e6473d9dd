// Millions of hits, in typed columns instead of as objects.

/** @import { AuditedHit } from 'ulid-wasm/tools' */

export const REPEAT = 1;
export const OUT_OF_ORDER = 2;

/** @typedef {{ id: string, time: number, line: number, kind: string, source: number, marks: number }} Row */

/** @param {number} size */
const columnsOf = (size) => ({
  times: new Float64Array(size),
  lines: new Uint32Array(size),
  batches: new Uint32Array(size),
  starts: new Uint32Array(size),
  lengths: new Uint8Array(size),
  kinds: new Uint8Array(size),
  marks: new Uint8Array(size),
});

export class Hits {
  count = 0;
  repeats = 0;
  disorder = 0;
  /** The first hits with the least and the greatest time. */
  earliest = 0;
  latest = 0;
  #columns = columnsOf(1024);
  /** The IDs of each `add`, end to end. @type {{ ids: string, source: number }[]} */
  #batches = [];
  /** @type {string[]} */
  #kindNames = [];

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
    const { times, lines, batches, starts, lengths, kinds, marks } = this.#columns;
    let start = 0;
    for (const { id, time, line, kind, repeat, outOfOrder } of hits) {
      const at = this.count++;
      if (!this.#kindNames.includes(kind)) this.#kindNames.push(kind);
      times[at] = time;
      lines[at] = line;
      batches[at] = this.#batches.length;
      starts[at] = start;
      lengths[at] = id.length;
      kinds[at] = this.#kindNames.indexOf(kind);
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

  /**
   * @param {number} at
   * @returns {Row}
   */
  row(at) {
    const { times, lines, batches, kinds, marks } = this.#columns;
    const { source } = this.#batches[batches[at]];
    return {
      id: this.#id(at),
      time: times[at],
      line: lines[at],
      kind: this.#kindNames[kinds[at]],
      source,
      marks: marks[at],
    };
  }

  /**
   * The positions of the hits that pass every filter, in the order of the input.
   * @param {{ window: number[], marks: number, text: string }} filters
   */
  select({ window: [from, to], marks: wanted, text }) {
    const { times, batches, marks } = this.#columns;
    const needle = text.trim().toLowerCase();
    const mayMatch = this.#batches.map(({ ids }) => !needle || ids.toLowerCase().includes(needle));
    const selected = new Uint32Array(this.count);
    let size = 0;
    for (let at = 0; at < this.count; at++) {
      if (times[at] < from || times[at] >= to || (marks[at] & wanted) !== wanted || !mayMatch[batches[at]]) continue;
      if (!needle || this.#id(at).toLowerCase().includes(needle)) selected[size++] = at;
    }
    return selected.subarray(0, size);
  }
}
