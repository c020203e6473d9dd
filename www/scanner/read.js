// Scans and audits inputs of any size, in slices between which the page stays alive.

/** @import { AuditingScanner, ScanOptions } from 'ulid-wasm/tools' */
/** @import { Selection } from './hits.js' */

import { createAuditingScanner, gunzip, toUTF8 } from 'ulid-wasm/tools';
import { breathe } from '../dom.js';
import { messageOf } from '../words.js';
import { Hits, marksOf } from './hits.js';

const SLICE = 1024 * 1024;
const BUSY_MS = 25;
const AUDIT_SLICE = 30_000;

/** @typedef {{ name: string, blob: Blob }} Source */

/**
 * @typedef {object} ScanResult
 * @property {Hits} hits
 * @property {ScanOptions} options
 * @property {ReturnType<AuditingScanner['report']>} report
 * @property {(Source & { failure?: string, isRefused?: boolean })[]} sources
 */

/**
 * @param {Blob} blob
 * @param {(bytes: number) => void} onRead
 */
async function* slicesOf(blob, onRead) {
  /** @param {number} start */
  const load = (start) => blob.slice(start, start + SLICE).arrayBuffer();
  let next = load(0);
  for (let start = 0; start < blob.size; start += SLICE) {
    const bytes = new Uint8Array(await next);
    // The next slice loads while this one is scanned. Its failure is met when it is awaited.
    next = load(start + SLICE);
    next.catch(() => {});
    onRead(bytes.length);
    yield bytes;
  }
}

/** @param {unknown} error */
function causeOf(error) {
  if (!(error instanceof DOMException)) return messageOf(error);
  if (error.name === 'NotFoundError') return 'This is a folder, or the file has been moved.';
  return 'The file changed after it was chosen, as a log does while it is written. Choose a copy of it.';
}

/**
 * An input that fails keeps the hits that it gave, and the others are still read.
 * @param {Source[]} sources
 * @param {ScanOptions} options
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<ScanResult>}
 */
export async function scanSources(sources, options, signal, onProgress) {
  const [scanner, hits] = [createAuditingScanner(options), new Hits()];
  const total = sources.reduce((sum, { blob }) => sum + blob.size, 0);
  /** @type {ScanResult['sources']} */
  const outcomes = [];
  let [done, pauseAt] = [0, performance.now() + BUSY_MS];

  /** @param {number} bytes */
  function onRead(bytes) {
    done += bytes;
    if (!signal.aborted) onProgress(done / total);
  }

  for (const [index, source] of sources.entries()) {
    const firstHit = hits.count;
    let failure;
    try {
      for await (const chunk of toUTF8(gunzip(slicesOf(source.blob, onRead)))) {
        hits.add(scanner.push(chunk), index);
        if (performance.now() < pauseAt) continue;
        await breathe();
        signal.throwIfAborted();
        pauseAt = performance.now() + BUSY_MS;
      }
    } catch (error) {
      failure = causeOf(error);
    }
    signal.throwIfAborted();
    hits.add(scanner.end(), index);
    outcomes.push({ ...source, failure, isRefused: !!failure && hits.count === firstHit });
  }
  return { hits, options, report: scanner.report(), sources: outcomes };
}

/**
 * The selected hits, with an audit of their own. Its places count among the positions, and its marks are by position.
 * @typedef {{ selection: Selection, positions: Uint32Array, report: ScanResult['report'], marks: Uint8Array }} Selected
 */

/**
 * Audits the selected hits apart from the others. Few hits take no pause.
 * @param {ScanResult} result
 * @param {Selection} selection
 * @param {() => boolean} isWanted
 * @param {(selected: Selected) => void} onDone
 */
export async function auditSelection({ hits, options, report }, selection, isWanted, onDone) {
  const positions = hits.select(selection);
  if (positions.length === hits.count) return onDone({ selection, positions, report, marks: hits.marks });
  const [scanner, marks] = [createAuditingScanner({ ...options, bareObjectIds: true }), new Uint8Array(hits.count)];
  for (let start = 0; start < positions.length; start += AUDIT_SLICE) {
    if (positions.length > AUDIT_SLICE) await breathe();
    if (!isWanted()) return;
    const slice = positions.subarray(start, start + AUDIT_SLICE);
    const lines = Array.from(slice, (at) => `${hits.text(at)}\n`);
    for (const [index, hit] of scanner.push(lines.join('')).entries()) marks[slice[index]] = marksOf(hit);
  }
  onDone({ selection, positions, report: scanner.report(), marks });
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
