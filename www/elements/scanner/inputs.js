// The ways that a log arrives: typed, pasted, chosen or dropped.

/** @import { LogFile } from './read.js' */

import { button, reportEdit, textArea, typeInto } from '../../shared/controls.js';
import { element } from '../../shared/dom.js';
import { counted } from '../../shared/formatting.js';
import { exampleLog } from './example.js';

/** Laying out more than this in a text area would freeze the page, so a short stand-in takes its place there. */
const MAX_PASTE = 200_000;

/**
 * @param {HTMLElement} host
 * @param {object} handlers
 * @param {() => void} handlers.onText
 * @param {(files: LogFile[]) => void} handlers.onFiles
 * @param {(message: string) => void} handlers.onError
 */
export function logInputs(host, { onText, onFiles, onError }) {
  /** Each counts for as long as its stand-in is in the text. @type {(LogFile & { standIn: string })[]} */
  let pastes = [];
  let exampleText = '';
  const present = () => pastes.filter(({ standIn }) => log.value.includes(standIn));

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= MAX_PASTE) return;
    event.preventDefault();
    const kept = log.value.slice(0, log.selectionStart) + log.value.slice(log.selectionEnd);
    const isTaken = (/** @type {string} */ name) =>
      pastes.some((other) => other.name === name && kept.includes(other.standIn));
    let name = 'Pasted text';
    for (let number = 2; isTaken(name); number++) name = `Pasted text ${number}`;
    const standIn = `[${name}: ${counted(text.length, 'character')}]`;
    // An earlier paste is kept, as Undo may bring its stand-in back.
    pastes = [...pastes.filter((other) => other.standIn !== standIn), { name, standIn, blob: new Blob([text]) }];
    typeInto(log, `${standIn}\n`);
  }

  /** The text that was typed, and the long pastes. White space at the end changes no result. */
  function read() {
    const long = present();
    return { typed: long.reduce((text, { standIn }) => text.replace(standIn, ''), log.value).trimEnd(), pastes: long };
  }

  /** @param {LogFile} source */
  function removePaste(source) {
    log.value = log.value.replace(pastes.find((other) => other === source)?.standIn ?? '', '');
    reportEdit(log);
  }

  /** It stays selected, so that a paste replaces it. */
  function tryExample() {
    exampleText = exampleLog();
    log.value = exampleText;
    log.focus();
    log.select();
    log.scrollTo(0, 0);
    reportEdit(log);
  }

  /** @param {FileList | null} files */
  function take(files) {
    if (!files?.length) return;
    // The made-up lines must not get among the visitor's own.
    if (log.value === exampleText) log.value = '';
    onFiles([...files].map((blob) => ({ name: blob.name, blob })));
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
    placeholder: 'Paste a log, or drop files',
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
  const chooser = button({ id: 'choose', click: () => picker.click() }, 'Choose a file');
  const example = button({ id: 'example', click: tryExample }, 'Try an example');
  return { log, picker, chooser, example, read, removePaste };
}
