// What a pasted text holds: one ID, several, or a column of a spreadsheet.

/** @import { Inspection, Mention, Reading, ULIDError } from 'ulid-wasm/tools' */

import { inspect, inspectAll } from 'ulid-wasm/tools';
import { kindNamed } from '../kinds.js';
import { grouped } from '../words.js';

const MAX_ENTRIES = 5000;
/** What an export writes for an empty cell, such as `NULL` or `n/a`. */
const PLACEHOLDER = /^(\(?null\)?|#?n\/?a|nan|none|nil|\\N|-+|""|0|)$/i;
/** A row of a spreadsheet, where a cell is in quotes if it has a line break. */
const ROW = /(?<=^|\n)(?:(?<=^|[\t\n])"(?:[^"]|"")*"(?=[\t\n]|$)|.)*/g;
/** A column can have one cell with several IDs for this many with one. With more, it is a list. */
const CELLS_PER_ODD_ONE = 5;

/**
 * A cell, or an ID. An empty cell and a column's header have neither `found` nor `error`.
 * @typedef {object} Entry
 * @property {string} text
 * @property {Inspection & { text?: string }} [found] with the ID's own text
 * @property {Reading | undefined} [as] the chosen reading, if it applies
 * @property {ULIDError} [error]
 */

/**
 * @param {Mention} mention
 * @param {Reading | undefined} as
 * @returns {Entry}
 */
function entryOf(mention, as) {
  if (mention.error) return mention;
  const applies = kindNamed(mention.kind).readings.some(({ name }) => name.split(':')[0] === as?.split(':')[0]);
  return { text: mention.text, found: mention, as: applies ? as : undefined };
}

/**
 * Each different ID of a text, damaged ones too.
 * @param {string} text
 * @param {Reading | undefined} as
 */
function idsIn(text, as) {
  const entries = inspectAll(text, { as }).map((mention) => entryOf(mention, as));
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

/**
 * A row for each cell, and whether the text looks like a column rather than like a ticket.
 * @param {string[]} lines
 * @param {Reading | undefined} as
 */
function columnOf(lines, as) {
  const rows = lines.map((text) => ({ text, ids: idsIn(text, as) }));
  const filled = rows.filter(({ text }) => text);
  const first = filled[0].ids.length === 0 && !PLACEHOLDER.test(filled[0].text) ? filled[0] : undefined;
  const cells = filled.filter((row) => row !== first && !PLACEHOLDER.test(row.text));
  const bare = cells.filter(({ text, ids }) => ids.length === 1 && !/\s/.test(text)).length;
  const isSentence = !!first && /[.,:!?]$|^\S+(\s+\S+){3}/.test(first.text);
  const isMostlyBare = 2 * bare >= cells.length && (bare > 1 || (filled.length === 2 && !isSentence));
  const allHaveIds = cells.length > 1 && !isSentence && cells.every(({ ids }) => ids.length > 0);
  const oddOnes = cells.filter(({ ids }) => ids.length > 1).length;
  const isLikely = (isMostlyBare || allHaveIds) && oddOnes * CELLS_PER_ODD_ONE <= bare && cells.length > 0;
  // Where other cells lack an ID too, only its name shows that the first is a header.
  const header =
    cells.every(({ ids }) => ids.length > 0) || /(\b|_)(ul|[ug]u)?ids?$/i.test(first?.text.replace(/Id$/, '_id') ?? '')
      ? first
      : undefined;
  /** @type {(row: (typeof rows)[number]) => Entry} */
  const entryFor = (row) => {
    const { text, ids } = row;
    return ids.length === 1 ? { ...ids[0], text } : row === header || text === '' ? { text } : refused(text);
  };
  return { isLikely, entries: () => rows.map(entryFor) };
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
 * @param {Reading | undefined} as
 * @param {boolean | undefined} byLine whether each line is to have a row, if the visitor has said so
 * @returns {{ entries: Entry[], isColumn: boolean | undefined }} at least one entry. One line is neither column nor list
 */
export function readText(text, as, byLine) {
  const ids = idsIn(text, as);
  // Empty lines at the start stay, so that a copied table lines up with the column that it came from.
  const lines = [...text.trimEnd().matchAll(ROW)].map(([row]) => row.trim());
  checkCount(lines);
  const column = lines.length > 1 ? columnOf(lines, as) : undefined;
  const isColumn = column && (byLine ?? column.isLikely);
  const entries = isColumn ? column.entries() : ids.length > 0 ? ids : [refused(text)];
  checkCount(entries);
  return { entries, isColumn };
}
