// The kinds and the prefixes that a scan found, with their counts. Pressing one narrows the results to it.

/** @import { Hits, Selection } from './hits.js' */

import { button, hint } from '../../shared/controls.js';
import { element } from '../../shared/dom.js';
import { grouped } from '../../shared/formatting.js';
import { labelOfKind } from '../../shared/kinds.js';
import { shownPrefix } from './hits.js';

const MAX_LISTED = 20;

const GROUPS = /** @type {const} */ ({
  kind: { column: 'kinds', title: 'Kinds', labelOf: labelOfKind },
  prefix: {
    column: 'prefixes',
    title: 'Prefixes',
    labelOf: (/** @type {string} */ name) => shownPrefix(name) || 'no prefix',
  },
});

/**
 * @param {Hits} hits
 * @param {keyof typeof GROUPS} key
 * @param {string | undefined} first the name that is pressed to begin with
 * @param {(name: string | undefined) => void} onPress gets none when the button is released
 */
export function groupFilter(hits, key, first, onPress) {
  const { column, title, labelOf } = GROUPS[key];
  const entries = hits[column].entries.map((entry, number) => ({ ...entry, number }));
  const listed = entries
    .sort((a, b) => b.count - a.count)
    .filter(({ name }, rank) => rank < MAX_LISTED || name === first);
  let pressed = first;
  const buttons = listed.map(({ name }) =>
    button({ class: 'small', click: () => onPress(name === pressed ? undefined : name) }),
  );
  const more = entries.length > listed.length && hint(`and ${grouped(entries.length - listed.length)} rarer ones`);
  const heading = element('span', { class: 'heading' }, title);
  return {
    content: element(
      'div',
      { class: 'row centred tight', role: 'group', 'aria-label': title },
      heading,
      ...buttons,
      more,
    ),
    /** @param {Selection} selection */
    show(selection) {
      pressed = selection[key];
      const counts = hits.countsIn(column, { ...selection, [key]: undefined });
      for (const [index, { name, number }] of listed.entries()) {
        buttons[index].textContent = `${labelOf(name)} (${grouped(counts[number])})`;
        buttons[index].ariaPressed = String(name === pressed);
      }
    },
  };
}
