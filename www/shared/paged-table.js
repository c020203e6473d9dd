// A table that shows a page of its rows at a time, since laying out thousands would freeze the browser.

import { button, textField } from './controls.js';
import { box, element, fill } from './dom.js';
import { grouped } from './formatting.js';

const PAGE_ROWS = 100;

/**
 * @param {string} label
 * @param {string} className
 * @param {HTMLElement[]} headings
 * @param {(extent: string | undefined, page: number) => void} [onTurn] is told which rows show, if any do
 */
export function pagedTable(label, className, headings, onTurn) {
  const body = element('tbody', {});
  const frame = element(
    'div',
    { class: `table ${className}`, tabindex: 0, role: 'group', 'aria-label': label },
    element('table', {}, element('thead', {}, element('tr', {}, ...headings)), body),
  );
  /** @type {{ count: number, rowAt: (index: number) => HTMLElement }} */
  let rows;
  let page = 0;
  const lastPage = () => Math.max(0, Math.ceil(rows.count / PAGE_ROWS) - 1);

  const moves = { First: () => 0, Previous: () => page - 1, Next: () => page + 1, Last: lastPage };
  const movers = Object.entries(moves).map(([name, target]) =>
    button({ class: 'small', click: () => turnTo(target()) }, name),
  );
  const pageField = textField({
    class: 'page',
    inputmode: 'numeric',
    'aria-label': 'Page',
    change: () => turnTo(Math.trunc(Number(pageField.value)) - 1 || 0),
  });
  const pager = box('row centred tight', ...movers.slice(0, 2), pageField, ...movers.slice(2));

  /** @param {number} target */
  function turnTo(target) {
    page = Math.max(0, Math.min(target, lastPage()));
    const start = page * PAGE_ROWS;
    const end = Math.min(start + PAGE_ROWS, rows.count);
    if (body.firstChild) frame.scrollTop = 0;
    fill(body, ...Array.from({ length: end - start }, (_, index) => rows.rowAt(start + index)));
    pageField.value = String(page + 1);
    pager.hidden = lastPage() === 0;
    for (const [index, mover] of movers.entries()) mover.ariaDisabled = String(page === (index < 2 ? 0 : lastPage()));
    onTurn?.(end > 0 ? `Rows ${grouped(start + 1)} to ${grouped(end)} of ${grouped(rows.count)}.` : undefined, page);
  }

  return {
    frame,
    content: [frame, pager],
    /** @param {typeof rows} given */
    show(given, firstPage = 0) {
      rows = given;
      turnTo(firstPage);
    },
    /** @param {number} index of a row that can take the focus */
    showRow(index) {
      turnTo(Math.floor(index / PAGE_ROWS));
      body.rows[index % PAGE_ROWS].focus();
    },
  };
}
