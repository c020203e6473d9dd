// The button that takes an ID and its window from another mode into Time range.

import { timeSQL } from 'ulid-wasm/tools';
import { isHeader } from '#internal/tools';
import { button } from './controls.js';
import { box, fill, paragraph } from './dom.js';
import { grouped, messageOf } from './formatting.js';

const MAX_CHOICES = 20;
const SEVERAL_FORMATS = 'These IDs are written in several ways, and a column holds one. Which do you mean?';
const KEY_OR_PREFIX =
  'The start of this word may be part of the ID, or only a key in a log. Which does your column hold?';

/**
 * @typedef {object} Carried
 * @property {string} like an ID as it was seen, with all that stands before it in its word
 * @property {number[]} [window]
 * @property {number} [day] in place of a window: a time whose day is meant
 * @property {number} [count] how many IDs are written so
 */

/**
 * A start as it stands, and without each part that may be a log's key, as in `request-id:01…` or `retry@01…`.
 * @param {string} start of an ID's word
 * @returns {string[]}
 */
export function startsMeantBy(start) {
  const [, key, rest] = /^(.*?)[:~@+][_#:.-]*(.*)/.exec(start) ?? [];
  if (!key) return [start];
  // Before an ID with a prefix of its own, a name such as `order_id` is surely a key.
  return rest && isHeader(key) ? startsMeantBy(rest) : [start, ...startsMeantBy(rest)];
}

/**
 * The button, which first asks if there is more than one thing that it could carry.
 * @param {HTMLElement} host
 * @param {() => Carried[]} offers
 */
export function carrier(host, offers) {
  const question = box('stack tight');
  const control = button({ class: 'small', click: ask }, 'Use in Time range');

  /** @param {Carried} offer */
  function use(offer) {
    try {
      // Throws why no SQL can be written for such IDs.
      timeSQL({ like: offer.like });
      fill(question);
      host.dispatchEvent(new CustomEvent('ulid-window', { detail: offer, bubbles: true }));
    } catch (error) {
      fill(question, paragraph('error', `${offer.like}: ${messageOf(error)}`));
    }
  }

  function ask() {
    const forms = offers().slice(0, MAX_CHOICES);
    if (forms.length === 1) return use(forms[0]);
    const choices = forms.map((form) =>
      button(
        { class: 'small value', click: () => use(form) },
        form.like,
        form.count !== undefined && ` (${grouped(form.count)})`,
      ),
    );
    const isOneId = forms.every(({ like }) => forms[0].like.endsWith(like));
    fill(question, paragraph('note', isOneId ? KEY_OR_PREFIX : SEVERAL_FORMATS), box('row tight', ...choices));
    choices[0].focus();
  }

  return { control, question };
}
