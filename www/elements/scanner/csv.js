// The hits as CSV.

import { isOutOfOrder, isRepeat } from '#internal/tools';
import { breathe } from '../../shared/dom.js';
import { cell } from '../../shared/export.js';
import { iso } from '../../shared/formatting.js';
import { shownPrefix } from './hits.js';

const SLICE = 20_000;

/**
 * @param {import('./read.js').ScanResult} result
 * @param {Uint32Array} positions
 * @param {Uint8Array} marks
 */
export async function csvOf({ hits, sources }, positions, marks) {
  const files = sources.map(({ name }) => (sources.length > 1 ? `,${cell(name)}` : ''));
  const { hasPrefixes } = hits;
  const optional = `${sources.length > 1 ? ',file' : ''}${hasPrefixes ? ',prefix' : ''}`;
  /** @type {BlobPart[]} */
  const parts = [`id,created_utc,line,kind,repeat,out_of_order${optional}\n`];
  for (let start = 0; start < positions.length; start += SLICE) {
    const rows = Array.from(positions.subarray(start, start + SLICE), (at) => {
      const { id, time, line, kind, prefix, source } = hits.row(at);
      const flags = [isRepeat(marks[at]), isOutOfOrder(marks[at])];
      return `${cell(id)},${iso(time)},${line},${kind},${flags}${files[source]}${hasPrefixes ? `,${cell(shownPrefix(prefix))}` : ''}\n`;
    });
    // A blob moves the text out of the page's heap.
    parts.push(new Blob([rows.join('')]));
    await breathe();
  }
  return parts;
}
