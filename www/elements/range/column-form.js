// The half of the form that describes the column: an example, the storage, the name, the prefix and the case.

/** @import { StorageInfo } from 'ulid-wasm/tools' */
/** @import { ReadNamed } from './view.js' */

import { timeSQL } from 'ulid-wasm/tools';
import { readExample } from '#internal/tools';
import { checkbox, choice, labelled, textField } from '../../shared/controls.js';
import { announce, box, element, paragraph } from '../../shared/dom.js';
import { attempt, readPrefix } from '../../shared/form-input.js';
import { isOnPage } from '../../shared/links.js';
import { parseColumn } from './column-name.js';
import { labelOf, namesFitting, STORAGES, storageFor, storageMenu } from './storages.js';

const EXAMPLE_HINT =
  'Paste a value exactly as the column holds it. All that stands before its ID is taken as the prefix.';
const VERSION_7 =
  'The example is a UUIDv7, so “Time of each ID” dates only version 7. One stored ULID in 64 looks like that too.';

/** @param {HTMLElement} host */
export function columnForm(host) {
  const like = textField({ id: 'like', 'aria-describedby': 'like-hint error' });
  const storage = storageMenu();
  const column = textField({ id: 'column', 'aria-describedby': 'error' });
  const idPrefix = textField({ id: 'prefix', placeholder: 'such as order', 'aria-describedby': 'error' });
  const lowercase = checkbox({ id: 'lowercase' });
  const storedUlids = checkbox({ id: 'stored-ulids' });
  const version7Note = box(
    'note',
    paragraph('', VERSION_7),
    choice(storedUlids, 'The column holds ULIDs: date every row'),
  );
  const storageNote = element('p', { class: 'note', role: 'status' });
  const columnNote = paragraph('hint');

  /** What the visitor chose in the menu. It beats the attribute, until that is set again. @type {string | undefined} */
  let chosenStorage;
  /** The column's name for lack of an attribute. */
  let suppliedColumn = 'id';

  const example = () => attempt(() => readExample(like.value));

  /** The prefix and the case that the example has in the storage that is shown. */
  function formatSeen() {
    const seen = example();
    if (!seen) return undefined;
    const showsCase = seen.spelling === 'ulid' || STORAGES[storage.selectedIndex]?.isText;
    return { start: seen.start, lowercase: !!showsCase && (seen.lowercase ?? seen.spelling !== 'ulid') };
  }

  function followExample() {
    const seen = example();
    const fitted = seen && storageFor(seen, chosenStorage ?? host.getAttribute('storage'));
    announce(storageNote, fitted?.remark ?? '');
    if (!fitted) return;
    storage.value = fitted.name;
    showFormat();
    if (isOnPage(host) || !host.hasAttribute('column')) supplyColumn();
  }

  function showFormat() {
    const format = formatSeen();
    if (!format) return;
    idPrefix.value = format.start;
    lowercase.checked = format.lowercase;
  }

  /** An example no longer holds once the prefix or the case is another. */
  function dropOutdatedExample() {
    const format = formatSeen();
    const isSamePrefix = [idPrefix.value, attempt(() => readPrefix(idPrefix.value))].includes(format?.start);
    if (format && !(isSamePrefix && format.lowercase === lowercase.checked)) like.value = '';
  }

  /** A column that is still the last engine's usual one becomes this engine's. */
  function supplyColumn() {
    const usual = STORAGES[storage.selectedIndex]?.defaultColumn ?? suppliedColumn;
    if (column.value === suppliedColumn) column.value = usual;
    suppliedColumn = usual;
  }

  /** @param {string | undefined} name none if the attribute holds */
  function chooseStorage(name) {
    chosenStorage = name;
    announce(storageNote, '');
    showFormat();
  }

  /**
   * The options that say how the values are written.
   * @param {StorageInfo} stored
   * @param {ReadNamed} readNamed
   */
  function readFormat(stored, readNamed) {
    if (like.value.trim() === '') {
      const prefix = readNamed('Prefix', idPrefix, (text) => {
        if (text.trim() && !stored.isText)
          throw new Error('Only a text column can hold one. Clear it, or choose another storage.');
        return readPrefix(text);
      });
      return { lowercase: lowercase.checked, prefix: prefix || undefined };
    }
    const { isVersion7 } = readNamed('Example ID', like, (text) => {
      const seen = readExample(text);
      if (namesFitting(seen).includes(stored.name)) return seen;
      throw new Error(`“${labelOf(stored)}” cannot hold ${seen.label}. Choose another storage.`);
    });
    return { like: like.value, as: isVersion7 && storedUlids.checked ? /** @type {const} */ ('ulid') : undefined };
  }

  for (const field of [idPrefix, lowercase]) field.addEventListener('input', dropOutdatedExample);
  like.addEventListener('input', followExample);
  storage.addEventListener('input', () => {
    chooseStorage(storage.value);
    supplyColumn();
  });

  return {
    fields: { like, storage, column, idPrefix, lowercase, storedUlids },
    content: [
      box('', labelled('Example ID', like), element('p', { id: 'like-hint', class: 'hint' }, EXAMPLE_HINT)),
      box('row', labelled('Storage', storage, 'wide'), labelled('Column', column), labelled('Prefix', idPrefix)),
      storageNote,
      columnNote,
      choice(
        lowercase,
        'Lowercase',
        'Match the column. Mixed case sorts wrongly, and some libraries refuse lower case.',
      ),
      version7Note,
    ],
    exampleTime: () => example()?.time,

    /** @param {string | undefined} property that the host has set, or none at first */
    update(property) {
      if (property === 'storage') chooseStorage(undefined);
      if (!host.hasAttribute('column') && (!property || property === 'storage')) supplyColumn();
      if (!property || property === 'like') followExample();
      if (property === 'idPrefix' || property === 'lowercase') dropOutdatedExample();
    },

    render() {
      version7Note.hidden = !example()?.isVersion7;
      const stored = STORAGES[storage.selectedIndex];
      announce(columnNote, attempt(() => parseColumn(column.value, stored).remark) ?? '');
    },

    /** @param {ReadNamed} readNamed */
    read(readNamed) {
      const stored = readNamed('Storage', storage, () => {
        if (storage.selectedIndex < 0) throw new Error('Choose one from the list.');
        return STORAGES[storage.selectedIndex];
      });
      const names = readNamed('Column', column, (text) => {
        const parsed = parseColumn(text, stored);
        const options = { storage: stored.name, column: parsed.column, table: parsed.table };
        // Throws if the engine cannot take such a name.
        timeSQL(options);
        return options;
      });
      return { ...names, ...readFormat(stored, readNamed) };
    },
  };
}
