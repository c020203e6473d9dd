// Saving the lines that a query selects, as `ulid grep` prints them.

/** @import { Query } from '#internal/tools' */
/** @import { ScanResult } from './read.js' */

import { openLongJob, piecesOf, requestFor } from '#internal/tools';
import { causeOf, chunksOf } from './chunks.js';

/**
 * @param {ScanResult['sources']} sources
 * @param {Query} query
 */
export async function linesOf(sources, query) {
  const job = openLongJob(requestFor(query, 'lines'));
  /** @type {Blob[]} */
  const parts = [];
  for (const { name, text } of sources) {
    try {
      for await (const chunk of chunksOf(text)) {
        parts.push(new Blob(Array.from(piecesOf(chunk), (piece) => job.feed(piece).slice())));
      }
      parts.push(new Blob([job.feed().slice()]));
    } catch (error) {
      throw new Error(`${name}: ${causeOf(error)}`);
    }
  }
  return parts;
}

/**
 * The query that selects what the visitor has.
 * @param {Query} query of the scan
 * @param {import('./hits.js').Selection} selection
 * @returns {Query}
 */
export function narrowed(query, { kind, prefix, window = [] }) {
  const [from, to] = window.map((time) => (Number.isFinite(time) ? time : undefined));
  return { ...query, onlyKind: kind, prefixes: prefix === undefined ? [] : [prefix], from, to };
}
