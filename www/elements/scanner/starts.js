// Completes the hits of a scan whose words start before the library's prefix.

/** @import { PlacedHit } from '#internal/tools' */

import { decoder } from '#internal/tools';
import { MAX_START, startOf } from '../../shared/id-start.js';

/** @typedef {PlacedHit & { lead?: string }} WholeHit */

/** Room for a start, and for a prefix and an ID after it. */
const KEPT_BYTES = 2 * MAX_START;
const JOINERS = [...'_#:.~@+-'].map((sign) => sign.charCodeAt(0));

/** @param {number} byte */
const mayJoin = (byte) => byte > 0x7f || JOINERS.includes(byte);

/**
 * For one input.
 * @returns {(hits: WholeHit[], chunk?: Uint8Array) => WholeHit[]} takes each chunk in turn, with its hits
 */
export function createStartReader() {
  let tail = new Uint8Array();
  let chunkStart = 0;

  return (hits, chunk = new Uint8Array()) => {
    /** @param {number} end in the chunk, or before it */
    function bytesBefore(end) {
      if (end >= MAX_START) return chunk.subarray(end - MAX_START, end);
      return Uint8Array.of(...tail, ...chunk.subarray(0, Math.max(end, 0))).subarray(0, Math.max(tail.length + end, 0));
    }

    for (const hit of hits) {
      const { id, prefix = '', separator = '' } = hit;
      const start = hit.end - chunkStart - id.length - separator.length - prefix.length;
      const byteBefore = start > 0 ? chunk[start - 1] : tail[tail.length + start - 1];
      if (!mayJoin(byteBefore)) continue;
      const whole = startOf(decoder.decode(bytesBefore(start)), prefix + separator);
      Object.assign(hit, whole, { separator: '' });
    }
    tail = Uint8Array.of(...tail, ...chunk.subarray(-KEPT_BYTES)).subarray(-KEPT_BYTES);
    chunkStart += chunk.length;
    return hits;
  };
}
