// From the rows that `src/wasm/tools/audit.rs` writes to a report.

/** @import * as API from '../../types/tools.js' */

import { rowsOf } from './ask.js';

/**
 * @param {string} field
 * @returns {API.Place}
 */
function placeOf(field) {
  const [id, index, line] = field.split(' ');
  return line === '0' ? { id, index: Number(index) } : { id, index: Number(index), line: Number(line) };
}

/**
 * @param {string[]} row
 * @returns {[API.Place, API.Place][]}
 */
function pairsOf([, ...fields]) {
  return Array.from({ length: fields.length / 2 }, (_, at) => [placeOf(fields[2 * at]), placeOf(fields[2 * at + 1])]);
}

/**
 * @param {Uint8Array} answer
 * @returns {API.AuditReport}
 */
export function readReport(answer) {
  const [totals, duplicates, outOfOrder, outOfOrderSameMs, guessable, mixedCase] = rowsOf(answer);
  const [count, first, last] = totals.map(Number);
  return {
    count,
    first: count > 0 ? first : null,
    last: count > 0 ? last : null,
    duplicates: Number(duplicates[0]),
    outOfOrder: Number(outOfOrder[0]),
    outOfOrderSameMs: Number(outOfOrderSameMs[0]),
    guessable: Number(guessable[0]),
    mixedCase: mixedCase[0] !== '0',
    examples: {
      duplicates: pairsOf(duplicates),
      outOfOrder: pairsOf(outOfOrder),
      outOfOrderSameMs: pairsOf(outOfOrderSameMs),
      guessable: pairsOf(guessable),
      mixedCase: pairsOf(mixedCase),
    },
  };
}
