// Scans and audits inputs of any size, in slices between which the page stays alive.

/** @import { AuditingScanner, ScanOptions } from 'ulid-wasm/tools' */

import { createAuditingScanner, toUTF8 } from 'ulid-wasm/tools';
import { breathe } from '../dom.js';
import { messageOf } from '../words.js';
import { Hits } from './hits.js';

const SLICE = 1024 * 1024;
const BUSY_MS = 25;

/** @typedef {{ name: string, blob: Blob }} Source */

/**
 * @typedef {object} ScanResult
 * @property {Hits} hits
 * @property {ReturnType<AuditingScanner['report']>} report
 * @property {(Source & { firstUlid: number, failure?: string, isRefused?: boolean })[]} sources
 */

/**
 * The bytes of a blob, unpacked if they are gzip.
 * @param {Blob} blob
 * @param {(bytes: number) => void} onRead
 */
async function bytesOf(blob, onRead) {
  let start = 0;
  const slices = new ReadableStream({
    async pull(controller) {
      if (start >= blob.size) return controller.close();
      const bytes = new Uint8Array(await blob.slice(start, start + SLICE).arrayBuffer());
      start += SLICE;
      onRead(bytes.length);
      controller.enqueue(bytes);
    },
  });
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b ? slices.pipeThrough(new DecompressionStream('gzip')) : slices;
}

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof TypeError)
    return 'The gzip data is cut off, damaged or in several parts. The ulid command reads more of it.';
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
  let [done, ulids, pauseAt] = [0, 0, performance.now() + BUSY_MS];

  /** @param {number} bytes */
  function onRead(bytes) {
    done += bytes;
    if (!signal.aborted) onProgress(done / total);
  }

  for (const [index, source] of sources.entries()) {
    const [firstUlid, firstHit] = [ulids, hits.count];
    /** @param {ReturnType<AuditingScanner['end']>} found */
    const keep = (found) => {
      for (const { kind } of found) ulids += Number(kind === 'ulid');
      hits.add(found, index);
    };
    let failure;
    try {
      for await (const chunk of toUTF8(await bytesOf(source.blob, onRead))) {
        keep(scanner.push(chunk));
        if (performance.now() < pauseAt) continue;
        await breathe();
        signal.throwIfAborted();
        pauseAt = performance.now() + BUSY_MS;
      }
    } catch (error) {
      failure = causeOf(error);
    }
    signal.throwIfAborted();
    keep(scanner.end());
    outcomes.push({ ...source, firstUlid, failure, isRefused: !!failure && hits.count === firstHit });
  }
  return { hits, report: scanner.report(), sources: outcomes };
}

/**
 * Where a line is, with its file if there are several.
 * @param {ScanResult} result
 * @param {number} source
 * @param {number | undefined} line
 */
export const placeOf = ({ sources }, source, line) =>
  `line ${line}${sources.length > 1 ? ` of ${sources[source].name}` : ''}`;
