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
import { chosenStorages, DEFAULTS, storageChoiceOf } from './settings.js';
import { labelOf, namesFitting, STORAGES, storageFor, storageMenu } from './storages.js';

const EXAMPLE_HINT =
  'Paste a value exactly as the column holds it. All that stands before its ID is taken as the prefix.';
const VERSION_7 =
  'The example is a UUIDv7, so “Time of each ID” dates only version 7. One stored ULID in 64 looks like that too.';

/** @param {import('#internal/tools').Example | undefined} example */
function describeFormat(example) {
  if (!example) return '';
  const { start, lowercase } = example;
  const prefix = start ? `the prefix “${start}”` : 'no prefix';
  const letters = lowercase === undefined ? '' : `, and is in ${lowercase ? 'lower' : 'upper'} case`;
  return `This example has ${prefix}${letters}. To change that, edit or clear it.`;
}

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
  const formatNote = paragraph('hint');
  const prefixField = labelled('Prefix', idPrefix);
  const lowercaseField = choice(
    lowercase,
    'Lowercase',
    'Match the column. Mixed case sorts wrongly, and some libraries refuse lower case.',
  );

  /** The column's name for lack of an attribute. */
  let suppliedColumn = 'id';

  const example = () => attempt(() => readExample(like.value));

  const hasExample = () => like.value.trim() !== '';

  function followExample() {
    const seen = example();
    const choice = storageChoiceOf(host);
    const fitted = seen && storageFor(seen, choice, storage.value);
    announce(storageNote, fitted?.remark ?? '');
    // An example that is half typed leaves the menu as it is.
    if (!fitted && hasExample()) return;
    storage.value = fitted?.name ?? choice ?? DEFAULTS.storage;
    if (isOnPage(host) || !host.hasAttribute('column')) supplyColumn();
  }

  /** A column that is still the last engine's usual one becomes this engine's. */
  function supplyColumn() {
    const usual = STORAGES[storage.selectedIndex]?.defaultColumn ?? suppliedColumn;
    if (column.value === suppliedColumn) column.value = usual;
    suppliedColumn = usual;
  }

  /**
   * The options that say how the values are written.
   * @param {StorageInfo} stored
   * @param {ReadNamed} readNamed
   */
  function readFormat(stored, readNamed) {
    if (!hasExample()) {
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

  like.addEventListener('input', followExample);
  storage.addEventListener('input', () => {
    chosenStorages.set(host, storage.value);
    announce(storageNote, '');
    supplyColumn();
  });

  return {
    fields: { like, storage, column, idPrefix, lowercase, storedUlids },
    content: [
      box('', labelled('Example ID', like), element('p', { id: 'like-hint', class: 'hint' }, EXAMPLE_HINT), formatNote),
      box('row', labelled('Storage', storage, 'wide'), labelled('Column', column), prefixField),
      storageNote,
      columnNote,
      lowercaseField,
      version7Note,
    ],
    exampleTime: () => example()?.time,

    /** @param {string | undefined} property that the host has set, or none at first */
    update(property) {
      if (property === 'storage') chosenStorages.delete(host);
      if (!property || property === 'like' || property === 'storage') followExample();
    },

    render() {
      // The example is the one source of the prefix and the case, for as long as there is one.
      prefixField.hidden = hasExample();
      lowercaseField.hidden = hasExample();
      announce(formatNote, describeFormat(example()));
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
