// Links to the page. The fragment is the mode, and only in a copied link also `=` and the input.

import { copyButton } from './copy.js';

export const PAGE = '[data-ulid-page]';

const LOCAL_FILE =
  'This link points to a file on this device, so no one else can open it. They can add its end, from the #, to the address of their own copy.';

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
  const link = () => new URL(`#${mode}=${input()}`, location.href).href;
  const caveat = location.protocol.startsWith('http') ? undefined : LOCAL_FILE;
  return isOnPage(host) && copyButton('Copy link', link, { class: 'small' }, caveat);
}

/** The mode and the still encoded input of this page's URL. */
export function currentLink() {
  const [mode, ...input] = location.hash.slice(1).split('=');
  return { mode, input: input.join('=') };
}
