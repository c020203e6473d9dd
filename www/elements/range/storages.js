// The menu of storages, and which of them suits an example.

/** @import { StorageInfo } from 'ulid-wasm/tools' */
/** @import { Example } from '#internal/tools' */

import { listStorages } from 'ulid-wasm/tools';
import { allStorages, usualStorageOf } from '#internal/tools';
import { option, select } from '../../shared/controls.js';
import { element } from '../../shared/dom.js';
import { DEFAULTS } from './settings.js';

export const STORAGES = listStorages();

/** @param {string} name */
const storageNamed = (name) => STORAGES.find((storage) => storage.name === name);

/** A closed menu does not show the group, so each option names its engine too. @param {StorageInfo} storage */
export const labelOf = ({ engine, label }) => `${engine}, ${label}`;

export function storageMenu() {
  const menu = select('storage', []);
  for (const label of new Set(STORAGES.map(({ engine }) => engine))) {
    const own = STORAGES.filter(({ engine }) => engine === label);
    menu.append(element('optgroup', { label }, ...own.map((one) => option([one.name, labelOf(one)]))));
  }
  return menu;
}

/**
 * The names of the storages that can hold an example, the likeliest first.
 * @param {Example} example
 * @returns {string[]}
 */
export const namesFitting = ({ fits }) =>
  fits.flatMap((type) => allStorages().flatMap(({ name, storage }) => (storage.holds === type ? [name] : [])));

/**
 * @param {Example} example
 * @param {string} shown
 */
function guessFor(example, shown) {
  const name = usualStorageOf(example);
  const guess = storageNamed(name);
  const isNews = guess && (name !== shown || name !== DEFAULTS.storage);
  return {
    name,
    remark: isNews
      ? `Storage is now “${labelOf(guess)}”. That is a guess from the example: choose yours if it differs.`
      : '',
  };
}

/**
 * The storage to show for an example. A choice keeps its engine, and also its type if that can hold the example.
 * @param {Example} example
 * @param {string | null} choice
 * @param {string} shown the storage so far
 * @returns {{ name: string, remark: string }}
 */
export function storageFor(example, choice, shown) {
  if (choice === null) return guessFor(example, shown);
  const chosen = storageNamed(choice);
  const fitting = namesFitting(example);
  const other = fitting.map(storageNamed).find((storage) => storage?.dialect === chosen?.dialect);
  if (!chosen || !other || fitting.includes(choice)) return { name: choice, remark: '' };
  return {
    name: other.name,
    remark: `“${labelOf(chosen)}” cannot hold ${example.label}, so Storage is now “${labelOf(other)}”.`,
  };
}
