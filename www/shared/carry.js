// The button that takes an ID and its window from another mode into Time range.

import { button } from './controls.js';
import { box, fill, paragraph } from './dom.js';

const MAX_CHOICES = 20;
const SEVERAL_FORMATS = 'These IDs are written in several ways, and a column holds one. Which do you mean?';
const KEY_OR_PREFIX =
  'The text before the colon may be part of the ID, or only a key in a log. Which does your column hold?';

/**
 * @typedef {object} Carried
 * @property {string} like an ID as it was seen, with its prefix
 * @property {number[]} [window]
 * @property {number} [day] in place of a window: a time whose day is meant
 */

/** @typedef {Carried & { remark?: string, refusal?: string | undefined }} Offer */

/**
 * An ID as it stands, and without what may be a log's key, as in `request-id:01…`.
 * @param {Offer} offer
 */
function formsOf(offer) {
  const withoutKey = offer.like.replace(/^[\w-]+:/, '');
  return withoutKey === offer.like ? [offer] : [offer, { ...offer, like: withoutKey }];
}

/**
 * The button, which first asks if there is more than one thing that it could carry.
 * @param {HTMLElement} host
 * @param {() => Offer[]} offers one for each format of ID
 */
export function carrier(host, offers) {
  const question = box('stack tight');
  const control = button({ class: 'small', click: ask }, 'Use in Time range');

  /** @param {Offer} offer */
  function use(offer) {
    fill(question, offer.refusal && paragraph('error', `${offer.like}: ${offer.refusal}`));
    if (!offer.refusal) host.dispatchEvent(new CustomEvent('ulid-window', { detail: offer, bubbles: true }));
  }

  function ask() {
    const formats = offers();
    const forms = formats.flatMap(formsOf).slice(0, MAX_CHOICES);
    if (forms.length === 1) return use(forms[0]);
    const choices = forms.map((form) =>
      button({ class: 'small value', click: () => use(form) }, form.like, form.remark),
    );
    fill(
      question,
      paragraph('note', formats.length > 1 ? SEVERAL_FORMATS : KEY_OR_PREFIX),
      box('row tight', ...choices),
    );
    choices[0].focus();
  }

  return { control, question };
}
