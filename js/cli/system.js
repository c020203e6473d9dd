// What reading and writing share.

import { fstatSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;
const RETRY_MS = 2;

/**
 * Loading `node:tty` takes a few milliseconds, which a pipe or a file need not wait for.
 * @param {number} descriptor
 * @returns {boolean}
 */
export const isTerminal = (descriptor) =>
  fstatSync(descriptor).isCharacterDevice() && require('node:tty').isatty(descriptor);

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
