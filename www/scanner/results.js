// The results of a scan. The plot, the figures, the table, the CSV and the SQL all derive from one selection.

/** @import { Selection } from './hits.js' */

import { box, fill } from '../dom.js';
import { isOnPage } from '../links.js';
import { carrier } from './carry.js';
import { groupFilters } from './groups.js';
import { auditSelection } from './read.js';
import { extremes, findings, headline } from './summary.js';
import { hitTable } from './table.js';
import { NO_TIME, timeline } from './timeline.js';

/**
 * @param {HTMLElement} host
 * @param {import('./read.js').ScanResult} result with at least one hit
 * @param {object} options
 * @param {number[] | undefined} options.window to begin with
 * @param {HTMLElement} options.errorRegion
 * @param {() => void} options.onChange runs when the headline has changed
 */
export function results(host, result, { window, errorRegion, onChange }) {
  const { hits, report } = result;
  const overTime =
    report.first === report.last
      ? undefined
      : timeline(hits.times, window, (chosen) => choose({ ...selection, window: chosen }));
  /** @type {Selection} */
  let selection = { window: overTime && window };
  let summary = '';
  const [table, toRange] = [hitTable(result, errorRegion), carrier(host, hits)];
  const [ends, notes] = [box('stack close'), box('stack')];
  const below = box('stack', isOnPage(host) && toRange.content, notes, ...table.content);
  const filters = groupFilters(hits, (group) => {
    overTime?.plot(hits.timesOf(group));
    choose({ ...group, window: selection.window });
  });

  /** @param {Selection} chosen */
  function choose(chosen) {
    // A large selection takes a moment, and until then what is shown is out of reach.
    [selection, below.inert] = [chosen, true];
    auditSelection(
      result,
      chosen,
      () => selection === chosen,
      (selected) => {
        [summary, below.inert] = [headline(result, selected), false];
        fill(ends, ...extremes(result, selected));
        fill(notes, ...findings(result, selected));
        for (const part of [table, toRange]) part.show(selected);
        onChange();
      },
    );
  }

  choose(selection);
  return {
    content: [ends, ...filters, overTime?.content, below],
    summary: () => summary,
    window: () => (selection.window === NO_TIME ? undefined : selection.window),
  };
}
