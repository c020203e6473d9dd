// Everything about one ID of any kind.

/** @import { Inspection, Reading } from 'ulid-wasm/tools' */

import { inspect } from 'ulid-wasm/tools';
import { copyRow } from '../../shared/copy.js';
import { element, paragraph } from '../../shared/dom.js';
import { age } from '../../shared/formatting.js';
import { labelOfKind, labelOfReading } from '../../shared/kinds.js';
import { anatomy, spellingRows, timeRows, withPrefix } from './details.js';

/**
 * @param {Inspection} found
 * @param {Reading} [as]
 */
export function kindOf({ kind, version, prefix, time }, as) {
  const label = kind === 'bytes' && time === null ? 'Hash or random bytes (probably)' : labelOfKind(kind);
  const hasVersion = version !== undefined && version >= 1 && version <= 8;
  const name = withPrefix(hasVersion ? `${label} version ${version}` : label, prefix);
  return as ? `${name}, read as ${labelOfReading(as)}` : name;
}

/**
 * The date that each other reading would give.
 * @param {string} text
 * @param {Inspection} found
 */
function otherReadings(text, { readings, ulid }) {
  return readings.flatMap(({ as, time }) => {
    const restored = inspect(text, { as }).ulid;
    const rows = [...timeRows(time), restored !== ulid && restored && copyRow('Restored ULID', restored)];
    return [paragraph('heading', `If it is ${labelOfReading(as)}`), element('dl', {}, ...rows)];
  });
}

/**
 * @param {string} text
 * @param {Inspection} found
 * @param {Reading} [chosen]
 * @returns {import('./view.js').Answer}
 */
export function card(text, found, chosen) {
  const { kind, time, ulid, notes } = found;
  const heading = kindOf(found, chosen);
  const isUlid = !!ulid && kind !== 'uuid' && time !== null && chosen !== 'ulid-seconds';
  const start = [
    paragraph('heading', heading),
    ...notes.map((note) => paragraph('note', note)),
    isUlid && anatomy(ulid),
  ];
  const readings = chosen ? [] : otherReadings(text, found);
  const spellings = spellingRows(found, isUlid);
  if (time !== null) {
    const rows = element('dl', {}, ...timeRows(time), ...spellings);
    return { summary: `${heading}, made ${age(time)}.`, content: [...start, rows, ...readings] };
  }
  return {
    summary: `${heading}, ${found.readings.length > 0 ? 'with a possible time' : 'with no time'}.`,
    content: [
      ...start,
      ...readings,
      readings.length > 0 && paragraph('heading', 'Spellings'),
      element('dl', {}, ...spellings),
    ],
  };
}
