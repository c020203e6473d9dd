// The folded options of a scan.

/** @import { Kind, Reading } from 'ulid-wasm/tools' */

import { listKinds } from 'ulid-wasm/tools';
import { checkbox, choice, labelled, select } from '../controls.js';
import { box, element } from '../dom.js';

const DEFAULT_KINDS = ['ulid', 'uuid', 'objectid'];

/** @param {() => void} change */
export function scanOptions(change) {
  const scanned = listKinds().filter((kind) => kind.scanned);
  const numbers =
    scanned.find(({ name }) => name === 'snowflake')?.readings.filter(({ name }) => !name.includes(':')) ?? [];
  const words = scanned.filter(({ name }) => name !== 'snowflake');
  const ticks = words.map(({ name }) => checkbox({ value: name, checked: DEFAULT_KINDS.includes(name), change }));
  const reading = select('numbers', [['', 'not an ID'], ...numbers.map(({ name, label }) => [name, label])]);
  reading.addEventListener('change', change);
  const implausible = checkbox({ id: 'implausible', change });

  return {
    implausible,
    content: element(
      'details',
      {},
      element('summary', {}, 'What to look for'),
      box(
        'stack',
        box('ticks', ...ticks.map((tick, index) => choice(tick, words[index].label))),
        labelled('A long number is', reading),
      ),
    ),
    read: () => ({
      kinds: /** @type {Kind[]} */ ([...ticks.filter(({ checked }) => checked).map(({ value }) => value), 'snowflake']),
      as: /** @type {Reading | undefined} */ (reading.value || undefined),
      plausible: !implausible.checked,
    }),
  };
}
