// The table of hits: filtered, sorted, and a page at a time.

/** @import { ScanResult, Selected } from './read.js' */

import { isOutOfOrder, isRepeat } from '#internal/tools';
import { button, labelled, select, textField } from '../../shared/controls.js';
import { box, element } from '../../shared/dom.js';
import { saveButton } from '../../shared/export.js';
import { grouped } from '../../shared/formatting.js';
import { csvOf } from './csv.js';
import { follower } from './follow.js';
import { hitRow, tableOfHits } from './hit-row.js';
import { linesOf } from './save-lines.js';

/** The choices of Show. @type {Record<string, ((marks: number) => boolean) | undefined>} */
const MARK_TESTS = { All: undefined, Repeats: isRepeat, 'Out of order': isOutOfOrder };

/**
 * @param {ScanResult} result
 * @param {HTMLElement} errorRegion
 */
export function hitTable(result, errorRegion) {
  const { hits } = result;
  const show = select(
    'show',
    Object.keys(MARK_TESTS).map((label) => [label, label]),
  );
  const search = textField({ id: 'search', placeholder: 'Part of an ID' });
  const extent = element('p', { class: 'hint', 'aria-live': 'polite' });
  /** @type {Selected} */
  let selected;
  let order = { by: 'line', isDescending: false };
  /** @type {Uint32Array} */
  let positions;

  /**
   * @param {string} by
   * @param {string} label
   */
  function sortingHeading(by, label) {
    function click() {
      order = { by, isDescending: order.by === by && !order.isDescending };
      render();
    }
    return element('th', { scope: 'col', 'data-by': by }, button({ class: 'sort', tabindex: -1, click }, label));
  }
  const headings = [
    sortingHeading('line', 'Line'),
    element('th', { scope: 'col' }, 'ID'),
    sortingHeading('time', 'Created (UTC)'),
    element('th', { scope: 'col' }, 'Notes'),
  ];
  const table = tableOfHits('IDs found', headings, (rows) => {
    extent.textContent = rows ? `${rows} The downloads have them all.` : 'No ID passes these filters.';
  });

  const following = follower(result, errorRegion, table.frame);

  /** @param {number} index */
  const rowAt = (index) => hitRow(result, positions[index], selected.marks[positions[index]], following.follow);

  function render() {
    const hasMark = MARK_TESTS[show.value];
    const text = search.value.trim();
    positions = order.by === 'time' ? hits.select(selected.selection, true) : selected.positions;
    if (hasMark) positions = positions.filter((at) => hasMark(selected.marks[at]));
    if (text) positions = positions.filter(hits.holding(text));
    if (order.isDescending) positions = positions.slice().reverse();
    for (const heading of headings) {
      heading.ariaSort = heading.dataset.by !== order.by ? null : order.isDescending ? 'descending' : 'ascending';
    }
    table.show({ count: positions.length, rowAt });
    for (const saver of savers) saver.hidden = positions.length === 0;
  }

  const csv = () => csvOf(result, positions, selected.marks);
  const lines = () => linesOf(result, positions);
  const savers = [
    saveButton('Download CSV', 'ulids.csv', csv, errorRegion),
    saveButton('Download lines', 'lines.log', lines, errorRegion),
  ];

  for (const control of [show, search]) control.addEventListener('input', render);
  return {
    content: [
      box('row', labelled('Show', show), labelled('Find', search)),
      ...table.content,
      box('row centred', ...savers, extent),
      following.content,
    ],
    /** @param {Selected} given */
    show(given) {
      selected = given;
      const { count, duplicates, outOfOrder } = selected.report;
      for (const [index, total] of [count, duplicates, outOfOrder].entries()) {
        show.options[index].text = show.options[index].text.replace(/( \(.*)?$/, ` (${grouped(total)})`);
      }
      render();
    },
  };
}
