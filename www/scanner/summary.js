// What a scan found, in words.

/** @import { Remark } from 'ulid-wasm/tools' */
/** @import { ScanResult } from './read.js' */

import { describeAudit } from 'ulid-wasm/tools';
import { hint } from '../controls.js';
import { box, element, paragraph } from '../dom.js';
import { counted, grouped, iso } from '../words.js';
import { placeOf } from './read.js';

/** @param {ScanResult} result */
export function headline({ hits }) {
  if (hits.count === 0) return 'No IDs found.';
  const [first, last] = [hits.earliest, hits.latest].map((at) => iso(hits.times[at]));
  return `${counted(hits.count, 'ID')}, ${first === last ? `made at ${first}` : `from ${first} to ${last}`}.`;
}

/** @param {ScanResult} result */
export function extremes(result) {
  const { hits } = result;
  const lines = Object.entries({ Earliest: hits.earliest, Latest: hits.latest }).map(([name, at]) => {
    const id = element('span', { class: 'value' }, hits.row(at).id);
    return paragraph('', `${name}: `, id, ` on ${placeOf(result, at)}`);
  });
  return hits.count > 1 && box('', ...lines);
}

/** @param {Remark} remark */
function finding({ headline, explanation, examples, omitted }) {
  const list = element('ul', { class: 'value' }, ...examples.map((example) => element('li', {}, example)));
  const more = !!omitted && hint(`These are the first ${examples.length} of ${grouped(examples.length + omitted)}.`);
  return box(
    'note',
    paragraph('', element('strong', {}, headline), ` ${explanation}`),
    examples.length > 0 && element('details', {}, element('summary', {}, 'Examples'), list, more),
  );
}

/** @param {ScanResult} result */
export function findings(result) {
  const [, ...remarks] = describeAudit(result.report, ({ index }) => placeOf(result, index));
  return remarks.map(finding);
}
