// What the visitor can say about a text: how to date its IDs, and whether it is a column with a header.

/** @import { Reading } from 'ulid-wasm/tools' */
/** @import { Choices, Contents } from './entries.js' */

import { checkbox, choice, labelled, option, select } from '../../shared/controls.js';
import { box } from '../../shared/dom.js';
import { attempt } from '../../shared/form-input.js';
import { labelOfReading, readings } from '../../shared/kinds.js';
import { isOnPage } from '../../shared/links.js';

/**
 * Whether a text has taken the place of another. Adding to it, cutting from it or fixing a character leaves it the same.
 * @param {string} before
 * @param {string} after
 */
function isAnotherText(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return after.trim() === '' || shorter - start - end > 1;
}

/**
 * @param {HTMLElement} host
 * @param {() => void} onChange
 */
export function readingChoices(host, onChange) {
  const reading = select('as', [['', 'whatever it could be'], ...readings()]);
  reading.addEventListener('input', onChange);
  /** For an attribute that the menu lacks. */
  const givenReading = option(['', '']);
  const readingField = labelled('Read as', reading);
  const byLine = checkbox({ id: 'by-line', input: () => choose({ byLine: byLine.checked }) });
  const header = checkbox({ id: 'header', input: () => choose({ hasHeader: header.checked }) });
  const headerField = choice(header, 'First line is a header');
  const ticks = box('row', choice(byLine, 'A row for each line'), headerField);
  /** Until the visitor says, these are guessed. @type {Omit<Choices, 'as'>} */
  let ticked = {};
  let lastText = '';

  /** @param {typeof ticked} changes */
  function choose(changes) {
    ticked = { ...ticked, ...changes };
    onChange();
  }
  host.addEventListener('ulid-ticks', (event) => choose(/** @type {CustomEvent} */ (event).detail));

  return {
    controls: [readingField, ticks],
    fields: { as: reading },

    /** @returns {Choices} */
    read: () => ({ ...ticked, as: /** @type {Reading | undefined} */ (reading.value || undefined) }),

    /** Shows the choices that a text leaves open, and the guess for each. @param {Contents} [contents] */
    show(contents) {
      readingField.hidden = !reading.value && !contents?.entries.some(({ found }) => found?.readings.length);
      // Hiding a tick even for a moment would take the focus from it.
      if (contents || !ticks.matches(':focus-within')) ticks.hidden = contents?.isColumn === undefined;
      if (!contents) return;
      byLine.checked = !!contents.isColumn;
      headerField.hidden = !contents.isColumn;
      header.checked = contents.hasHeader;
    },

    /** What follows the text in a link. */
    inLink() {
      const settings = Object.entries({ as: reading.value || undefined, ...ticked });
      return settings.map(([name, value]) => (value === undefined ? '' : `&${name}=${value}`)).join('');
    },

    /** The choices for one text do not hold for the next, but what an author has set does. @param {string} text */
    edit(text) {
      if (isAnotherText(lastText, text)) {
        ticked = {};
        reading.value = isOnPage(host) ? '' : (host.getAttribute('as') ?? '');
      }
      lastText = text;
    },

    /**
     * @param {string | undefined} property
     * @param {string} text
     */
    update(property = 'as', text) {
      if (property === 'value') ticked = {};
      lastText = text;
      const as = host.getAttribute('as');
      if (property !== 'as' || !as || reading.value === as) return;
      givenReading.value = as;
      givenReading.text = attempt(() => labelOfReading(as)) ?? as;
      reading.append(givenReading);
      reading.value = as;
    },
  };
}
