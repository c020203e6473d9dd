// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the signatures are binary
// Files that are not text. Scanned as text, they would give a few of their IDs and hide the rest.

import { refusal } from '../../errors.js';

const UNPACK = 'Unpack it first.';
const QUERY = 'Export it as CSV, or query it where it is: see docs/warehouses.md.';
const EXPORT = 'Export it as CSV.';

/**
 * How a format starts, with one character a byte. A signature that could start a text is followed by a control character.
 * @typedef {[signature: RegExp, name: string, remedy: string]} Format
 */

/** These may hold a log, so a search of a folder is not complete without them. @type {Format[]} */
const LOG_FORMATS = [
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, 'UTF-32', 'Save it as UTF-8 or UTF-16.'],
  [/^\x1f\x8b/, 'compressed with gzip', UNPACK],
  [/^\x1f\x9d/, 'a .Z file', UNPACK],
  [/^(\x28\xb5\x2f\xfd|[P-_]\*M\x18)/, 'compressed with zstd', UNPACK],
  [/^\xfd7zX/, 'compressed with xz', UNPACK],
  [/^(\]\0\0|LZIP\x01)/, 'compressed with LZMA', UNPACK],
  [/^BZh.1AY&/, 'compressed with bzip2', UNPACK],
  [/^\x04"M\x18/, 'compressed with lz4', UNPACK],
  [/^\xff\x06\0\0sNaPpY/, 'compressed with Snappy', UNPACK],
  [/^PK\x03\x04/, 'a ZIP archive or a spreadsheet', 'Unpack it, or export it as CSV.'],
  [/^7z\xbc\xaf/, 'a 7z archive', UNPACK],
  [/^Rar!\x1a\x07/, 'a RAR archive', UNPACK],
  [/^.{257}ustar[ \0]/s, 'a tar archive', UNPACK],
];

/** @type {Format[]} */
const OTHER_FORMATS = [
  [/^PAR[1E].{0,8}[\0-\x08\x15]/s, 'a Parquet file', QUERY],
  [/^ORC.{0,8}[\0-\x08]/s, 'an ORC file', QUERY],
  [/^Obj\x01/, 'an Avro file', QUERY],
  [/^ARROW1\0/, 'an Arrow file', QUERY],
  [/^.{8}DUCK.\0/s, 'a DuckDB database', QUERY],
  [/^SQLite format 3\0/, 'a SQLite database', 'Export a table as CSV, or query it with the SQL of "ulid range".'],
  [/^PGDMP\x01/, 'a PostgreSQL dump', 'Turn it into text with pg_restore.'],
  [/^\xd0\xcf\x11\xe0/, 'an Excel or Word file', EXPORT],
  [/^%PDF-\d/, 'a PDF file', 'Copy the text out of it.'],
];

/** @param {Uint8Array} start of a file */
export function refuseBinaryFormat(start) {
  const text = String.fromCharCode(...start);
  const format = [...LOG_FORMATS, ...OTHER_FORMATS].find(([signature]) => signature.test(text));
  if (!format) return;
  const [, name, remedy] = format;
  const error = refusal('ENCODING_UNSUPPORTED', `This is ${name}. ${remedy}`);
  throw Object.assign(error, { mayHoldLog: LOG_FORMATS.includes(format) });
}
