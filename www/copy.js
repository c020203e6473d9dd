// Copying to the clipboard.

import { button } from './controls.js';
import { element } from './dom.js';

const FEEDBACK_MS = 1500;
const ADVICE_MS = 12_000;
const ADVICE =
  'The browser blocked copying. Select the text and press Ctrl+C or ⌘C, or allow this site to use the clipboard.';

/**
 * Pages on plain HTTP have no clipboard API, but may still answer a copy command.
 * @param {string} text
 * @param {HTMLElement} copier
 */
function copyByCommand(text, copier) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  // Safari runs the command only while something is selected.
  getSelection()?.selectAllChildren(copier);
  document.addEventListener('copy', supply, true);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', supply, true);
  getSelection()?.removeAllRanges();
  return copied;
}

/**
 * Copies text, and says on the button and to screen readers how that went.
 * @param {string} text
 * @param {HTMLElement} copier
 */
async function copy(text, copier) {
  const byAPI = await Promise.resolve(navigator.clipboard?.writeText(text).then(() => true)).catch(() => false);
  const copied = byAPI || copyByCommand(text, copier);
  const message = element('span', { class: `outcome ${copied ? 'unseen' : 'note'}`, role: 'status' });
  copier.parentElement?.querySelector(':scope > .outcome')?.remove();
  copier.parentElement?.append(message);
  copier.dataset.outcome = copied ? 'Copied' : 'Blocked';
  requestAnimationFrame(() => message.append(copied ? 'Copied' : ADVICE));
  setTimeout(() => delete copier.dataset.outcome, FEEDBACK_MS);
  setTimeout(() => message.remove(), copied ? FEEDBACK_MS : ADVICE_MS);
}

/**
 * @param {string} label
 * @param {() => string | undefined | Promise<string | undefined>} text nothing if there is nothing to copy
 * @param {import('./dom.js').Attributes} [attributes]
 */
export function copyButton(label, text, attributes) {
  async function click() {
    const value = await text();
    if (value !== undefined) copy(value, copier);
  }
  const copier = button({ ...attributes, click }, label);
  return copier;
}

/**
 * One row of a description list: a name, a value and a button that copies it.
 * @param {string} name
 * @param {string | Node} value
 * @param {string} [remark]
 */
export function copyRow(name, value, remark) {
  const shown = element('span', { class: 'value', part: 'value' }, value);
  const copier = copyButton('Copy', () => shown.textContent, { class: 'small', 'aria-label': `Copy ${name}` });
  const below = remark && element('span', { class: 'hint' }, remark);
  return element('div', {}, element('dt', {}, name), element('dd', {}, shown, copier, below));
}
