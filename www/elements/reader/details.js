// The parts of what the reader says about one ID.

import { TIME_LEN, ulidToLossyUUID } from 'ulid-wasm';
import { copyRow } from '../../shared/copy.js';
import { box, element } from '../../shared/dom.js';
import { age, iso, localTime, zoneName } from '../../shared/formatting.js';

/**
 * @param {string} kind its label
 * @param {string | undefined} prefix
 */
export const withPrefix = (kind, prefix) => (prefix ? `${kind} with the prefix “${prefix}”` : kind);

/**
 * The ID's characters, each coloured by what it holds.
 * @param {string} ulid
 */
export function anatomy(ulid) {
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
export const timeRows = (time) => [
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
 * @param {{ ulid?: string | undefined, uuid?: string | undefined, hex: string, base64: string }} id
 * @param {boolean} isUlid whether its bits are a ULID's time and randomness
 */
export function spellingRows({ ulid = '', uuid, hex, base64 }, isUlid) {
  return [
    ulid && copyRow('ULID', ulid),
    isUlid && copyRow('Time part', ulid.slice(0, TIME_LEN)),
    isUlid && copyRow('Random part', ulid.slice(TIME_LEN)),
    copyRow('Hex', hex),
    copyRow('Base64', base64),
    uuid && copyRow('UUID (lossless)', uuid),
    isUlid &&
      copyRow('UUIDv7 (lossy)', ulidToLossyUUID(ulid, 7), 'Six bits are overwritten, so it does not convert back.'),
  ];
}
