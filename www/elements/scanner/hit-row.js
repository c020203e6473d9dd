// Hits as the rows of a table.

import { isOutOfOrder, isRepeat } from '#internal/tools';
import { element } from '../../shared/dom.js';
import { iso } from '../../shared/formatting.js';
import { pagedTable } from '../../shared/paged-table.js';
import { shownPrefix } from './hits.js';
import { logLine } from './log-line.js';

/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/**
 * The table is one stop for the Tab key. The arrow keys move through what is inside it.
 * @param {string} label
 * @param {HTMLElement[]} headings
 * @param {(extent: string | undefined) => void} [onTurn]
 */
export function tableOfHits(label, headings, onTurn) {
  // The last column stands below the others, so its heading is only for screen readers.
  const logLineHeading = element('th', { scope: 'col', class: 'unseen' }, 'Log line');
  const table = pagedTable(label, 'hits', [...headings, logLineHeading], onTurn);
  const { frame } = table;
  frame.setAttribute('aria-description', 'The arrow keys move through the table, and Enter opens a row.');
  frame.addEventListener('keydown', (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const stops = /** @type {HTMLElement[]} */ ([...frame.querySelectorAll('th button, summary, [open] button')]);
    const at = stops.findIndex((stop) => stop.matches(':focus'));
    const next = at < 0 ? frame.querySelector('summary') : stops[at + step];
    next?.focus();
  });
  return table;
}

/**
 * @param {import('./read.js').ScanResult} result
 * @param {number} at
 * @param {number} marks
 * @param {(id: string, row: HTMLElement) => void} [follow]
 */
export function hitRow(result, at, marks, follow) {
  const { hits, sources } = result;
  const { id, time, line, kind, prefix, source } = hits.row(at);
  const notes = [
    sources.length > 1 && sources[source].name,
    kind !== 'ulid' && (kind === 'bytes' ? 'stored ULID' : kind),
    shownPrefix(prefix),
    isRepeat(marks) && 'repeat',
    isOutOfOrder(marks) && 'out of order',
  ];
  return element(
    'tr',
    {},
    ...[String(line), id, iso(time)].map((text) => element('td', { class: 'value' }, text)),
    element('td', { class: 'hint' }, notes.filter(Boolean).join(', ')),
    element('td', {}, logLine(result, at, follow)),
  );
}
