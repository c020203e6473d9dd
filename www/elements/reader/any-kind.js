// Reading in the full script: any kind of ID, a list or a ticket.

/** @import { ULIDError } from 'ulid-wasm/tools' */
/** @import { Entry } from './entries.js' */

import { timeSQL } from 'ulid-wasm/tools';
import { carrier, startsMeantBy } from '../../shared/carry.js';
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
 * @param {string} whole the reader's text
 * @returns {Entry}
 */
function ownEntry(entry, wanted, whole) {
  const { text, found } = entry;
  if (!wanted || !found) return entry;
  const { kind, prefix = '', separator = '' } = found;
  try {
    if (kind !== 'ulid')
      throw new Error(`This must be “${wanted}” and a ULID. It is another kind of ID: ${labelOfKind(kind)}.`);
    checkPrefix(prefix + separator, found.text ?? text, wanted, whole);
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
function carrierFor(host, { found, as, start = '', id = '' }) {
  if (!found || found.time === null) return undefined;
  const day = found.time;
  // SQL dates an ID as a ULID, a UUIDv7 or an ObjectId, and by no other reading.
  const hasSameDate = as ? as === 'ulid' : !found.readings.some((other) => other.as === 'ulid');
  const offers = () => startsMeantBy(start).map((one) => ({ like: one + id, day }));
  return hasSameDate && attempt(() => timeSQL({ like: id })) ? carrier(host, offers) : undefined;
}

/** @type {import('./view.js').ReaderLogic['mount']} */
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

  /** @type {import('./view.js').MountedLogic['answer']} */
  function answer(text, prefix) {
    choices.show();
    const chosen = choices.read();
    if (chosen.as) checkReading(chosen.as);
    if (text.trim() === '') return undefined;
    const contents = readText(text, chosen);
    choices.show(contents);
    const entries = contents.entries.map((entry) => ownEntry(entry, prefix, text));
    const [{ text: id, found, as, error }] = entries;
    if (entries.length === 1 && !found) throw error;
    const { summary, content } =
      entries.length === 1 && found ? card(id, found, as) : list(entries, !!contents.isColumn, repair, choices.paging);
    return { summary, content: [...content, ...actions(text, entries)] };
  }

  return { answer, controls: choices.controls, fields: choices.fields, update: choices.update, reset: choices.reset };
}

/** @type {import('./view.js').ReaderLogic} */
export const anyKindReader = {
  invitation: 'Paste an ID, a list or a ticket',
  kinds: readableKinds,
  styles: tables + listStyles,
  mount,
};
