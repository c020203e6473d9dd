// Several IDs as a table.

/** @import { Entry } from './entries.js' */
/** @import { Repair } from './view.js' */

import { button, hint } from '../../shared/controls.js';
import { copyButton } from '../../shared/copy.js';
import { box, element, fill } from '../../shared/dom.js';
import { cell } from '../../shared/export.js';
import { counted, grouped, iso, localTime } from '../../shared/formatting.js';
import { labelOfReading } from '../../shared/kinds.js';
import { pagedTable } from '../../shared/paged-table.js';
import { kindOf } from './card.js';
import { marked, repairButton, repairOf } from './typo.js';

const HEADINGS = ['Input', 'Created (UTC)', 'Local time', 'ULID', 'UUID', 'Note'];

/**
 * A date column has only dates. Every doubt goes into the note.
 * @param {Entry} entry
 * @param {boolean} areStoredUlids whether the list shows that its UUIDs are ULIDs, which one alone cannot
 */
function cellsOf({ text, found, as, error }, areStoredUlids) {
  if (!found) {
    const repaired = error && repairOf(error);
    return [text, '', '', '', '', (error?.message ?? '') + (repaired ? ` Did you mean ${repaired}?` : '')];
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
 * @param {Repair} repair
 */
function rowOf(entry, texts, repair) {
  const cells = texts.map((text, index) =>
    element('td', { class: index > 0 && text === entry.text ? 'unseen' : undefined }, text),
  );
  const { text, error } = entry;
  if (!error) return element('tr', {}, ...cells);
  const damaged = marked(error);
  const start = text.indexOf(error.text ?? '');
  if (damaged && start >= 0)
    fill(cells[0], text.slice(0, start), ...damaged, text.slice(start + Number(error.text?.length)));
  fill(cells[cells.length - 1], error.message, repairButton(error, repair, 'small'));
  return element('tr', { class: 'bad', tabindex: -1 }, ...cells);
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
  const header = entries.findIndex(({ isHeader }) => isHeader);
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
 * @param {Repair} repair
 * @param {{ page: number }} paging
 */
export function list(entries, isColumn, repair, paging) {
  const headings = HEADINGS.map((name) => element('th', { scope: 'col' }, name));
  const table = pagedTable('The list', 'list', headings, (_, page) => Object.assign(paging, { page }));
  const bad = entries.flatMap(({ error }, index) => (error ? [index] : []));
  const total = counted(entries.length, isColumn ? 'line' : 'ID');
  const faults = `${grouped(bad.length)} ${isColumn ? 'without a valid ID' : 'of them damaged'}`;
  let presses = 0;
  const click = () => table.showRow(bad[presses++ % bad.length]);
  const heading =
    bad.length > 0
      ? [`${total}, `, button({ class: 'link', title: 'Go to the next', click }, faults), '.']
      : [`${total}.`];
  const uuids = entries.flatMap(({ found }) => (found?.ulid && found.kind !== 'ulid' ? [found] : []));
  const areStoredUlids = 2 * uuids.filter(({ kind, time }) => kind === 'bytes' && time !== null).length > uuids.length;
  const cellsFor = (/** @type {Entry} */ entry) => cellsOf(entry, areStoredUlids);
  table.show(
    { count: entries.length, rowAt: (index) => rowOf(entries[index], cellsFor(entries[index]), repair) },
    paging.page,
  );
  const copy = copiers(entries, isColumn, () => entries.map(cellsFor));
  const title = box('heading', ...heading);
  return { summary: title.textContent, content: [title, ...table.content, copy] };
}
