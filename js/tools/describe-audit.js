// The wording of an audit, which the page and the command share.

/** @import * as API from '../../types/tools.js' */

import { refusal } from '../errors.js';

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
/** @param {number} count */
const ids = (count) => counted(count, 'ID');

/** @param {API.Place} place */
const lineOrPosition = ({ line, index }) => (line ? `line ${line}` : `ID ${index + 1}`);

/** @type {typeof API.describeAudit} */
export function describeAudit(report, where = lineOrPosition) {
  if (!Array.isArray(report?.examples?.mixedCase) || typeof where !== 'function') {
    throw refusal('ARG_INVALID', 'describeAudit takes a report from audit, and optionally a function.');
  }
  const { count, implausible, undated, first, last, duplicates, outOfOrder, outOfOrderSameMs, guessable } = report;
  /** @param {string} headline */
  const plain = (headline) => ({ headline, explanation: '', examples: [] });
  if (count === 0) return [plain('No ULIDs found.')];

  /** @type {[API.Fault, string, string][]} */
  const faults = [
    [
      'duplicates',
      `${counted(duplicates, 'repeat')}: ${counted(count - duplicates, 'distinct ID')} among ${count.toLocaleString('en')}.`,
      'Innocent in a log, where a request ID repeats on each of its lines. In a key column it is a fault.',
    ],
    [
      'outOfOrder',
      `${ids(outOfOrder)} less than the one before.`,
      'Innocent where several writers, late commits or repeats reorder the rows. ' +
        'From one writer, it points to a clock that stepped back.',
    ],
    [
      'outOfOrderSameMs',
      `${ids(outOfOrderSameMs)} of those in the same millisecond.`,
      'Expected unless one monotonic generator made them all.',
    ],
    [
      'guessable',
      `${ids(guessable)} exactly one above the one before.`,
      'Normal for a monotonic generator. It matters only if knowing an ID grants access.',
    ],
    [
      'mixedCase',
      'Upper and lower case are mixed.',
      'A text sort or range goes wrong, as lower case sorts after upper. Store one case only.',
    ],
  ];
  /** @type {API.Remark[]} */
  const remarks = faults
    .filter(([fault]) => report[fault])
    .map(([fault, headline, explanation]) => ({
      headline,
      explanation,
      ...(Number(report[fault]) > report.examples[fault].length && {
        omitted: Number(report[fault]) - report.examples[fault].length,
      }),
      examples: report.examples[fault].map((pair) =>
        pair.map((place) => `${where(place)} ${place.id}`).join(', then '),
      ),
    }));
  if (implausible > 0) {
    remarks.push({
      headline: `${ids(implausible)} with an implausible date: before 2000 or over a year from now.`,
      explanation: 'Usually a token that only looks like a ULID, or an ID from a wrong clock or a test.',
      examples: [],
    });
  }

  const [from, to] = [first, last].map((time) => time !== null && new Date(time).toISOString());
  const when = !from ? 'with no time' : from === to ? `made at ${from}` : `from ${from} to ${to}`;
  const [without, dated] = [undated, count - undated].map((share) => Number(share).toLocaleString('en'));
  const summary = plain(`${ids(count)}${from && undated ? `: ${without} with no time, and ${dated}` : ','} ${when}.`);
  return [summary, ...(remarks.length > 0 ? remarks : [plain('No repeats, disorder, guessable steps or mixed case.')])];
}
