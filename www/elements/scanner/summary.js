// What a scan found, in words.

/** @import { Remark } from 'ulid-wasm/tools' */
/** @import { ScanResult, Selected } from './read.js' */

import { describeAudit } from 'ulid-wasm/tools';
import { hint } from '../../shared/controls.js';
import { box, element, paragraph } from '../../shared/dom.js';
import { grouped } from '../../shared/formatting.js';
import { placeOf } from './read.js';

/**
 * @param {ScanResult} result
 * @param {Selected} selected
 */
export function headline({ hits }, { report }) {
  const share = report.count < hits.count ? ` That is a selection from ${grouped(hits.count)}.` : '';
  return report.count === 0 ? 'No ID is in this selection.' : describeAudit(report)[0].headline + share;
}

/**
 * @param {ScanResult} result
 * @param {Selected} selected
 */
export function extremes(result, { report, positions }) {
  if (report.count < 2) return [];
  return Object.entries({ Earliest: report.earliest, Latest: report.latest }).map(([name, place]) => {
    const id = element('span', { class: 'value' }, place?.id);
    return paragraph('', `${name}: `, id, ` on ${placeOf(result, positions[Number(place?.index)])}`);
  });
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

/**
 * @param {ScanResult} result
 * @param {Selected} selected
 */
export function findings(result, { report, positions }) {
  const [, ...remarks] = describeAudit(report, ({ index }) => placeOf(result, positions[index]));
  return remarks.map(finding);
}
