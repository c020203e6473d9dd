// Time range: the two halves of its form, and the SQL that they give.

import { plausibleDates } from 'ulid-wasm/tools';
import { errorRegion, readField, reportEdit, statusRegion, unmark } from '../../shared/controls.js';
import { announce, box, element, fill, paragraph } from '../../shared/dom.js';
import { iso, messageOf } from '../../shared/formatting.js';
import { framed } from '../../shared/frame.js';
import { copyLinkButton } from '../../shared/links.js';
import { columnForm } from './column-form.js';
import { DEFAULTS, settingsOf } from './settings.js';
import { matchingId, rowsFor } from './sql.js';
import { windowForm } from './window-form.js';

/**
 * Reads a field. If that fails, the message names the field and goes right below it.
 * @typedef {<T>(name: string, field: HTMLInputElement | HTMLSelectElement, read: (text: string) => T) => T} ReadNamed
 */

/** @param {{ from: number, to: number }} window */
function doubtOf({ from, to }) {
  if (from === to) {
    return 'From and To are the same instant, so this SQL matches nothing. For a whole day, set To to the next day.';
  }
  return from < plausibleDates().first ? `The window starts before 2000, at ${iso(from)}.` : '';
}

/** @param {HTMLElement} host */
function mount(host) {
  const when = windowForm(host, () => {
    render();
    reportEdit(host);
  });
  const column = columnForm(host);
  const inputs = [...when.inputs, ...Object.values(column.fields)];
  const error = errorRegion();
  const status = statusRegion('hint');
  const warning = paragraph('note');
  const result = element('dl', { id: 'result', part: 'output' });
  const linkRow = box('row');

  /** @type {ReadNamed} */
  function readNamed(name, field, read) {
    try {
      return readField(field, read);
    } catch (thrown) {
      const before = field.closest('.field');
      if (before?.nextSibling !== error) before?.after(error);
      throw new Error(`${name}: ${messageOf(thrown)}`);
    }
  }

  function render() {
    when.render(column.exampleTime());
    column.render();
    unmark(...inputs);
    try {
      const options = { ...when.read(readNamed), ...column.read(readNamed) };
      const window = { from: iso(options.from), to: iso(options.to) };
      // A link has instants, so that it means the same in any zone.
      const link = () => settingsOf(host, { ...window, local: '' });
      column.fields.like.placeholder = matchingId(options);
      fill(result, ...rowsFor(options));
      fill(linkRow, copyLinkButton(host, 'range', link));
      announce(status, `IDs made from ${window.from} up to ${window.to}:`);
      announce(warning, doubtOf(options));
      announce(error, '');
    } catch (thrown) {
      for (const part of [result, linkRow, status, warning]) fill(part);
      column.fields.like.placeholder = '';
      announce(error, messageOf(thrown));
    }
  }

  /** @param {string} [property] none at first */
  function update(property) {
    when.update(property);
    column.update(property);
    render();
  }

  for (const field of inputs) field.addEventListener('input', render);
  when.ends.append(error);
  const content = [when.ends, warning, ...when.helpers, ...column.content, status, result, linkRow];
  return { content, fields: { ...when.fields, ...column.fields }, update };
}

/** @type {import('../../shared/define.js').View} */
export const range = { defaults: DEFAULTS, mount: framed(mount) };
