// Reads CSV as people save it, and keeps each row's own text so that it can be written back unchanged.
// Text here is Latin-1, one character a byte, so any encoding that the other cells have survives.

/** @import { Source } from './input.js' */

import { parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { complain, print, quoted } from './output.js';
import { UsageError } from './usage.js';

const SEPARATORS = [',', ';', '\t'];
const BOM = '\xef\xbb\xbf';
const MAX_ROW = 16_000_000;
/** The header is looked for in this many rows at the start, within this many bytes. */
const [HEAD_ROWS, HEAD_BYTES] = [20, 256 * 1024];

/**
 * @typedef {object} Row
 * @property {string[]} cells
 * @property {string} raw as written, without the line ending
 * @property {number} line where it starts
 * @property {'title' | 'header' | 'data'} role
 */

/**
 * @typedef {object} Layout
 * @property {string} separator none for plain lines
 * @property {number} headerRow from 0, or -1 for plain lines
 * @property {string[]} names of the columns, as Unicode
 * @property {number} index of the column that was asked for
 */

/** @param {string} latin1 */
export const toUnicode = (latin1) => (/[\x80-\xff]/.test(latin1) ? Buffer.from(latin1, 'latin1').toString() : latin1);
/** @param {string} text */
export const toLatin1 = (text) => Buffer.from(text).toString('latin1');

/** @param {string} separator */
const dialect = (separator) => ({
  encoding: /** @type {const} */ ('latin1'),
  delimiter: separator || '\0',
  quote: separator ? '"' : null,
  record_delimiter: ['\r\n', '\n', '\r'],
  ltrim: separator === ',' || separator === ';',
  relax_column_count: true,
  relax_quotes: true,
  max_record_size: MAX_ROW,
});

/**
 * Where a column stands among names. Case and spaces count only if they have to.
 * @param {string[]} names
 * @param {string} column
 */
export function columnsNamed(names, column) {
  /** @param {(name: string) => string} key */
  const matching = (key) => names.flatMap((name, index) => (key(name) === key(column) ? [index] : []));
  const exact = matching((name) => name);
  return exact.length > 0 ? exact : matching((name) => name.trim().toLowerCase());
}

/**
 * The header is the row that names the column and, under one of the separators, has the most cells.
 * @param {Buffer} head
 * @param {string} column
 * @returns {Layout}
 */
function layoutOf(head, column) {
  const rows = SEPARATORS.flatMap((separator) =>
    parseAll(head, { ...dialect(separator), to: HEAD_ROWS, skip_records_with_error: true }).map((cells, headerRow) => {
      const names = cells.map((cell) => toUnicode(cell).trim());
      return { separator, headerRow, names, indexes: columnsNamed(names, column) };
    }),
  );
  const widest = (/** @type {typeof rows} */ list) => list.toSorted((a, b) => b.names.length - a.names.length)[0];
  const headers = rows.filter(({ indexes }) => indexes.length > 0);
  const first = widest(headers.toSorted((a, b) => a.headerRow - b.headerRow));
  if (!first) {
    const known = widest(rows).names.slice(0, 30).map(quoted).join(', ');
    throw new UsageError(`There is no column ${quoted(column)}. The columns seem to be ${known}.`);
  }
  const { indexes, ...layout } = first;
  if (indexes.length > 1) throw new UsageError(`Several columns are named ${quoted(column)}. Rename one.`);
  return { ...layout, index: indexes[0] };
}

/**
 * A stray quote does no harm within a line, but at the start of a cell it swallows the lines after it.
 * @param {string} raw
 * @param {string} separator
 */
function isWellQuoted(raw, separator) {
  const strict = { ...dialect(separator), relax_quotes: false, skip_records_with_error: true };
  return parseAll(Buffer.from(raw, 'latin1'), strict).length > 0;
}

/**
 * Calls the function that `prepare` gives for each row, and prints what it returns in the row's place.
 * @param {Source} source
 * @param {string | undefined} column none to read plain lines
 * @param {(layout: Layout) => (row: Row) => string | undefined} prepare
 */
export async function eachRow({ name, chunks }, column, prepare) {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < (column === undefined ? BOM.length : HEAD_BYTES)) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  let before = head.toString('latin1', 0, BOM.length) === BOM ? BOM : '';
  head = head.subarray(before.length);
  if (head.length === 0) return;

  const layout = column === undefined ? { separator: '', headerRow: -1, names: [], index: 0 } : layoutOf(head, column);
  const rewrite = prepare(layout);
  let [count, line, output, bytesRead] = [0, 1, '', 0];

  /**
   * @param {unknown} parsed
   * @param {{ bytes: number }} info
   */
  function take(parsed, { bytes }) {
    const { record, raw: written } = /** @type {{ record: string[], raw: string }} */ (parsed);
    const raw = written.replace(/[\r\n]$/, '');
    // The raw text has only the first character of a line ending, so the count of bytes tells CR from CR LF.
    const ending = bytes - bytesRead > written.length ? '\r\n' : written.slice(raw.length);
    const role = count < layout.headerRow ? 'title' : count === layout.headerRow ? 'header' : 'data';
    const text = rewrite({ cells: record, raw, line, role });
    if (text !== undefined) output += before + text + ending;
    [before, bytesRead] = ['', bytes];
    const lines = raw.includes('"') ? raw.split(/\r\n?|\n/).length : 1;
    if (lines > 1 && !isWellQuoted(raw, layout.separator)) {
      complain(`${name}: line ${line}: A quote is misplaced, so ${lines} lines were read as one row.`);
    }
    line += lines;
    count++;
    return null;
  }
  // `feed` reports errors.
  const parser = parse({ ...dialect(layout.separator), raw: true, on_record: take }).on('error', () => {});

  /** @param {Buffer} [chunk] none for the end */
  async function feed(chunk) {
    const error = await new Promise((resolve) => (chunk ? parser.write(chunk, resolve) : parser.end(resolve)));
    print(Buffer.from(output, 'latin1'));
    output = '';
    if (!error) return true;
    if (!/^CSV_/.test(error.code)) throw error;
    const cause =
      error.code === 'CSV_MAX_RECORD_SIZE'
        ? `The row is longer than ${MAX_ROW / 1e6} MB.`
        : 'A quote is misplaced or never closed.';
    complain(`${name}: line ${line}: ${cause} The rest was not read.`);
    return false;
  }

  if (!(await feed(head))) return;
  for await (const chunk of { [Symbol.asyncIterator]: () => iterator }) if (!(await feed(Buffer.from(chunk)))) return;
  await feed();
}
