// What the visitor can say about a text: how to date its IDs, and whether it is a column with a header.

/** @import { Reading } from 'ulid-wasm/tools' */
/** @import { Choices, Contents } from './entries.js' */

import { checkbox, choice, labelled, option, select } from '../../shared/controls.js';
import { box, fill } from '../../shared/dom.js';
import { attempt } from '../../shared/form-input.js';
import { labelOfReading } from '../../shared/kinds.js';
import { isOnPage } from '../../shared/links.js';

/**
 * @param {HTMLElement} host
 * @param {() => void} onChange
 */
export function readingChoices(host, onChange) {
  const reading = select('as', []);
  reading.addEventListener('input', onChange);
  const readingField = labelled('Read as', reading);
  const byLine = checkbox({ id: 'by-line', input: () => choose({ byLine: byLine.checked }) });
  const header = checkbox({ id: 'header', input: () => choose({ hasHeader: header.checked }) });
  const headerField = choice(header, 'First line is a header');
  const ticks = box('row', choice(byLine, 'A row for each line'), headerField);
  /** Until the visitor says, these are guessed. @type {Omit<Choices, 'as'>} */
  let ticked = {};
  /** The page of a list, which stays while its text is edited. */
  const paging = { page: 0 };

  /**
   * @param {string[]} names the readings that the menu is to have
   * @param {string} chosen it is there in any case
   */
  function offer(names, chosen) {
    const values = [...new Set(['', ...names, chosen])];
    /** @param {string} name */
    const labelOf = (name) => (name ? (attempt(() => labelOfReading(name)) ?? name) : 'whatever it could be');
    // Under the keyboard, a menu that changed with each choice would skip some.
    if (!reading.matches(':focus')) fill(reading, ...values.map((name) => option([name, labelOf(name)])));
    reading.value = chosen;
  }

  function forgetText() {
    ticked = {};
    paging.page = 0;
  }

  /** @param {typeof ticked} changes */
  function choose(changes) {
    ticked = { ...ticked, ...changes };
    onChange();
  }
  host.addEventListener('ulid-ticks', (event) => choose(/** @type {CustomEvent} */ (event).detail));

  return {
    controls: [readingField, ticks],
    fields: { as: reading },
    paging,

    /** @returns {Choices} */
    read: () => ({ ...ticked, as: /** @type {Reading | undefined} */ (reading.value || undefined) }),

    /** Shows the choices that a text leaves open, and the guess for each. @param {Contents} [contents] */
    show(contents) {
      readingField.hidden = !reading.value && !contents?.entries.some(({ found }) => found?.readings.length);
      // Hiding a tick even for a moment would take the focus from it.
      if (contents || !ticks.matches(':focus-within')) ticks.hidden = contents?.isColumn === undefined;
      if (!contents) return;
      const fitting = contents.entries.flatMap(({ found }) => found?.readings.map(({ as }) => as) ?? []);
      offer(fitting, reading.value);
      byLine.checked = !!contents.isColumn;
      headerField.hidden = !contents.isColumn;
      header.checked = contents.hasHeader;
    },

    /** What follows the text in a link. */
    inLink() {
      const settings = Object.entries({ as: reading.value || undefined, ...ticked });
      return settings.map(([name, value]) => (value === undefined ? '' : `&${name}=${value}`)).join('');
    },

    /** The choices for one text do not hold for the next, but what an author has set does. */
    reset() {
      forgetText();
      offer([], isOnPage(host) ? '' : (host.getAttribute('as') ?? ''));
    },

    /** @param {string | undefined} property */
    update(property = 'as') {
      if (property === 'value') forgetText();
      if (property === 'as') offer([], host.getAttribute('as') ?? '');
    },
  };
}
