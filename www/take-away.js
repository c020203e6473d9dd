// Copy and Download.

import { button, element } from './dom.js';

const FEEDBACK_MS = 1500;
const DOWNLOAD_GRACE_MS = 60_000;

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
export async function copy(text, copier) {
  const copied = await Promise.resolve(navigator.clipboard?.writeText(text).then(() => true)).catch(() => false);
  const outcome = copied || copyByCommand(text, copier) ? 'Copied' : 'Blocked';
  const spoken = element('span', { className: 'unseen', role: 'status' });
  copier.after(spoken);
  copier.dataset.outcome = outcome;
  requestAnimationFrame(() => spoken.append(outcome));
  setTimeout(() => {
    spoken.remove();
    delete copier.dataset.outcome;
  }, FEEDBACK_MS);
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 * @param {HTMLElement} errorRegion
 */
export async function download(name, parts, errorRegion) {
  const file = new Blob(parts, { type: 'application/octet-stream' });
  try {
    // A blob past the browser's quota fails only when it is read.
    await file.slice(-1).arrayBuffer();
  } catch {
    errorRegion.textContent =
      'This browser has no room for a download so large. Split the work, or use the ulid command.';
    errorRegion.scrollIntoView({ block: 'nearest' });
    return;
  }
  const href = URL.createObjectURL(file);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/**
 * One row of a description list: a name, a value and a button that copies it.
 * @param {string} name
 * @param {string} value
 * @param {{ shown?: Node, remark?: string }} [extras] what stands in the value's place, and below it
 */
export function copyRow(name, value, { shown, remark } = {}) {
  const copier = button({ className: 'small', ariaLabel: `Copy ${name}`, onclick: () => copy(value, copier) }, 'Copy');
  const text = element('span', { className: 'value' }, shown ?? value);
  text.part.add('value');
  const below = remark ? [element('span', { className: 'hint' }, remark)] : [];
  return element('div', {}, element('dt', {}, name), element('dd', {}, text, copier, ...below));
}
