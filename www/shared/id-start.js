// What stands before an ID in its word. The library's prefix is only the last ASCII name, but a column holds all of it.

/** A longer start is no part of an ID. */
export const MAX_START = 200;

/** Up to the last escape, and up to a Latin name that follows a script without spaces. */
const BEFORE_WORD =
  /^.*(?:\\[nrt]|\\u[\da-f]{4}|%[\da-f]{2}|\[[\d;]*m|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}](?=[a-z]))/isu;
const START = /[\p{L}\p{N}][\p{L}\p{M}\p{N}_#:.~@+-]*[_#:.~@+-]$/u;
const LAST_NAME = /[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*[_#:-]$/u;

/**
 * The start of an ID's word, in two parts: `TENANT#7#` and `ORDER#`, or nothing and `Ärende_`.
 * @param {string} before the text before the library's prefix
 * @param {string} known that prefix, with its separator
 */
export function startOf(before, known) {
  const text = before.slice(-MAX_START).replace(BEFORE_WORD, '') + known;
  const start = START.exec(text)?.[0] ?? known;
  const prefix = LAST_NAME.exec(start)?.[0] ?? known;
  return { lead: start.slice(0, start.length - prefix.length), prefix };
}
