/** @import * as API from '../../types/tools.js' */

import { start } from '../engine.js';
import { refusal } from '../errors.js';
import { clock } from '../narrow.js';
import { ask, rowsOf } from './ask.js';
import { readReport } from './audit-report.js';
import { optionBytes } from './kinds.js';
import { createStream, kindNames, searchOf } from './scan.js';

// The bits of a hit's marks. `src/wasm/tools/marks.rs` has the same list.
const REPEAT = 1;
const OUT_OF_ORDER = 2;
const IMPLAUSIBLE = 4;

/** @type {typeof API.createAuditingScanner} */
export function createAuditingScanner(options) {
  const { plausible, ...search } = searchOf(options);
  const [instance, kinds] = [start(), kindNames()];
  let leftOut = 0;

  /**
   * @param {Uint8Array[]} question
   * @param {import('../boundary.js').Request} request
   */
  function askOwn(question, request) {
    if (instance.isBusy) throw refusal('UNEXPECTED', 'An earlier error cut this scan short. Begin a new one.');
    return ask(question, request, instance);
  }

  const stream = createStream(
    (window, line) =>
      askOwn([optionBytes(search), ...window], ({ exports }) => exports.scanAndAudit(line, Number(!plausible))),
    (id, time, line, row, marks) => {
      if (!plausible || !(marks & IMPLAUSIBLE)) {
        return {
          id,
          time,
          line,
          kind: kinds[row],
          repeat: (marks & REPEAT) > 0,
          outOfOrder: (marks & OUT_OF_ORDER) > 0,
        };
      }
      leftOut++;
    },
  );
  const report = () => readReport(rowsOf(askOwn([], ({ exports }) => exports.scanReport(clock()))));
  return { ...stream, report: () => ({ ...report(), leftOut }) };
}
