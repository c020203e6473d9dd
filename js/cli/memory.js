// V8 aborts if it finds no memory, and the report on what was read would be lost. So a job stops a little before that.

const MB = 1e6;
/** What V8 is left. It is checked each time that the job has taken half as much again. */
const HEADROOM = 64 * MB;

/**
 * @param {WebAssembly.Memory} memory of the job
 * @returns {() => boolean} whether the job may go on
 */
export function createMemoryGuard(memory) {
  let checkedBytes = HEADROOM / 2;
  return () => {
    const used = memory.buffer.byteLength;
    if (used < checkedBytes) return true;
    checkedBytes = used + HEADROOM / 2;
    try {
      // Unlike other buffers, one that can shrink gives its memory back at once.
      new ArrayBuffer(HEADROOM, { maxByteLength: HEADROOM }).resize(0);
      return true;
    } catch {
      return false;
    }
  };
}
