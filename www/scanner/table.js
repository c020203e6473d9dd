// The table of hits: filtered, sorted, and a page at a time.

import { button, labelled, scrollingTable, select, textField } from '../controls.js';
import { box, element, fill } from '../dom.js';
import { download } from '../export.js';
import { grouped, iso } from '../words.js';
import { csvOf } from './csv.js';
import { OUT_OF_ORDER, REPEAT } from './hits.js';
import { ALL_TIME } from './plot.js';

const PAGE_ROWS = 100;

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
  const [body, extent] = [element('tbody', {}), element('p', { class: 'hint', 'aria-live': 'polite' })];
  let [timeWindow, page, positions] = [ALL_TIME, 0, new Uint32Array()];
  let order = { by: 'line', isDescending: false };
  const lastPage = () => Math.max(0, Math.ceil(positions.length / PAGE_ROWS) - 1);

  /**
   * @param {string} by
   * @param {string} label
   */
  function sortingHeading(by, label) {
    function click() {
      order = { by, isDescending: order.by === by && !order.isDescending };
      reselect();
    }
    return element('th', { scope: 'col', 'data-by': by }, button({ class: 'sort', click }, label));
  }
  const headings = [
    sortingHeading('line', 'Line'),
    element('th', { scope: 'col' }, 'ID'),
    sortingHeading('time', 'Created (UTC)'),
    element('th', { scope: 'col' }, 'Notes'),
  ];
  const table = scrollingTable('IDs found', headings, body);
  table.classList.add('hits');

  const moves = { First: () => 0, Previous: () => page - 1, Next: () => page + 1, Last: lastPage };
  const movers = Object.entries(moves).map(([label, target]) =>
    button({ class: 'small', click: () => turnTo(target()) }, label),
  );
  const pageField = textField({
    class: 'page',
    inputmode: 'numeric',
    'aria-label': 'Page',
    change: () => turnTo(Math.trunc(Number(pageField.value)) - 1 || 0),
  });
  const pager = box('row centred tight', ...movers.slice(0, 2), pageField, ...movers.slice(2));

  /** @param {number} at */
  function rowOf(at) {
    const { id, time, line, kind, marks, source } = hits.row(at);
    const notes = [
      sources.length > 1 && sources[source].name,
      kind !== 'ulid' && kind,
      marks & REPEAT && 'repeat',
      marks & OUT_OF_ORDER && 'out of order',
    ];
    const values = [String(line), id, iso(time)].map((text) => element('td', { class: 'value' }, text));
    return element('tr', {}, ...values, element('td', { class: 'hint' }, notes.filter(Boolean).join(', ')));
  }

  /** @param {number} target */
  function turnTo(target) {
    page = Math.max(0, Math.min(target, lastPage()));
    const [start, end] = [page * PAGE_ROWS, Math.min((page + 1) * PAGE_ROWS, positions.length)];
    fill(body, ...Array.from(positions.subarray(start, end), rowOf));
    table.scrollTop = 0;
    [pageField.value, pager.hidden] = [String(page + 1), lastPage() === 0];
    for (const [index, mover] of movers.entries()) mover.ariaDisabled = String(page === (index < 2 ? 0 : lastPage()));
    extent.textContent =
      end === 0
        ? 'No ID passes these filters.'
        : `Rows ${grouped(start + 1)} to ${grouped(end)} of ${grouped(positions.length)}. The download has them all.`;
  }

  function reselect() {
    const { times } = hits;
    positions = hits.select({ window: timeWindow, marks: Number(show.value), text: search.value });
    if (order.by === 'time') positions.sort((a, b) => times[a] - times[b]);
    if (order.isDescending) positions.reverse();
    for (const heading of headings) {
      heading.ariaSort = heading.dataset.by !== order.by ? null : order.isDescending ? 'descending' : 'ascending';
    }
    turnTo(0);
  }

  async function save() {
    if (saver.ariaDisabled) return;
    saver.ariaDisabled = 'true';
    await download('ulids.csv', await csvOf(result, positions), errorRegion);
    saver.ariaDisabled = null;
  }
  const saver = button({ click: save }, 'Download CSV');

  for (const control of [show, search]) control.addEventListener('input', reselect);
  reselect();
  return {
    content: [
      box('row', labelled('Show', show), labelled('Find', search)),
      table,
      pager,
      box('row centred', saver, extent),
    ],
    /** @param {number[]} chosen */
    narrow(chosen) {
      timeWindow = chosen;
      reselect();
    },
  };
}
