// What a pasted text holds: one ID, several, or a column of a spreadsheet.

/** @import { Inspection, Mention, Reading, ULIDError } from 'ulid-wasm/tools' */

import { inspect, inspectAll } from 'ulid-wasm/tools';
import { isEmptyCell, isHeader } from '#internal/tools';
import { grouped } from '../../shared/formatting.js';
import { MAX_START, startOf } from '../../shared/id-start.js';
import { kindNamed } from '../../shared/kinds.js';

const MAX_ENTRIES = 5000;
/** What a person or a spreadsheet writes where there is no ID. It tells nothing about the shape of a text. */
const NO_ID = /^(\(null\)|#?n\/?a|nan|none|nil|-+|""|0)$/i;
/** A row of a spreadsheet, where a cell is in quotes if it has a line break. */
const ROW = /(?<=^|\n)(?:(?<=^|[\t\n])"(?:[^"]|"")*"(?=[\t\n]|$)|.)*/g;
/** A column can have one cell with several IDs for this many with one. With more, it is a list. */
const CELLS_PER_ODD_ONE = 5;
/** Too few of a ULID's characters, which are neither a number nor an ObjectId. */
const PIECE_SHAPE = /^(?!\d+$|(0x)?[\da-f]{24}$)[\da-hjkmnp-tv-z]{1,25}$/i;
const PIECE = 'Half a ULID has this shape. In a column of ULIDs, it is taken for a piece of one.';

/**
 * A cell, or an ID. An empty cell and a column's header have neither `found` nor `error`.
 * @typedef {object} Entry
 * @property {string} text
 * @property {Inspection & { text?: string }} [found] with the ID's own text
 * @property {string} [start] all that stands before the ID in its word
 * @property {string} [id] without that
 * @property {Reading | undefined} [as] the chosen reading, if it applies
 * @property {ULIDError} [error]
 * @property {boolean} [isHeader]
 */

/**
 * What the visitor has said about a text.
 * @typedef {object} Choices
 * @property {Reading | undefined} as
 * @property {boolean} [byLine] whether each line is to have a row
 * @property {boolean} [hasHeader]
 */

/**
 * @typedef {object} Contents
 * @property {Entry[]} entries at least one
 * @property {boolean | undefined} isColumn one line is neither a column nor a list
 * @property {boolean} hasHeader
 */

/**
 * @param {Mention} mention
 * @param {string} text that has it
 * @param {Reading | undefined} as
 * @returns {Entry}
 */
function entryOf(mention, text, as) {
  if (mention.error) return mention;
  const { index, kind } = mention;
  const known = (mention.prefix ?? '') + (mention.separator ?? '');
  const { lead, prefix } = startOf(text.slice(Math.max(0, index - MAX_START), index), known);
  const id = mention.text.slice(known.length);
  const found = prefix === known ? mention : { ...mention, prefix: prefix.slice(0, -1), separator: prefix.slice(-1) };
  const applies = kindNamed(kind).readings.some(({ name }) => name.split(':')[0] === as?.split(':')[0]);
  return { text: prefix + id, found, start: lead + prefix, id, as: applies ? as : undefined };
}

/**
 * Each different ID of a text, damaged ones too.
 * @param {string} text
 * @param {Reading | undefined} as
 */
function idsIn(text, as) {
  const entries = inspectAll(text, { as }).map((mention) => entryOf(mention, text, as));
  // The same bits under two prefixes are two IDs. Without a prefix, they are another spelling of one that has it.
  const prefixed = new Set(entries.map(({ found }) => found?.prefix && found.hex));
  const kept = entries.filter(({ found }) => !found || found.prefix || !prefixed.has(found.hex));
  const keyOf = (/** @type {Entry} */ { found, text }) => (found ? `${found.prefix} ${found.hex}` : text);
  return [...new Map(kept.map((entry) => [keyOf(entry), entry])).values()];
}

/**
 * Why a text does not hold exactly one ID.
 * @param {string} text
 * @returns {Entry}
 */
function refused(text) {
  try {
    return { text, found: inspect(text) };
  } catch (error) {
    const isLong = /** @type {ULIDError} */ (error).reason === 'length' && !(/** @type {ULIDError} */ (error).text);
    return {
      text,
      error: /** @type {ULIDError} */ (isLong ? new Error('No known kind of ID is in this text.') : error),
    };
  }
}

/** @typedef {{ text: string, ids: Entry[] }} Row */

/** @param {Row} row */
const isFilled = ({ text }) => !isEmptyCell(text) && !NO_ID.test(text);

/** A greeting, for example. @param {Row} row */
const isProse = (row) => row.ids.length === 0 && isFilled(row) && !isHeader(row.text);

/**
 * Whether the lines look like a column rather than like a ticket.
 * @param {Row[]} rows that are not blank
 */
function isLikelyColumn(rows) {
  const title = rows[0].ids.length === 0 && isFilled(rows[0]) ? rows[0] : undefined;
  const cells = rows.filter((row) => row !== title && isFilled(row));
  const bare = cells.filter(({ text, ids }) => ids.length === 1 && !/\s/.test(text)).length;
  const isSentence = !!title && /[.,:!?]$|^\S+(\s+\S+){3}/.test(title.text);
  const isMostlyBare = 2 * bare >= cells.length && (bare > 1 || (rows.length === 2 && !rows.some(isProse)));
  const allHaveIds = cells.length > 1 && !isSentence && cells.every(({ ids }) => ids.length > 0);
  const oddOnes = cells.filter(({ ids }) => ids.length > 1).length;
  return (isMostlyBare || allHaveIds) && oddOnes * CELLS_PER_ODD_ONE <= bare && cells.length > 0;
}

/**
 * A header is a name for IDs, or else a text that is unlike a damaged ID and stands above a column of mostly IDs.
 * @param {Row[]} rows that are not blank
 */
function isLikelyHeader([first, ...others]) {
  if (first.ids.length > 0 || !isFilled(first)) return false;
  if (isHeader(first.text)) return true;
  const cells = others.filter(isFilled);
  const isMostlyIds = 2 * cells.filter(({ ids }) => ids.length > 0).length > cells.length;
  return isMostlyIds && !/\d{3}/.test(first.text) && !cells.some(({ text }) => text === first.text);
}

/**
 * @param {Row} row
 * @returns {Entry}
 */
function entryOfCell({ text, ids }) {
  if (ids.length === 1) return { ...ids[0], text };
  return isEmptyCell(text) ? { text } : refused(text);
}

/**
 * A piece of a ULID can pass for a shorter kind of ID, and would get a wrong date.
 * @param {Entry[]} entries of a column
 * @returns {Entry[]}
 */
function withoutPieces(entries) {
  const kinds = entries.flatMap(({ found }) => found?.kind ?? []);
  if (2 * kinds.filter((kind) => kind === 'ulid').length < kinds.length) return entries;
  const error = /** @type {ULIDError} */ (new Error(PIECE));
  return entries.map((entry) => (PIECE_SHAPE.test(entry.id ?? '') ? { text: entry.text, error } : entry));
}

/** @param {unknown[]} list */
function checkCount({ length }) {
  if (length <= MAX_ENTRIES) return;
  throw new Error(
    `A list has at most ${grouped(MAX_ENTRIES)} lines or IDs. For more, use Scan text or the ulid command.`,
  );
}

/**
 * @param {string} text not blank
 * @param {Choices} choices
 * @returns {Contents}
 */
export function readText(text, choices) {
  const ids = idsIn(text, choices.as);
  // Empty lines at the start stay, so that a copied table lines up with the column that it came from.
  const lines = [...text.trimEnd().matchAll(ROW)].map(([row]) => row.trim());
  checkCount(lines);
  // A ULID that is broken over two lines belongs to both.
  const broken = ids.filter(({ text, error }) => error?.suggestion && text.includes('\n'));
  /** @param {string} line */
  function rowOf(line) {
    const own = broken.filter(({ text }) => text.split('\n').some((part) => part.trim() === line));
    return { text: line, ids: own.length > 0 ? own : idsIn(line, choices.as) };
  }
  const rows = lines.length > 1 ? lines.map(rowOf) : [];
  const written = rows.filter((row) => row.text);
  const isOneBrokenId = ids.length === 1 && broken.length === 1;
  const isColumn = rows.length > 0 ? (choices.byLine ?? (!isOneBrokenId && isLikelyColumn(written))) : undefined;
  if (!isColumn) {
    checkCount(ids);
    return { entries: ids.length > 0 ? ids : [refused(text)], isColumn, hasHeader: false };
  }
  const hasHeader = choices.hasHeader ?? isLikelyHeader(written);
  const entries = rows.map((row) =>
    hasHeader && row === written[0] ? { text: row.text, isHeader: true } : entryOfCell(row),
  );
  return { entries: withoutPieces(entries), isColumn, hasHeader };
}
