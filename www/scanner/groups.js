// The kinds and the prefixes that a scan found, with their counts. Pressing one narrows the results to it.

/** @import { Hits, Selection } from './hits.js' */
/** @typedef {Pick<Selection, 'kind' | 'prefix'>} Group */

import { button, hint } from '../controls.js';
import { element } from '../dom.js';
import { kindNamed } from '../kinds.js';
import { grouped } from '../words.js';
import { shownPrefix } from './hits.js';

const MAX_LISTED = 20;

/**
 * @param {Hits} hits
 * @param {(group: Group) => void} onGroup
 */
export function groupFilters(hits, onGroup) {
  /** @type {Group} */
  const group = {};

  /**
   * @param {keyof Group} key
   * @param {string} title
   * @param {{ name: string, count: number }[]} entries
   * @param {(name: string) => string} labelOf
   */
  function filter(key, title, entries, labelOf) {
    const listed = [...entries].sort((a, b) => b.count - a.count).slice(0, MAX_LISTED);
    const buttons = listed.map(({ name, count }) =>
      button(
        { class: 'small', 'aria-pressed': 'false', click: () => toggle(name) },
        `${labelOf(name)} (${grouped(count)})`,
      ),
    );

    /** @param {string} name */
    function toggle(name) {
      if (group[key] === name) delete group[key];
      else group[key] = name;
      for (const [index, one] of buttons.entries()) one.ariaPressed = String(listed[index].name === group[key]);
      onGroup({ ...group });
    }

    const more = entries.length > listed.length && hint(`and ${grouped(entries.length - listed.length)} rarer ones`);
    const heading = element('span', { class: 'heading' }, title);
    return element(
      'div',
      { class: 'row centred tight', role: 'group', 'aria-label': title },
      heading,
      ...buttons,
      more,
    );
  }

  return [
    filter('kind', 'Kinds', hits.kinds.entries, (name) => kindNamed(name).label),
    hits.hasPrefixes && filter('prefix', 'Prefixes', hits.prefixes.entries, (name) => shownPrefix(name) || 'no prefix'),
  ];
}
