// Scans and audits a file of any size, in slices between which the page stays alive.

/** @import { AuditReport, Hit } from 'ulid-wasm/tools' */

import { createAuditor, createScanner, toUTF8 } from 'ulid-wasm/tools';
import { iso } from './dates.js';

const SLICE = 256 * 1024;
export const TABLE_ROWS = 100;

/**
 * @typedef {object} Survey
 * @property {AuditReport} report
 * @property {Hit[]} firstHits
 * @property {Float64Array[]} times
 * @property {BlobPart[]} csv every hit. Only IDs and numbers go in, never other text of the log
 */

/**
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 */
async function* slices(file, signal, onProgress) {
  for (let start = 0; start < file.size; start += SLICE) {
    const bytes = await file.slice(start, start + SLICE).arrayBuffer();
    signal.throwIfAborted();
    onProgress(start / file.size);
    yield new Uint8Array(bytes);
  }
}

/**
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Survey>}
 */
export async function survey(file, signal, onProgress) {
  const [scanner, auditor] = [createScanner(), createAuditor()];
  /** @type {Omit<Survey, 'report'>} */
  const found = { firstHits: [], times: [], csv: ['id,created_utc,line\n'] };

  /** @param {Hit[]} hits */
  function record(hits) {
    auditor.push(hits);
    found.firstHits.push(...hits.slice(0, TABLE_ROWS - found.firstHits.length));
    found.times.push(Float64Array.from(hits.map(({ time }) => time)));
    // A blob moves the text out of the page's heap.
    found.csv.push(new Blob([hits.map(({ id, time, line }) => `${id},${iso(time)},${line}\n`).join('')]));
  }

  try {
    for await (const chunk of toUTF8(slices(file, signal, onProgress))) record(scanner.push(chunk));
    record(scanner.end());
    return { ...found, report: auditor.end() };
  } catch (error) {
    // Frees their wasm memory now, for the next file.
    scanner.end();
    auditor.end();
    throw error;
  }
}
