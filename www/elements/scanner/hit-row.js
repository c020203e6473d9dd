// A hit as a row of a table.

import { isOutOfOrder, isRepeat } from '#internal/tools';
import { element } from '../../shared/dom.js';
import { iso } from '../../shared/formatting.js';
import { shownPrefix } from './hits.js';
import { logLine } from './log-line.js';

/** The last column stands below the others, so its heading is only for screen readers. */
export const logLineHeading = () => element('th', { scope: 'col', class: 'unseen' }, 'Log line');

/**
 * @param {import('./read.js').ScanResult} result
 * @param {number} at
 * @param {number} marks
 * @param {(id: string) => void} [follow]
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
