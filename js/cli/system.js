// What reading and writing share.

import { getSystemErrorMap } from 'node:util';

const RETRY_MS = 2;

/**
 * Runs a read or a write, and waits where another process has made the pipe non-blocking.
 * @param {() => number} transfer
 */
export function whenReady(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (Object(error).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/**
 * An error in words, without the call and the path that Node adds.
 * @param {unknown} thrown
 * @returns {string}
 */
export function causeOf(thrown) {
  const { syscall, errno, message } = Object(thrown);
  return (syscall && getSystemErrorMap().get(errno)?.[1]) || message;
}
