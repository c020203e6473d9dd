// Several IDs as a table.

/** @import { Entry } from './entries.js' */

import { hint } from '../controls.js';
import { copyButton } from '../copy.js';
import { box, element } from '../dom.js';
import { cell } from '../export.js';
import { labelOfReading } from '../kinds.js';
import { pagedTable } from '../paged-table.js';
import { counted, grouped, iso, localTime } from '../words.js';
import { kindOf } from './details.js';

const HEADINGS = ['Input', 'Created (UTC)', 'Local time', 'ULID', 'UUID', 'Note'];

/**
 * A date column has only dates. Every doubt goes into the note.
 * @param {Entry} entry
 * @param {boolean} areStoredUlids whether the list shows that its UUIDs are ULIDs, which one alone cannot
 */
function cellsOf({ text, found, as, error }, areStoredUlids) {
  if (!found) {
    const cause = error ? error.message + (error.suggestion ? ` Did you mean ${error.suggestion}?` : '') : '';
    return [text, '', '', '', '', cause];
  }
  const { ulid = '', uuid = '', notes } = found;
  const readings = as ? [] : found.readings;
  const stored = areStoredUlids ? readings.find((other) => other.as === 'ulid') : undefined;
  const time = stored?.time ?? found.time;
  // The library's notes already have the date of a stored ULID.
  const doubts = readings.flatMap((other) =>
    other.as === 'ulid' ? [] : [`If it is ${labelOfReading(other.as)}, it was made at ${other.iso}.`],
  );
  const remarks = [...(stored ? ['It is dated as a stored ULID, like the other rows.'] : notes), ...doubts];
  const note = remarks.length > 0 ? `${kindOf(found, as)}. ${remarks.join(' ')}` : kindOf(found, as);
  return [text, ...[iso, localTime].map((write) => (time === null ? '' : write(time))), ulid, uuid, note];
}

/**
 * @param {Entry} entry
 * @param {string[]} texts of its cells
 */
function rowOf(entry, texts) {
  const cells = texts.map((text, index) =>
    element('td', { class: index > 0 && text === entry.text ? 'unseen' : undefined }, text),
  );
  return element('tr', { class: entry.error && 'bad' }, ...cells);
}

/**
 * The buttons that copy the table. The headings take the place of a column's header, so that the rows line up.
 * @param {Entry[]} entries
 * @param {boolean} isColumn
 * @param {() => string[][]} rows
 */
function copiers(entries, isColumn, rows) {
  /** @param {string[][]} table */
  const asText = (table) => table.map((cells) => cells.map(cell).join('\t')).join('\n');
  const header = entries.findIndex(({ text, found, error }) => text && !found && !error);
  const withHeadings = () =>
    header < 0 ? [HEADINGS, ...rows()] : rows().with(header, [entries[header].text, ...HEADINGS.slice(1)]);
  const lacksHeader = isColumn && header < 0;
  return box(
    'row centred',
    copyButton('Copy as table', () => asText(withHeadings())),
    lacksHeader && copyButton('Copy without headings', () => asText(rows())),
    lacksHeader && hint('The headings add a row. Leave them out to paste beside the first cell.'),
    !isColumn && hint('The table has a row for each different ID, not for each line.'),
  );
}

/**
 * @param {Entry[]} entries
 * @param {boolean} isColumn
 */
export function list(entries, isColumn) {
  const bad = entries.filter(({ error }) => error).length;
  const faults = bad === 0 ? '' : `, ${grouped(bad)} ${isColumn ? 'without a valid ID' : 'of them damaged'}`;
  const summary = `${counted(entries.length, isColumn ? 'line' : 'ID')}${faults}.`;
  const headings = HEADINGS.map((name) => element('th', { scope: 'col' }, name));
  const table = pagedTable('The list', 'list', headings);
  const uuids = entries.flatMap(({ found }) => (found?.ulid && found.kind !== 'ulid' ? [found] : []));
  const areStoredUlids = 2 * uuids.filter(({ kind, time }) => kind === 'bytes' && time !== null).length > uuids.length;
  const cellsFor = (/** @type {Entry} */ entry) => cellsOf(entry, areStoredUlids);
  table.show({ count: entries.length, rowAt: (index) => rowOf(entries[index], cellsFor(entries[index])) });
  const copy = copiers(entries, isColumn, () => entries.map(cellsFor));
  return { summary, content: [box('heading', summary), ...table.content, copy] };
}
