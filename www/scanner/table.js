// The table of hits: filtered, sorted, and a page at a time.

/** @import { ScanResult, Selected } from './read.js' */

import { button, labelled, select, textField } from '../controls.js';
import { box, element } from '../dom.js';
import { download } from '../export.js';
import { pagedTable } from '../paged-table.js';
import { grouped, iso } from '../words.js';
import { csvOf } from './csv.js';
import { OUT_OF_ORDER, REPEAT, shownPrefix } from './hits.js';

/**
 * @param {ScanResult} result
 * @param {HTMLElement} errorRegion
 */
export function hitTable(result, errorRegion) {
  const { hits, sources } = result;
  const show = select(
    'show',
    Object.entries({ All: 0, Repeats: REPEAT, 'Out of order': OUT_OF_ORDER }).map(([label, mark]) => [
      String(mark),
      label,
    ]),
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
    return element('th', { scope: 'col', 'data-by': by }, button({ class: 'sort', click }, label));
  }
  const headings = [
    sortingHeading('line', 'Line'),
    element('th', { scope: 'col' }, 'ID'),
    sortingHeading('time', 'Created (UTC)'),
    element('th', { scope: 'col' }, 'Notes'),
  ];
  const table = pagedTable('IDs found', 'hits', headings, (rows) => {
    extent.textContent = rows ? `${rows} The download has them all.` : 'No ID passes these filters.';
  });

  /** @param {number} index */
  function rowAt(index) {
    const { id, time, line, kind, prefix, source } = hits.row(positions[index]);
    const marks = selected.marks[positions[index]];
    const notes = [
      sources.length > 1 && sources[source].name,
      kind !== 'ulid' && kind,
      shownPrefix(prefix),
      marks & REPEAT && 'repeat',
      marks & OUT_OF_ORDER && 'out of order',
    ];
    const values = [String(line), id, iso(time)].map((text) => element('td', { class: 'value' }, text));
    return element('tr', {}, ...values, element('td', { class: 'hint' }, notes.filter(Boolean).join(', ')));
  }

  function render() {
    const [mark, text] = [Number(show.value), search.value.trim()];
    positions = hits.select(selected.selection, order.by === 'time');
    if (mark) positions = positions.filter((at) => selected.marks[at] & mark);
    if (text) positions = positions.filter(hits.holding(text));
    if (order.isDescending) positions.reverse();
    for (const heading of headings) {
      heading.ariaSort = heading.dataset.by !== order.by ? null : order.isDescending ? 'descending' : 'ascending';
    }
    table.show({ count: positions.length, rowAt });
  }

  async function save() {
    if (saver.ariaDisabled) return;
    saver.ariaDisabled = 'true';
    await download('ulids.csv', await csvOf(result, positions, selected.marks), errorRegion);
    saver.ariaDisabled = null;
  }
  const saver = button({ click: save }, 'Download CSV');

  for (const control of [show, search]) control.addEventListener('input', render);
  return {
    content: [
      box('row', labelled('Show', show), labelled('Find', search)),
      ...table.content,
      box('row centred', saver, extent),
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
