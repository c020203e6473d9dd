// Logs as Windows tools and log rotation leave them. Scanned as UTF-8, they would seem to hold no ID.

/** @import * as API from '../../../types/tools.js' */

import { TextDecoder, TextEncoder } from '#codecs';
import { refusal } from '../../errors.js';
import { SAMPLE, withWholeStart } from './chunks.js';
import { refuseBinaryFormat } from './formats.js';

const MIXED =
  'Part of this is UTF-16 or UTF-32 and part is not, or it lacks a byte order mark, so IDs were missed. Save it as UTF-8.';
const PART_PACKED = 'Part of this is compressed with gzip, so IDs were missed. Give each file by its name.';
const CUT_OFF = 'This UTF-16 text is cut off in the middle of a character. What came before was read.';
/** The start of a gzip member, as it looks when decoded as UTF-8. */
const GZIP_START = '\x1f\ufffd\x08';
// Half an ID is enough, as a chunk may end in the middle of one.
const WIDE_ID = /(?:[0-9A-Z]\0{1,3}){12}/i;
const UTF_32_ID = /(?:[0-9A-Z]\0{3}){12}/i;
const NARROW_ID = /\b01[0-9A-HJKMNP-TV-Z]{24}\b/i;

/**
 * @typedef {object} Converter
 * @property {(chunk: Uint8Array) => Uint8Array} convert to UTF-8
 * @property {() => boolean} [endsInCharacter]
 * @property {(chunk: Uint8Array) => string | false} misses why part of a chunk cannot be read, if that is so
 */

/**
 * The converter for a file that starts so.
 * @param {Uint8Array} start
 * @returns {Converter}
 */
function converterFor(start) {
  /** @param {number[]} mark */
  const startsWith = (mark) => mark.every((byte, at) => start[at] === byte);
  refuseBinaryFormat(start);

  // Without a byte order mark, ASCII in UTF-16 shows as zeros on one side of each pair.
  const sample = start.subarray(0, SAMPLE);
  const [even, odd] = [0, 1].map((side) => sample.filter((byte, at) => byte === 0 && at % 2 === side).length);
  const little = startsWith([0xff, 0xfe]) || odd > 4 * even + sample.length / 8;
  const big = startsWith([0xfe, 0xff]) || even > 4 * odd + sample.length / 8;
  const narrow = new TextDecoder();
  if (!little && !big) {
    return {
      convert: (chunk) => chunk,
      misses(chunk) {
        const text = chunk.includes(0) ? narrow.decode(chunk) : '';
        return (WIDE_ID.test(text) && MIXED) || (text.includes(GZIP_START) && PART_PACKED);
      },
    };
  }

  const wide = new TextDecoder(little ? 'utf-16le' : 'utf-16be');
  const encoder = new TextEncoder();
  return {
    convert: (chunk) => encoder.encode(wide.decode(chunk, { stream: true })),
    endsInCharacter: () => wide.decode() !== '',
    misses(chunk) {
      const text = narrow.decode(chunk);
      return (NARROW_ID.test(text) || UTF_32_ID.test(text)) && MIXED;
    },
  };
}

/** @type {typeof API.toUTF8} */
export async function* toUTF8(chunks) {
  let converter;
  let fault;
  for await (const chunk of withWholeStart(chunks)) {
    converter ??= converterFor(chunk);
    fault ||= converter.misses(chunk);
    yield converter.convert(chunk);
  }
  fault ||= converter?.endsInCharacter?.() && CUT_OFF;
  // Only now, so that what can be read has been.
  if (fault) throw refusal('ENCODING_UNSUPPORTED', fault);
}
