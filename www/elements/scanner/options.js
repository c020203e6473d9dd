// The folded options of a scan.

/** @import { Kind, Reading } from 'ulid-wasm/tools' */

import { checkbox, choice, labelled, select } from '../../shared/controls.js';
import { box, element } from '../../shared/dom.js';
import { kinds, labelOfKind, readingsOf } from '../../shared/kinds.js';

/** @param {() => void} change */
export function scanOptions(change) {
  const scanned = kinds().filter((kind) => kind.scanned);
  const [numbers, words] = [true, false].map((wanted) => scanned.filter(({ isNumber }) => isNumber === wanted));
  const ticks = words.map(({ name, isCommon }) => checkbox({ value: name, checked: isCommon, change }));
  const reading = select('numbers', [['', 'not an ID'], ...readingsOf(numbers)]);
  reading.addEventListener('change', change);
  const bare = checkbox({ id: 'bare', change });
  const stored = checkbox({ id: 'stored', change });
  const implausible = checkbox({ id: 'implausible', change });

  return {
    implausible,
    content: element(
      'details',
      {},
      element('summary', {}, 'What to look for'),
      box(
        'stack',
        box('ticks', ...ticks.map((tick, index) => choice(tick, labelOfKind(words[index].name)))),
        choice(bare, 'Take any 24 hex digits for an ObjectId, not only after ObjectId(, $oid or _id'),
        choice(stored, 'Date every UUID and hex value as a stored ULID'),
        labelled('A long number is', reading),
      ),
    ),
    read: () => ({
      kinds: /** @type {Kind[]} */ (
        [...words.filter((_, index) => ticks[index].checked), ...numbers].map(({ name }) => name)
      ),
      as: /** @type {Reading | undefined} */ (reading.value || (stored.checked ? 'ulid' : undefined)),
      bareObjectIds: bare.checked,
      plausible: !implausible.checked,
    }),
  };
}
