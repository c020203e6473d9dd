// What a pasted text holds: one ID, several, or a column of a spreadsheet.

/** @import { Inspection, Reading, ULIDError } from 'ulid-wasm/tools' */

import { inspect } from 'ulid-wasm/tools';
import { kindNamed } from '../kinds.js';
import { grouped } from '../words.js';

const MAX_ENTRIES = 5000;
const MAX_LENGTH = 1_000_000;
/** No kind of ID is shorter. */
const MIN_ID_LENGTH = 10;
const WORD = /[\w-]{10,}={0,2}/g;
/** The IDs in a word that joins several with hyphens or underscores. */
const PART = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-z]{10,}/gi;

/**
 * A line or a word. An empty line and a column's header have neither `found` nor `error`.
 * @typedef {object} Entry
 * @property {string} text
 * @property {Inspection} [found]
 * @property {Reading} [as] the chosen reading, if it applies
 * @property {ULIDError} [error]
 */

/**
 * @param {string} text
 * @param {string} [inspected] the text in some context
 * @returns {Entry}
 */
function entryOf(text, inspected = text) {
  try {
    return text === '' ? { text } : { text, found: inspect(inspected) };
  } catch (error) {
    return { text, error: /** @type {ULIDError} */ (error) };
  }
}

/** Whether a refused text was meant to be an ID, and is not just a long word. @param {Entry} entry */
const isDamaged = ({ error }) =>
  !!error?.suggestion || error?.reason === 'overflow' || /^(01\w*[a-z]|[\da-f]{8}-\w{4}-)/i.test(error?.text ?? '');

/**
 * The IDs in a word of a sentence. Between other words, `inspect` is stricter about chance matches.
 * @param {string} word
 * @returns {Entry[]}
 */
function idsInWord(word) {
  const entry = entryOf(word, `the ${word} here`);
  if (entry.found) return [entryOf(word)];
  const parts = word.match(PART)?.map((part) => entryOf(part, `the ${part} here`)) ?? [];
  if (parts.length > 1 && parts.every(({ found }) => found)) return parts;
  return isDamaged(entry) ? [entry] : [];
}

/**
 * The IDs in a line of text, damaged ones too.
 * @param {string} line
 * @returns {Entry[]}
 */
function idsInLine(line) {
  if (!line.split(/\s/).some((word) => word.length >= MIN_ID_LENGTH)) return [];
  const whole = entryOf(line.trim());
  // A damaged ID may have a space or a sign in it, and its halves must not be read as IDs.
  const damaged = whole.error?.index !== undefined && isDamaged(whole) && whole.error.text;
  if (damaged && line.includes(damaged)) {
    const [before, ...after] = line.split(damaged);
    return [...idsInLine(before), entryOf(damaged), ...idsInLine(after.join(' '))];
  }
  const words = (line.match(WORD) ?? []).flatMap(idsInWord);
  // The whole line shows more: a prefix that ends with a colon, or an ID in Base64.
  const others = words.filter(({ found }) => found?.hex !== whole.found?.hex);
  if (!whole.found || others.some(({ found }) => found)) return words;
  return [{ ...whole, text: words.find((word) => word.found)?.text ?? whole.text }, ...others];
}

/** Whether a line could be an ID with nothing around it. @param {string} line */
const isBare = (line) => /^\S{10,}$/.test(line) && /\d.*\d/.test(line);

/**
 * A row for each line, if the lines look like the cells of a column rather than like a ticket.
 * @param {string[]} lines
 */
function columnOf(lines) {
  const filled = lines.filter(Boolean);
  const hasHeader = !isBare(filled[0]) && idsInLine(filled[0]).length === 0;
  const cells = filled.slice(Number(hasHeader));
  const bare = cells.filter(isBare).length;
  const isSentence = hasHeader && /[.,:!?]$|(\s.*){3}/.test(filled[0]);
  const isMostlyBare = 2 * bare >= cells.length && (bare > 1 || (filled.length === 2 && !isSentence));
  if (!isMostlyBare && (cells.length < 2 || cells.some((cell) => idsInLine(cell).length !== 1))) return undefined;

  const header = hasHeader ? lines.indexOf(filled[0]) : -1;
  const rows = lines.map((line, index) => (index === header ? { text: line } : entryOf(line)));
  const holdsSeveral = (/** @type {Entry} */ row) =>
    row.error && idsInLine(row.text).filter(({ found }) => found).length > 1;
  return rows.some(holdsSeveral) || !rows.some(({ found }) => found) ? undefined : rows;
}

/**
 * Each different ID of a text. Long numbers are common, so they count only if nothing else does or a reading is chosen.
 * @param {string[]} lines
 * @param {boolean} wantsNumbers
 */
function idsOf(lines, wantsNumbers) {
  const all = lines.flatMap(idsInLine);
  const distinct = new Map(all.map((entry) => [entry.found?.hex ?? entry.text, entry]));
  const others = [...distinct.values()].filter(({ found }) => !found || !kindNamed(found.kind).isNumber);
  return others.length > 0 && !wantsNumbers ? others : [...distinct.values()];
}

/**
 * An entry under a reading. One that the reading gives no date keeps its own.
 * @param {Entry} entry
 * @param {Reading} as
 * @returns {Entry}
 */
function underReading(entry, as) {
  try {
    return { ...entry, as, found: { ...entry.found, ...inspect(entry.text, { as }) } };
  } catch {
    return entry;
  }
}

/** @param {number} count */
function checkCount(count) {
  if (count <= MAX_ENTRIES) return;
  throw new Error(
    `A list has at most ${grouped(MAX_ENTRIES)} lines or IDs. For more, use Scan text or the ulid command.`,
  );
}

/**
 * @param {string} text not blank
 * @param {Reading | undefined} as
 * @returns {{ entries: Entry[], isColumn: boolean }} at least one entry
 */
export function readText(text, as) {
  if (text.length > MAX_LENGTH) {
    throw new Error(`This text has over ${grouped(MAX_LENGTH)} characters. Use Scan text or the ulid command.`);
  }
  // Empty lines at the start stay, so that a copied table lines up with the column that it came from.
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => line.trim());
  checkCount(lines.length);
  const isOneLine = lines.filter(Boolean).length === 1;
  const column = isOneLine ? undefined : columnOf(lines);
  let entries = column ?? idsOf(lines, as !== undefined);
  checkCount(entries.length);
  if (!column && entries.length <= 1) {
    // The text as a whole gives the best account of one ID, or of why there is none.
    const whole = entryOf(text.trim());
    if (isOneLine && whole.found) entries = [whole];
    else if (entries.length === 0) entries = [isOneLine ? whole : { text, error: noID() }];
  }
  return { entries: as ? entries.map((entry) => underReading(entry, as)) : entries, isColumn: !!column };
}

const noID = () => /** @type {ULIDError} */ (new Error('No known kind of ID is in this text.'));
