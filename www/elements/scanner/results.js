// The results of a scan. The plot, the figures, the table, the downloads and the SQL all derive from one selection.

/** @import { Selection } from './hits.js' */

import { carrier } from '../../shared/carry.js';
import { box, fill } from '../../shared/dom.js';
import { isOnPage } from '../../shared/links.js';
import { offersFor } from './formats.js';
import { groupFilter } from './groups.js';
import { auditSelection } from './read.js';
import { extremes, findings, headline } from './summary.js';
import { hitTable } from './table.js';
import { NO_TIME, timeline } from './timeline.js';

/**
 * As much of an earlier selection as these hits can have.
 * @param {import('./read.js').ScanResult} result
 * @param {Selection} selection
 * @returns {Selection}
 */
function carriedOver({ hits, report }, { kind, prefix, window }) {
  return {
    kind: hits.kinds.numbers.has(kind ?? '') ? kind : undefined,
    prefix: hits.hasPrefixes && prefix !== undefined && hits.prefixes.numbers.has(prefix) ? prefix : undefined,
    window: report.first === report.last || window === NO_TIME ? undefined : window,
  };
}

/**
 * @param {HTMLElement} host
 * @param {import('./read.js').ScanResult} result with at least one hit
 * @param {object} options
 * @param {Selection} options.earlier what was selected in the same input, under other options
 * @param {HTMLElement} options.errorRegion
 * @param {() => void} options.onChange runs when the headline has changed
 */
export function results(host, result, { earlier, errorRegion, onChange }) {
  const { hits, report } = result;
  let selection = carriedOver(result, earlier);
  let summary = '';
  const plottedTimes = () => hits.timesOf({ ...selection, window: undefined });
  const overTime =
    report.first === report.last
      ? undefined
      : timeline(hits.times, selection.window, (window) => choose({ ...selection, window }));
  const table = hitTable(result, errorRegion);
  const toRange = carrier(host, () => offersFor(hits, selection));
  const ends = box('stack close');
  const notes = box('stack');
  const carrying = isOnPage(host) && box('stack tight', box('row', toRange.control), toRange.question);
  const below = box('stack', carrying, notes, ...table.content);
  const keys = hits.hasPrefixes ? /** @type {const} */ (['kind', 'prefix']) : /** @type {const} */ (['kind']);
  const filters = keys.map((key) =>
    groupFilter(hits, key, selection[key], (name) => {
      choose({ ...selection, [key]: name });
      overTime?.plot(plottedTimes());
    }),
  );

  /** @param {import('./read.js').Selected} selected */
  function show(selected) {
    summary = headline(result, selected);
    below.inert = false;
    fill(ends, ...extremes(result, selected));
    fill(notes, ...findings(result, selected));
    table.show(selected);
    toRange.control.disabled = selected.positions.length === 0;
    fill(toRange.question);
    onChange();
  }

  /** @param {Selection} chosen */
  function choose(chosen) {
    selection = chosen;
    for (const filter of filters) filter.show(chosen);
    // A large selection takes a moment, and until then what is shown is out of reach.
    below.inert = true;
    auditSelection(result, chosen, () => selection === chosen, show);
  }

  choose(selection);
  if ((selection.kind ?? selection.prefix) !== undefined) overTime?.plot(plottedTimes());
  return {
    content: [ends, ...filters.map(({ content }) => content), overTime?.content, below],
    summary: () => summary,
    selection: () => selection,
  };
}
