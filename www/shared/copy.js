// Copying to the clipboard.

import { button, textArea } from './controls.js';
import { element, paragraph } from './dom.js';

const FEEDBACK_MS = 1500;
/** Laying out more than this would freeze the page. */
const MAX_SHOWN = 1_000_000;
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
  const document = copier.ownerDocument;
  // Safari runs the command only while something is selected.
  document.getSelection()?.selectAllChildren(copier);
  document.addEventListener('copy', supply, true);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', supply, true);
  document.getSelection()?.removeAllRanges();
  return copied;
}

/**
 * A note that shows what was to be copied. It goes at the next edit or click, which may make its text stale.
 * @param {string} message
 * @param {string} text
 * @param {HTMLElement} copier
 */
function noteWith(message, text, copier) {
  const shown = textArea({ readonly: true, rows: 2, 'aria-label': 'Text to copy' });
  const note = element('div', { class: 'outcome note stack', role: 'status' }, paragraph('', message));
  if (text.length <= MAX_SHOWN) note.append(Object.assign(shown, { value: text }));
  const listening = new AbortController();
  /** @param {Event} event */
  function dismiss({ type, target }) {
    if (type === 'click' && !(target instanceof HTMLButtonElement)) return;
    note.remove();
    listening.abort();
  }
  for (const type of ['input', 'click']) {
    copier.getRootNode().addEventListener(type, dismiss, { signal: listening.signal, capture: true });
  }
  return note;
}

/**
 * Copies text, and says on the button and to screen readers how that went.
 * @param {string} text
 * @param {HTMLElement} copier
 * @param {string} [caveat] is shown with the text, even if that was copied
 */
async function copy(text, copier, caveat) {
  // Only the window that has the focus may copy, and the element may have moved into another.
  const clipboard = copier.ownerDocument.defaultView?.navigator.clipboard;
  const byAPI = await Promise.resolve(clipboard?.writeText(text).then(() => true)).catch(() => false);
  const copied = byAPI || copyByCommand(text, copier);
  copier.dataset.outcome = copied ? 'Copied' : 'Blocked';
  setTimeout(() => delete copier.dataset.outcome, FEEDBACK_MS);
  copier.parentElement?.querySelector(':scope > .outcome')?.remove();

  const remarks = [!copied && ADVICE, caveat].filter(Boolean);
  if (remarks.length > 0) return copier.parentElement?.append(noteWith(remarks.join(' '), text, copier));
  const message = element('span', { class: 'outcome unseen', role: 'status' });
  copier.parentElement?.append(message);
  requestAnimationFrame(() => message.append('Copied'));
  setTimeout(() => message.remove(), FEEDBACK_MS);
}

/**
 * @param {string} label
 * @param {() => string | undefined | Promise<string | undefined>} text nothing if there is nothing to copy
 * @param {import('./dom.js').Attributes} [attributes]
 * @param {string} [caveat]
 */
export function copyButton(label, text, attributes, caveat) {
  async function click() {
    const value = await text();
    if (value !== undefined) copy(value, copier, caveat);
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
