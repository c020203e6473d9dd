// Downloads, and cells for spreadsheets.

import { button } from './controls.js';
import { element } from './dom.js';
import { messageOf } from './formatting.js';

const DOWNLOAD_GRACE_MS = 60_000;
/** A spreadsheet takes such a cell for a formula. */
export const FORMULA = /^\s*[=+\-@]/;

/**
 * Users' text as a cell of CSV or of a table with tabs, which stays text in a spreadsheet.
 * @param {string} text
 */
export function cell(text) {
  // A spreadsheet would also round a long number.
  const safe = FORMULA.test(text) || /^\d{16,}$/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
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
 * A button that saves a file which takes a while to make. It ignores clicks meanwhile.
 * @param {string} label
 * @param {string} name of the file
 * @param {() => Promise<BlobPart[]>} make
 * @param {HTMLElement} errorRegion
 */
export function saveButton(label, name, make, errorRegion) {
  async function click() {
    if (saver.ariaDisabled) return;
    saver.ariaDisabled = 'true';
    try {
      await download(name, await make(), errorRegion);
    } catch (error) {
      errorRegion.textContent = messageOf(error);
      errorRegion.scrollIntoView({ block: 'nearest' });
    }
    saver.ariaDisabled = null;
  }
  const saver = button({ click }, label);
  return saver;
}
