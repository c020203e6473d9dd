/** @import { Row } from '../csv.js' */

import { bytesOf } from '../../convert.js';
import { base64Text, uuidText } from '../../spellings.js';
import { inspect, isValid, ULIDError, uuidToULID } from '../../tools/index.js';
import { eachRow, toUnicode } from '../csv.js';
import { sources } from '../input.js';
import { TITLE } from '../lines.js';
import { complainOf } from '../output.js';
import { command, oneOf, requireOneFile } from '../usage.js';

/** @type {Record<string, (ulid: string) => string>} */
const SPELLINGS = {
  ulid: (ulid) => ulid.toUpperCase(),
  uuid: (ulid) => uuidText(bytesOf(ulid)),
  hex: (ulid) => uuidText(bytesOf(ulid)).replaceAll('-', ''),
  base64: (ulid) => base64Text(bytesOf(ulid)),
};

const UUID_TEXT = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** One word: converting anything more would drop the rest. */
const WHOLE_ID = /^(\{?[\w-]+\}?|urn:uuid:[\w-]+|\\{1,2}x\w+|[\w+/]{22}==)$/i;

export const convert = command(
  {
    usage: 'ulid convert --to ulid|uuid|hex|base64 [--column NAME] [FILE]',
    summary: 'Respell 128-bit IDs, one a line or in a CSV column',
    details: 'Everything else stays as it is. A bad ID stays too, and is reported.',
    example: 'ulid convert --to uuid --column id orders.csv > converted.csv',
    options: {
      to: { type: 'string', value: 'SPELLING', help: Object.keys(SPELLINGS).join(', ') },
      column: { type: 'string', value: 'NAME', help: 'Read CSV, and rewrite this column' },
    },
  },
  async ({ to, column }, files) => {
    const spell = SPELLINGS[oneOf('--to', to, Object.keys(SPELLINGS))];
    requireOneFile(files);
    const [source] = sources(files);
    let isFirst = true;
    await eachRow(source, column, ({ index }) => (row) => {
      const cell = (column === undefined ? row.raw : (row.cells[index] ?? '')).replace(
        /^[ \t"']+|(?<![ \t"',;])[ \t"',;]+$/g,
        '',
      );
      if (row.role !== 'data' || /^[ \t"',;]*$/.test(cell)) return row.raw;
      const isTitle = isFirst && column === undefined && TITLE.test(cell);
      isFirst = false;
      const ulid = !isTitle && bitsOf(toUnicode(cell).trim(), `${source.name}: line ${row.line}: `);
      return ulid ? replaced(row, index, cell, spell(ulid)) : row.raw;
    });
  },
);

/**
 * The 128 bits that a cell spells, as a ULID. Anything else is reported.
 * @param {string} cell
 * @param {string} place
 */
function bitsOf(cell, place) {
  if (isValid(cell)) return cell;
  if (UUID_TEXT.test(cell)) return uuidToULID(cell);
  try {
    const { ulid, kind, prefix } = inspect(cell);
    if (ulid && !prefix && WHOLE_ID.test(cell)) return ulid;
    const message = ulid
      ? 'There is more here than an ID, and converting would drop it. For CSV, name the --column.'
      : `Its kind is ${kind}, which does not have 128 bits.`;
    complainOf(place, cell, { message });
  } catch (error) {
    if (!(error instanceof ULIDError)) throw error;
    complainOf(place, cell, error);
  }
}

/**
 * The row's own text with one cell's ID replaced. Earlier cells may hold the same ID.
 * @param {Row} row
 * @param {number} index
 * @param {string} from
 * @param {string} to
 */
function replaced({ raw, cells }, index, from, to) {
  const earlier = cells.slice(0, index).join('\n').split(from).length - 1;
  const parts = raw.split(from);
  return parts.slice(0, earlier + 1).join(from) + to + parts.slice(earlier + 1).join(from);
}
