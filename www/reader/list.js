// A pasted list as a table, with one row for each line.

import { inspect } from 'ulid-wasm/tools';
import { scrollingTable } from '../controls.js';
import { copyButton } from '../copy.js';
import { box, element } from '../dom.js';
import { cell } from '../export.js';
import { counted, grouped, iso, localTime, messageOf } from '../words.js';
import { kindOf, labelOfReading } from './details.js';

const MAX_LINES = 5000;
const HEADINGS = ['Input', 'Created (UTC)', 'Local time', 'ULID', 'UUID', 'Note'];

/** @param {string} line */
function rowOf(line) {
  const input = line.trim();
  try {
    if (input === '') return { cells: HEADINGS.map(() => '') };
    const found = inspect(input);
    const { time, ulid = '', uuid = '', readings } = found;
    // Each time that is not the ID's own says which reading gives it.
    const times = (/** @type {(time: number) => string} */ write) =>
      [
        ...(time === null ? [] : [write(time)]),
        ...readings.map((other) => `${write(other.time)} if it is ${labelOfReading(other.as)}`),
      ].join(', or ');
    return { cells: [input, times(iso) || 'no time', times(localTime), ulid, uuid, kindOf(found)] };
  } catch (error) {
    const { suggestion } = /** @type {import('ulid-wasm/tools').ULIDError} */ (error);
    return {
      cells: [input, '', '', '', '', messageOf(error) + (suggestion ? ` Did you mean ${suggestion}?` : '')],
      isBad: true,
    };
  }
}

/** @param {string[]} lines */
export function list(lines) {
  if (lines.length > MAX_LINES) {
    throw new Error(`A list has at most ${grouped(MAX_LINES)} lines. For more, use Scan text or the ulid command.`);
  }
  const rows = lines.map(rowOf);
  const body = rows.map(({ cells, isBad }) =>
    isBad
      ? element(
          'tr',
          { class: 'bad' },
          element('td', { class: 'value' }, cells[0]),
          element('td', { colspan: 5 }, box('cause', cells[5])),
        )
      : element('tr', {}, ...cells.map((text) => element('td', { class: 'value' }, text))),
  );
  const headings = HEADINGS.map((name) => element('th', { scope: 'col' }, name));
  const asText = () =>
    [HEADINGS, ...rows.map(({ cells }) => cells)].map((cells) => cells.map(cell).join('\t')).join('\n');
  const bad = rows.filter(({ isBad }) => isBad).length;
  const summary = `${counted(lines.length, 'line')}${bad ? `, ${grouped(bad)} without a valid ID` : ''}.`;
  const table = scrollingTable('The list', headings, element('tbody', {}, ...body));
  return { summary, content: [box('heading', summary), table, box('row', copyButton('Copy as table', asText))] };
}
