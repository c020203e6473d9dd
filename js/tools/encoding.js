// Logs as Windows tools and log rotation leave them. Scanned as UTF-8, they would seem to hold no ID.

/** @import * as API from '../../types/tools.js' */

import { isBytes } from '../boundary.js';
import { refusal } from '../errors.js';

/** How much of a file decides its encoding. A line feed ends the wait, for live pipes. */
const SAMPLE = 256;

const UTF_32 = 'This is UTF-32. Save it as UTF-8 or UTF-16.';

/** @type {[number[], string][]} */
const UNREADABLE = [
  [[0xff, 0xfe, 0, 0], UTF_32],
  [[0, 0, 0xfe, 0xff], UTF_32],
  [[0x1f, 0x8b], 'This is compressed with gzip. Unpack it first.'],
  [[0x28, 0xb5, 0x2f, 0xfd], 'This is compressed with zstd. Unpack it first.'],
  [[0xfd, 0x37, 0x7a, 0x58], 'This is compressed with xz. Unpack it first.'],
  [[0x42, 0x5a, 0x68, 0x39], 'This is compressed with bzip2. Unpack it first.'],
  [[0x50, 0x4b, 3, 4], 'This is a ZIP archive or a spreadsheet. Unpack it, or export it as CSV.'],
];

/**
 * A converter to UTF-8 for the file that starts so.
 * @param {Uint8Array} start
 * @returns {(chunk: Uint8Array) => Uint8Array}
 */
function converterFor(start) {
  /** @param {number[]} mark */
  const startsWith = (mark) => mark.every((byte, at) => start[at] === byte);
  const unreadable = UNREADABLE.find(([mark]) => startsWith(mark));
  if (unreadable) throw refusal('ENCODING_UNSUPPORTED', unreadable[1]);

  // Without a byte order mark, ASCII in UTF-16 shows as zeros on one side of each pair.
  const sample = start.subarray(0, SAMPLE);
  const [even, odd] = [0, 1].map((side) => sample.filter((byte, at) => byte === 0 && at % 2 === side).length);
  const little = startsWith([0xff, 0xfe]) || odd > 4 * even + sample.length / 8;
  const big = startsWith([0xfe, 0xff]) || even > 4 * odd + sample.length / 8;
  if (!little && !big) return (chunk) => chunk;

  const decoder = new TextDecoder(little ? 'utf-16le' : 'utf-16be');
  const encoder = new TextEncoder();
  return (chunk) => encoder.encode(decoder.decode(chunk, { stream: true }));
}

/** @type {typeof API.toUTF8} */
export async function* toUTF8(chunks) {
  const misuse = () => refusal('ARG_INVALID', 'toUTF8 takes a stream or a list of Uint8Arrays.');
  if (!(Symbol.asyncIterator in Object(chunks) || Symbol.iterator in Object(chunks))) throw misuse();
  let start = new Uint8Array();
  let convert;
  for await (const chunk of chunks) {
    if (!isBytes(chunk)) throw misuse();
    if (convert) {
      yield convert(chunk);
      continue;
    }
    const held = start;
    start = new Uint8Array(held.length + chunk.length);
    start.set(held);
    start.set(chunk, held.length);
    if (start.length >= SAMPLE || start.includes(0x0a, 4)) {
      convert = converterFor(start);
      yield convert(start);
    }
  }
  if (!convert) yield converterFor(start)(start);
}
