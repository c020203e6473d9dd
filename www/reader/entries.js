// What a pasted text holds: one ID, several, or a column of a spreadsheet.

/** @import { Inspection, Reading, ULIDError } from 'ulid-wasm/tools' */

import { inspect } from 'ulid-wasm/tools';
import { kindNamed } from '../kinds.js';
import { grouped } from '../words.js';

const MAX_ENTRIES = 5000;
const MAX_LENGTH = 1_000_000;
/** Ever finer ways to cut a text into words, each tried where the one before gave no ID or several in one word. */
const WORDS = [
  /[\w+/]{22}==|[^\s"',;()<>[\]/?&]+/g,
  /[\w-]+={0,2}/g,
  /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-z]+/gi,
];
/** Spares the inspection of ordinary words, and of dates. */
const MAY_HOLD_ID = /^(?=.*[\da-z]{8})(?=.*\d).{10}|[\w+/-]{20}/i;

/**
 * A line or a word. An empty line and a column's header have neither `found` nor `error`.
 * @typedef {object} Entry
 * @property {string} text
 * @property {string} [line] the cell that the text is a part of
 * @property {Inspection} [found]
 * @property {Reading} [as] the chosen reading, if it applies
 * @property {ULIDError} [error]
 */

/**
 * @param {string} text
 * @returns {Entry}
 */
function entryOf(text) {
  try {
    return text === '' ? { text } : { text, found: inspect(text) };
  } catch (error) {
    return { text, error: /** @type {ULIDError} */ (error) };
  }
}

/** As `entryOf`, with the stricter rules that `inspect` has for a word among others. @param {string} word */
function entryOfWord(word) {
  const alone = entryOf(word);
  const isPlain = alone.found?.ulid && alone.found.notes.length === 0;
  return alone.error || isPlain ? alone : { ...entryOf(`the ${word} here`), text: word };
}

/** Whether a refused text was meant to be an ID, and is not just a long word. @param {ULIDError} error */
const isDamaged = ({ suggestion, reason, text = '' }) =>
  !!suggestion || (reason === 'overflow' && /[A-Z]/.test(text)) || /^(01\w*[a-z]|[\da-f]{8}-\w{4}-)/i.test(text);

/**
 * The IDs in a line, damaged ones too.
 * @param {string} text
 * @param {number} depth in `WORDS`
 * @returns {Entry[]}
 */
function idsIn(text, depth = 0) {
  const words = (depth < WORDS.length && text.match(WORDS[depth])) || [];
  return words
    .filter((word) => MAY_HOLD_ID.test(word))
    .flatMap((word) => {
      const entry = entryOfWord(word.replace(/[.:!?]+$/, ''));
      const { error } = entry;
      if (!error) return [entry];
      // The pieces of an ID with a stray sign in it must not be read as IDs.
      if (error.index !== undefined && isDamaged(error)) return [entry];
      const inner = idsIn(word, depth + 1);
      return inner.length > 0 || !isDamaged(error) ? inner : [entry];
    });
}

/** Whether a line could be an ID with nothing around it. @param {string} line */
const isBare = (line) => /^\S{10,}$/.test(line) && /\d.*\d/.test(line);

/** What an export writes for an empty cell, such as `NULL` or `n/a`. */
const PLACEHOLDER = /^(\(?null\)?|#?n\/?a|nan|none|nil|\\N|-+|""|0)$/i;
/** A column can have one cell with several IDs for this many with one. With more, it is a list. */
const CELLS_PER_ODD_ONE = 5;

/**
 * A row for each line, if the lines look like the cells of a column rather than like a ticket.
 * @param {string[]} lines
 */
function columnOf(lines) {
  const filled = lines.filter(Boolean);
  const hasHeader = !isBare(filled[0]) && idsIn(filled[0]).length === 0;
  const cells = filled.slice(Number(hasHeader)).filter((line) => !PLACEHOLDER.test(line));
  const bare = cells.filter(isBare).length;
  const isSentence = hasHeader && /[.,:!?]$|^\S+(\s+\S+){3}/.test(filled[0]);
  const isMostlyBare = 2 * bare >= cells.length && (bare > 1 || (filled.length === 2 && !isSentence));
  if (!isMostlyBare && (cells.length < 2 || isSentence)) return undefined;

  const header = hasHeader ? lines.indexOf(filled[0]) : -1;
  /** @type {Entry[]} */
  const rows = [];
  let oddOnes = 0;
  for (const [index, line] of lines.entries()) {
    const isPlain = line === '' || (isBare(line) && !/[^\w-]/.test(line));
    const whole = index === header ? { text: line } : isPlain ? entryOf(line) : undefined;
    const ids = whole && !whole.error ? [] : idsIn(line);
    if (ids.filter(({ found }) => found).length > 1) oddOnes++;
    if (oddOnes * CELLS_PER_ODD_ONE > bare) return undefined;
    if (!isMostlyBare && !whole && ids.length === 0 && !PLACEHOLDER.test(line)) return undefined;
    rows.push(whole ?? (ids.length === 1 && ids[0].found ? { ...ids[0], line } : entryOf(line)));
  }
  return rows.some(({ found }) => found) ? rows : undefined;
}

/**
 * Each different ID of a text. Long numbers are common, so they count only if nothing else does or a reading is chosen.
 * @param {string[]} lines
 * @param {boolean} wantsNumbers
 */
function idsOf(lines, wantsNumbers) {
  const all = lines.flatMap((line) => idsIn(line));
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
  if (!entry.found || !kindNamed(entry.found.kind).readings.some(({ name }) => name === as)) return entry;
  try {
    return { ...entry, as, found: inspect(entry.text, { as }) };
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
    if (isOneLine && (whole.found || whole.error?.index !== undefined)) entries = [whole];
    else if (entries.length === 0) entries = [isOneLine ? whole : { text, error: noID() }];
  }
  return { entries: as ? entries.map((entry) => underReading(entry, as)) : entries, isColumn: !!column };
}

const noID = () => /** @type {ULIDError} */ (new Error('No known kind of ID is in this text.'));
