// The ways that a log arrives: typed, pasted, chosen or dropped.

/** @import { Source } from './read.js' */

import { button, textArea } from '../controls.js';
import { element } from '../dom.js';

/** Laying out more than this in a text area would freeze the page, so it is kept beside it, as a file is. */
const MAX_PASTE = 200_000;

/**
 * @param {HTMLElement} host
 * @param {object} handlers
 * @param {() => void} handlers.onText
 * @param {(source: Source) => void} handlers.onPaste
 * @param {(files: Source[]) => void} handlers.onFiles
 * @param {(message: string) => void} handlers.onError
 */
export function logInputs(host, { onText, onPaste, onFiles, onError }) {
  let pastes = 0;

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= MAX_PASTE) return;
    event.preventDefault();
    onPaste({ name: `Pasted text${++pastes > 1 ? ` ${pastes}` : ''}`, blob: new Blob([text]) });
  }

  /** @param {FileList | null} files */
  function take(files) {
    if (files?.length) onFiles([...files].map((blob) => ({ name: blob.name, blob })));
  }

  /** @param {DataTransfer} transfer */
  function drop({ items, files }) {
    const folder = [...items].map((item) => item.webkitGetAsEntry()).find((entry) => entry?.isDirectory);
    if (folder) onError(`${folder.name} is a folder. Drop the files that are in it.`);
    else take(files);
  }

  const log = textArea({
    id: 'log',
    rows: 6,
    wrap: 'off',
    placeholder: 'Paste a log, or drop files here',
    input: onText,
    paste,
  });
  const picker = element('input', { type: 'file', id: 'file', multiple: true, hidden: true });
  picker.addEventListener('change', () => {
    take(picker.files);
    // Lets the same file be chosen again.
    picker.value = '';
  });
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    host.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      log.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') drop(event.dataTransfer);
    });
  }
  host.addEventListener('ulid-drop', (event) => drop(/** @type {CustomEvent<DataTransfer>} */ (event).detail));
  return { log, picker, chooser: button({ id: 'choose', click: () => picker.click() }, 'Choose a file') };
}
