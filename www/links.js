// Links to the page. The fragment is the mode, and only in a copied link also `=` and the input.

import { copyButton } from './copy.js';

export const PAGE = '[data-ulid-page]';

/**
 * An embedded element has no links, and leaves its host's URL alone.
 * @param {HTMLElement} host
 */
export const isOnPage = (host) => host.closest(PAGE) !== null;

/**
 * @param {HTMLElement} host
 * @param {string} mode
 * @param {() => string} input already encoded
 */
export function copyLinkButton(host, mode, input) {
  return (
    isOnPage(host) &&
    copyButton('Copy link', () => new URL(`#${mode}=${input()}`, location.href).href, { class: 'small' })
  );
}

/** The mode and the still encoded input of this page's URL. */
export function currentLink() {
  const [mode, ...input] = location.hash.slice(1).split('=');
  return { mode, input: input.join('=') };
}
