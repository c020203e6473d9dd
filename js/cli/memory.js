// V8 aborts if it finds no memory, and the report on what was read would be lost. So a job stops a little before that.

import { readFileSync } from 'node:fs';

const MB = 2 ** 20;
/** What Node is left for itself. A thread's first allocation alone takes 64 MB of address space. */
const HEADROOM = 96 * MB;
/** What a job's next step may take, as a multiple of its memory. The JavaScript engine copies it all into a larger buffer. */
const GROWTH = { wasm: 0.25, js: 1.5 };
/** The limits of `ulimit -v` and `ulimit -d` in bytes, each with what counts against it in kilobytes. */
const LIMITS = [
  [/^Max address space +(\d+)/m, /^VmSize:\s+(\d+)/m],
  [/^Max data size +(\d+)/m, /^VmData:\s+(\d+)/m],
];

/** How much more the process may take. Trying to allocate it would be no test, as a failure can make V8 abort. */
function freeBytes() {
  try {
    const facts = readFileSync('/proc/self/limits', 'utf8') + readFileSync('/proc/self/status', 'utf8');
    const numberAt = (/** @type {RegExp} */ pattern) => Number(pattern.exec(facts)?.[1] ?? Number.POSITIVE_INFINITY);
    return Math.min(...LIMITS.map(([limit, taken]) => numberAt(limit) - 1024 * numberAt(taken)));
  } catch {
    // Other systems do not enforce these limits.
    return Number.POSITIVE_INFINITY;
  }
}

/**
 * @param {WebAssembly.Memory} memory of the job
 * @param {keyof typeof GROWTH} engine
 * @returns {() => boolean} whether the job may go on
 */
export function createMemoryGuard(memory, engine) {
  let checkedBytes = 4 * MB;
  return () => {
    const used = memory.buffer.byteLength;
    if (used <= checkedBytes) return true;
    checkedBytes = used + MB;
    return freeBytes() >= GROWTH[engine] * used + HEADROOM;
  };
}
