// The table of hits: filtered, sorted, and a page at a time.

/** @import { Group } from './hits.js' */

import { button, labelled, select, textField } from '../controls.js';
import { box, element } from '../dom.js';
import { download } from '../export.js';
import { pagedTable } from '../paged-table.js';
import { grouped, iso } from '../words.js';
import { csvOf } from './csv.js';
import { OUT_OF_ORDER, REPEAT } from './hits.js';

/**
 * @param {import('./read.js').ScanResult} result
 * @param {HTMLElement} errorRegion
 */
export function hitTable(result, errorRegion) {
  const { hits, sources } = result;
  const show = select('show', [
    ['0', `All (${grouped(hits.count)})`],
    [String(REPEAT), `Repeats (${grouped(hits.repeats)})`],
    [String(OUT_OF_ORDER), `Out of order (${grouped(hits.disorder)})`],
  ]);
  const search = textField({ id: 'search', placeholder: 'Part of an ID' });
  const extent = element('p', { class: 'hint', 'aria-live': 'polite' });
  /** What is chosen outside the table. @type {{ group: Group, window: number[] | undefined }} */
  const outer = { group: {}, window: undefined };
  let order = { by: 'line', isDescending: false };
  let positions = new Uint32Array();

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
    const { id, time, line, kind, prefix, marks, source } = hits.row(positions[index]);
    const notes = [
      sources.length > 1 && sources[source].name,
      kind !== 'ulid' && kind,
      prefix,
      marks & REPEAT && 'repeat',
      marks & OUT_OF_ORDER && 'out of order',
    ];
    const values = [String(line), id, iso(time)].map((text) => element('td', { class: 'value' }, text));
    return element('tr', {}, ...values, element('td', { class: 'hint' }, notes.filter(Boolean).join(', ')));
  }

  function render() {
    const own = { marks: Number(show.value), text: search.value, byTime: order.by === 'time' };
    positions = hits.select({ ...outer.group, window: outer.window, ...own });
    if (order.isDescending) positions.reverse();
    for (const heading of headings) {
      heading.ariaSort = heading.dataset.by !== order.by ? null : order.isDescending ? 'descending' : 'ascending';
    }
    table.show({ count: positions.length, rowAt });
  }

  async function save() {
    if (saver.ariaDisabled) return;
    saver.ariaDisabled = 'true';
    await download('ulids.csv', await csvOf(result, positions), errorRegion);
    saver.ariaDisabled = null;
  }
  const saver = button({ click: save }, 'Download CSV');

  for (const control of [show, search]) control.addEventListener('input', render);
  render();
  return {
    content: [
      box('row', labelled('Show', show), labelled('Find', search)),
      ...table.content,
      box('row centred', saver, extent),
    ],
    /** @param {Partial<typeof outer>} change */
    narrow(change) {
      Object.assign(outer, change);
      render();
    },
  };
}
