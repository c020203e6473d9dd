// Everything about one ID.

/** @import { Inspection, Reading } from 'ulid-wasm/tools' */

import { TIME_LEN, ulidToLossyUUID } from 'ulid-wasm';
import { inspect, labelOfKind, labelOfReading } from '#library';
import { copyRow } from '../copy.js';
import { box, element, paragraph } from '../dom.js';
import { age, iso, localTime, zoneName } from '../words.js';

/**
 * @param {Inspection} found
 * @param {Reading} [as]
 */
export function kindOf({ kind, version, prefix }, as) {
  const hasVersion = version !== undefined && version >= 1 && version <= 8;
  const name = `${labelOfKind(kind)}${hasVersion ? ` version ${version}` : ''}`;
  return `${name}${prefix ? ` with the prefix “${prefix}”` : ''}${as ? `, read as ${labelOfReading(as)}` : ''}`;
}

/**
 * The ID's characters, each coloured by what it holds.
 * @param {string} ulid
 */
function anatomy(ulid) {
  /**
   * @param {string} className
   * @param {string} characters
   * @param {string} caption
   */
  const group = (className, characters, caption) =>
    element(
      'figure',
      { class: className },
      box('cells', ...[...characters].map((character) => element('span', {}, character))),
      element('figcaption', {}, caption),
    );
  return box(
    'anatomy',
    group('time', ulid.slice(0, TIME_LEN), 'Time, 48 bits'),
    group('random', ulid.slice(TIME_LEN), 'Random, 80 bits'),
  );
}

/** @param {number} time */
const timeRows = (time) => [
  copyRow('Created (UTC)', element('strong', {}, iso(time))),
  copyRow('Unix milliseconds', String(time)),
  copyRow('Local time', localTime(time) + (zoneName() === 'UTC' ? '' : ` (${zoneName()})`)),
  copyRow('Age', element('span', { 'data-time': time }, age(time))),
];

/** @param {HTMLElement} result */
export function updateAges(result) {
  for (const shown of result.querySelectorAll('[data-time]')) {
    const text = age(Number(shown.getAttribute('data-time')));
    if (shown.textContent !== text) shown.textContent = text;
  }
}

/**
 * @param {string} text
 * @param {Inspection} found
 * @param {Reading} [chosen]
 */
export function details(text, found, chosen) {
  const { kind, time, ulid, uuid, hex, base64, notes } = found;
  const isUlid = !!ulid && kind !== 'uuid' && time !== null && chosen !== 'ulid-seconds';
  const readings = (chosen ? [] : found.readings).flatMap(({ as, time }) => {
    const restored = inspect(text, { as }).ulid;
    const rows = [...timeRows(time), restored !== ulid && restored && copyRow('Restored ULID', restored)];
    return [paragraph('heading', `If it is ${labelOfReading(as)}`), element('dl', {}, ...rows)];
  });
  const spellings = [
    ulid && copyRow('ULID', ulid),
    ...(isUlid ? [copyRow('Time part', ulid.slice(0, TIME_LEN)), copyRow('Random part', ulid.slice(TIME_LEN))] : []),
    copyRow('Hex', hex),
    copyRow('Base64', base64),
    uuid && copyRow('UUID (lossless)', uuid),
    isUlid &&
      copyRow('UUIDv7 (lossy)', ulidToLossyUUID(ulid, 7), 'Six bits are overwritten, so it does not convert back.'),
  ];
  const start = [
    paragraph('heading', kindOf(found, chosen)),
    ...notes.map((note) => paragraph('note', note)),
    isUlid && anatomy(ulid),
  ];
  if (time !== null) return [...start, element('dl', {}, ...timeRows(time), ...spellings), ...readings];
  return [
    ...start,
    ...readings,
    readings.length > 0 && paragraph('heading', 'Spellings'),
    element('dl', {}, ...spellings),
  ];
}
