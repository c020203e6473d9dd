// Reading in the full script: any kind of ID, a list or a ticket.

/** @import { ULIDError } from 'ulid-wasm/tools' */
/** @import { Entry } from './entries.js' */

import { timeSQL } from 'ulid-wasm/tools';
import { carrier } from '../../shared/carry.js';
import { box } from '../../shared/dom.js';
import { attempt } from '../../shared/form-input.js';
import { checkReading, labelOfKind, readableKinds } from '../../shared/kinds.js';
import { copyLinkButton } from '../../shared/links.js';
import tables from '../../shared/tables.css';
import { card } from './card.js';
import { readingChoices } from './choices.js';
import { readText } from './entries.js';
import listStyles from './list.css';
import { list } from './list.js';
import { checkPrefix } from './own-prefix.js';

/**
 * The entry, or an error in its place if the reader has a prefix and its ID is not one of those.
 * @param {Entry} entry
 * @param {string} wanted
 * @returns {Entry}
 */
function ownEntry(entry, wanted) {
  const { text, found } = entry;
  if (!wanted || !found) return entry;
  const { kind, prefix = '', separator = '' } = found;
  try {
    if (kind !== 'ulid')
      throw new Error(`This must be “${wanted}” and a ULID. It is another kind of ID: ${labelOfKind(kind)}.`);
    checkPrefix(prefix + separator, found.text ?? text, wanted);
    return entry;
  } catch (error) {
    return { text, error: /** @type {ULIDError} */ (error) };
  }
}

/**
 * The button that takes an ID into Time range, if SQL would date it as the reader does.
 * @param {HTMLElement} host
 * @param {Entry} entry
 */
function carrierFor(host, { text, found, as }) {
  if (!found || found.time === null) return undefined;
  // SQL dates an ID as a ULID, a UUIDv7 or an ObjectId, and by no other reading.
  const hasSameDate = as ? as === 'ulid' : !found.readings.some((other) => other.as === 'ulid');
  const offer = { like: text, day: found.time };
  return hasSameDate && attempt(() => timeSQL({ like: text })) ? carrier(host, () => [offer]) : undefined;
}

/** @type {import('./view.js').Reading['mount']} */
function mount(host, { render, repair }) {
  const choices = readingChoices(host, render);

  /**
   * @param {string} text
   * @param {Entry[]} entries
   */
  function actions(text, entries) {
    const link = copyLinkButton(host, 'read', () => encodeURIComponent(text.trimEnd()) + choices.inLink());
    if (!link) return [];
    const toRange = entries.length === 1 ? carrierFor(host, entries[0]) : undefined;
    return [box('row tight', link, toRange?.control), toRange?.question];
  }

  /** @type {import('./view.js').MountedReading['answer']} */
  function answer(text, prefix) {
    choices.show();
    const chosen = choices.read();
    if (chosen.as) checkReading(chosen.as);
    if (text.trim() === '') return undefined;
    const contents = readText(text, chosen);
    choices.show(contents);
    const entries = contents.entries.map((entry) => ownEntry(entry, prefix));
    const [{ text: id, found, as, error }] = entries;
    if (entries.length === 1 && !found) throw error;
    const { summary, content } =
      entries.length === 1 && found ? card(id, found, as) : list(entries, !!contents.isColumn, repair);
    return { summary, content: [...content, ...actions(text, entries)] };
  }

  return { answer, controls: choices.controls, fields: choices.fields, update: choices.update, edit: choices.edit };
}

/** @type {import('./view.js').Reading} */
export const anyKindReading = {
  invitation: 'Paste an ID, a list or a ticket',
  kinds: readableKinds,
  styles: tables + listStyles,
  mount,
};
