// From the rows that `src/wasm/tools/audit.rs` writes to a report.

/** @import * as API from '../../types/tools.js' */

import { timeOfId } from '../boundary.js';

/** @typedef {{ counts: number[], pairs: [API.Place, API.Place][] }} Section */

/**
 * @param {string[]} row
 * @returns {API.Place}
 */
function placeOf([, id, index, line]) {
  return line === '0' ? { id, index: Number(index) } : { id, index: Number(index), line: Number(line) };
}

/** @param {string[][]} rows */
function sectionsOf(rows) {
  /** @type {Section[]} */
  const sections = [];
  for (let at = 0; at < rows.length; at++) {
    if (rows[at][0] === 'count') sections.push({ counts: rows[at].slice(1).map(Number), pairs: [] });
    else sections[sections.length - 1].pairs.push([placeOf(rows[at]), placeOf(rows[++at])]);
  }
  return sections;
}

/**
 * @param {string[][]} rows
 * @returns {API.AuditReport}
 */
export function readReport(rows) {
  const [totals, duplicates, outOfOrder, outOfOrderSameMs, guessable, mixedCase] = sectionsOf(rows);
  const [count, implausible] = totals.counts;
  const [earliest, latest] = totals.pairs[0] ?? [null, null];
  return {
    count,
    distinct: count - duplicates.counts[0],
    implausible,
    first: earliest && timeOfId(earliest.id),
    last: latest && timeOfId(latest.id),
    earliest,
    latest,
    duplicates: duplicates.counts[0],
    outOfOrder: outOfOrder.counts[0],
    outOfOrderSameMs: outOfOrderSameMs.counts[0],
    guessable: guessable.counts[0],
    mixedCase: mixedCase.counts[0] > 0,
    examples: {
      duplicates: duplicates.pairs,
      outOfOrder: outOfOrder.pairs,
      outOfOrderSameMs: outOfOrderSameMs.pairs,
      guessable: guessable.pairs,
      mixedCase: mixedCase.pairs,
    },
  };
}
