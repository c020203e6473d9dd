// Cuts a source into numbered lines, in constant memory.

import { MAX_TEXT } from '../tools/inspect.js';

/** @typedef {{ text: string, length: number, line: number }} Line `text` ends where `inspect` stops reading */

/**
 * @param {AsyncIterable<Uint8Array>} chunks
 * @returns {AsyncGenerator<Line[]>} the lines that each chunk completes
 */
export async function* linesOf(chunks) {
  const decoder = new TextDecoder();
  let current = { text: '', length: 0, line: 1 };
  let endedWithReturn = false;

  /** @param {string} text */
  function split(text) {
    const parts = (endedWithReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    if (text) endedWithReturn = text.endsWith('\r');
    return parts.flatMap((part, index) => {
      const finished = index > 0 ? [current] : [];
      if (index > 0) current = { text: '', length: 0, line: current.line + 1 };
      current.length += part.length;
      if (current.text.length < MAX_TEXT) current.text += part.slice(0, MAX_TEXT);
      return finished;
    });
  }

  for await (const chunk of chunks) yield split(decoder.decode(chunk, { stream: true }));
  yield [...split(decoder.decode()), current];
}

/** The name of a column of IDs, such as `id`, `"Order ID"`, `user_ulid` or `orderId`. */
export const TITLE = /^["']?(?:(?:[A-Za-z]+[ _])?(?:[UuGg][LlUu])?[Ii][Dd]|[A-Za-z]+(?:Id|ID))s?["']?[,;]*$/;
