// Scans and audits the inputs, and then any selection of their hits.

/** @import { AuditingScanner } from 'ulid-wasm/tools' */
/** @import { PlacedHit, Query } from '#internal/tools' */
/** @import { Selection } from './hits.js' */

import { createHitAuditor, openAuditingScanner } from '#internal/tools';
import { breathe } from '../../shared/dom.js';
import { causeOf, chunksOf, textKeeper } from './chunks.js';
import { Hits } from './hits.js';
import { createStartReader } from './starts.js';

const AUDIT_SLICE = 10_000;

/** @typedef {{ name: string, blob: Blob }} LogFile */

/**
 * @typedef {object} ScanResult
 * @property {Hits} hits
 * @property {Query} query
 * @property {ReturnType<AuditingScanner['report']>} report
 * @property {(LogFile & { text: Blob, failure: string | undefined, isRefused: boolean })[]} sources
 */

/**
 * An input that fails keeps the hits that it gave, and the others are still read.
 * @param {LogFile[]} sources
 * @param {Query} query
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<ScanResult>}
 */
export async function scanSources(sources, query, signal, onProgress) {
  const scanner = openAuditingScanner(query, 'place');
  const hits = new Hits();
  const total = sources.reduce((sum, { blob }) => sum + blob.size, 0);
  /** @type {ScanResult['sources']} */
  const outcomes = [];
  let done = 0;

  /** @param {number} bytes */
  function onRead(bytes) {
    done += bytes;
    if (!signal.aborted) onProgress?.(done / total);
  }

  for (const [index, source] of sources.entries()) {
    const firstHit = hits.count;
    const keeper = textKeeper(source.blob);
    const withStarts = createStartReader();
    let failure;
    try {
      for await (const chunk of chunksOf(source.blob, signal, onRead)) {
        await keeper.keep(chunk);
        hits.add(withStarts(/** @type {PlacedHit[]} */ (scanner.push(chunk)), chunk), index);
      }
    } catch (error) {
      failure = causeOf(error);
    }
    signal.throwIfAborted();
    hits.add(withStarts(/** @type {PlacedHit[]} */ (scanner.end())), index);
    outcomes.push({ ...source, text: keeper.text(), failure, isRefused: !!failure && hits.count === firstHit });
  }
  return { hits, query, report: scanner.report(), sources: outcomes };
}

/**
 * The selected hits, with an audit of their own. Its places count among the positions, and its marks are by position.
 * @typedef {object} Selected
 * @property {Selection} selection
 * @property {Uint32Array} positions
 * @property {import('ulid-wasm/tools').AuditReport} report
 * @property {Uint8Array} marks
 */

/**
 * Audits the selected hits apart from the others. Few hits take no pause.
 * @param {ScanResult} result
 * @param {Selection} selection
 * @param {() => boolean} isWanted
 * @param {(selected: Selected) => void} onDone
 */
export async function auditSelection({ hits, report }, selection, isWanted, onDone) {
  const positions = hits.select(selection);
  if (positions.length === hits.count) return onDone({ selection, positions, report, marks: hits.marks });
  const auditor = createHitAuditor();
  const marks = new Uint8Array(hits.count);
  for (let start = 0; start < positions.length; start += AUDIT_SLICE) {
    if (positions.length > AUDIT_SLICE) await breathe();
    if (!isWanted()) return;
    const slice = positions.subarray(start, start + AUDIT_SLICE);
    const sliceMarks = auditor.push(Array.from(slice, (at) => hits.row(at)));
    for (const [index, at] of slice.entries()) marks[at] = sliceMarks[index];
  }
  onDone({ selection, positions, report: auditor.report(), marks });
}

/**
 * Where a hit is: its line, with its file if there are several.
 * @param {ScanResult} result
 * @param {number} at
 */
export function placeOf({ hits, sources }, at) {
  const { line, source } = hits.row(at);
  return `line ${line}${sources.length > 1 ? ` of ${sources[source].name}` : ''}`;
}
