// Saving the lines that hold some hits, as `ulid grep` prints them.

/** @import { ScanResult } from './read.js' */

import { causeOf, chunksOf, endsLine, LF } from './chunks.js';

/**
 * @param {Blob} text
 * @param {Uint32Array} wanted the numbers of lines, in order
 */
async function linesIn(text, wanted) {
  /** @type {BlobPart[]} */
  const parts = [];
  let line = 0;
  let next = 0;
  let isWanted = false;
  let previous = LF;
  for await (const chunk of chunksOf(text)) {
    const kept = new Uint8Array(chunk.length);
    let length = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      // The LF of a CR LF belongs to the line before.
      const startsLine = previous === LF || (endsLine(previous) && byte !== LF);
      if (startsLine) {
        line++;
        while (wanted[next] < line) next++;
        isWanted = wanted[next] === line;
      }
      if (isWanted) kept[length++] = byte;
      previous = byte;
    }
    parts.push(new Blob([kept.subarray(0, length)]));
  }
  if (isWanted && !endsLine(previous)) parts.push('\n');
  return parts;
}

/**
 * @param {ScanResult} result
 * @param {Uint32Array} positions
 */
export async function linesOf({ hits, sources }, positions) {
  const parts = [];
  for (const [source, { name, text }] of sources.entries()) {
    const wanted = hits.linesOf(positions, source);
    try {
      if (wanted.length > 0) parts.push(new Blob(await linesIn(text, wanted)));
    } catch (error) {
      throw new Error(`${name}: ${causeOf(error)}`);
    }
  }
  return parts;
}
