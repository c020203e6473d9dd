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

/** @param {Entry} entry */
function cellsOf({ text, found, as, error }) {
  if (!found) {
    const cause = error ? error.message + (error.suggestion ? ` Did you mean ${error.suggestion}?` : '') : '';
    return [text, '', '', '', '', cause];
  }
  const { time, ulid = '', uuid = '', readings, notes } = found;
  // Each time that is not the ID's own says which reading gives it.
  const times = (/** @type {(time: number) => string} */ write) =>
    [
      ...(time === null ? [] : [write(time)]),
      ...(as ? [] : readings).map((other) => `${write(other.time)} if it is ${labelOfReading(other.as)}`),
    ].join(', or ');
  const note = notes.length > 0 ? `${kindOf(found, as)}. ${notes.join(' ')}` : kindOf(found, as);
  return [text, times(iso) || 'no time', times(localTime), ulid, uuid, note];
}

/** @param {Entry} entry */
function rowOf(entry) {
  const cells = cellsOf(entry).map((text, index) => {
    const isRepeated = index > 0 && text === entry.text;
    return element('td', { class: isRepeated ? 'unseen' : undefined }, text);
  });
  return element('tr', { class: entry.error && 'bad' }, ...cells);
}

/**
 * The buttons that copy the table. The headings take the place of a column's header, so that the rows line up.
 * @param {Entry[]} entries
 * @param {boolean} isColumn
 */
function copiers(entries, isColumn) {
  /** @param {string[][]} rows */
  const asText = (rows) => rows.map((cells) => cells.map(cell).join('\t')).join('\n');
  const isPlain = (/** @type {Entry} */ { found, error }) => !found && !error;
  const header = entries.findIndex((entry) => entry.text && isPlain(entry));
  const place = header < 0 && isPlain(entries[0]) ? 0 : header;

  function withHeadings() {
    const rows = entries.map(cellsOf);
    if (place < 0) rows.unshift(HEADINGS);
    else rows[place] = [entries[place].text || HEADINGS[0], ...HEADINGS.slice(1)];
    return asText(rows);
  }
  const lacksHeader = isColumn && place < 0;
  return box(
    'row centred',
    copyButton('Copy as table', withHeadings),
    lacksHeader && copyButton('Copy without headings', () => asText(entries.map(cellsOf))),
    lacksHeader && hint('The headings add a row. Leave them out to paste beside the first ID.'),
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
  table.show({ count: entries.length, rowAt: (index) => rowOf(entries[index]) });
  return { summary, content: [box('heading', summary), ...table.content, copiers(entries, isColumn)] };
}
