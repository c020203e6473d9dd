/** @import { Storage } from 'ulid-wasm/tools' */

import { parseTime } from 'ulid-wasm/tools';
import {
  button,
  checkbox,
  choice,
  errorRegion,
  labelled,
  readField,
  select,
  statusRegion,
  textField,
} from '../controls.js';
import { announce, box, element, fill, paragraph } from '../dom.js';
import { copyLinkButton } from '../links.js';
import { iso, messageOf, YEAR_2000, zoneName } from '../words.js';
import { parseColumn, rowsFor, STORAGES } from './sql.js';
import { DAY, PRESETS, typed, windowOf } from './times.js';

/** @param {HTMLElement} host */
function mount(host) {
  const [from, to] = ['from', 'to'].map((id) =>
    textField({ id, 'aria-describedby': 'time-hint error', input: onTyping }),
  );
  const [utc, local] = ['utc', 'local'].map((id) =>
    checkbox({ id, type: 'radio', name: 'zone', checked: id === 'utc', change: onZone }),
  );
  const storage = select('storage', STORAGES);
  const column = textField({ id: 'column', 'aria-describedby': 'error' });
  const lowercase = checkbox({ id: 'lowercase' });
  const [error, status, warning] = [errorRegion(), statusRegion('hint'), paragraph('note')];
  const timeHint = element('p', { id: 'time-hint', class: 'hint' });
  const result = element('dl', { id: 'result', part: 'output' });
  /** The preset that filled the fields, until the visitor types. @type {string | undefined} */
  let preset;
  let linkInput = '';
  const linkRow = box(
    'row',
    copyLinkButton(host, 'range', () => linkInput),
  );

  /**
   * Reads a field. If that fails, the message names the field and goes right below it.
   * @template T
   * @param {string} name
   * @param {HTMLInputElement | HTMLSelectElement} field
   * @param {(text: string) => T} read
   */
  function readNamed(name, field, read) {
    try {
      return readField(field, read);
    } catch (thrown) {
      const before = field.closest('.field');
      if (before?.nextSibling !== error) before?.after(error);
      throw new Error(`${name}: ${messageOf(thrown)}`);
    }
  }

  /** @param {string} text */
  const timeOf = (text) => parseTime(text, { local: local.checked });

  function readOptions() {
    const start = readNamed('From', from, timeOf);
    const end = readNamed('To', to, (text) => {
      const time = timeOf(text);
      if (time < start) throw new Error('The window ends before it starts. Swap the two times.');
      return time;
    });
    const stored = readNamed('Storage', storage, (name) => {
      if (!name) throw new Error('Choose one from the list.');
      return /** @type {Storage} */ (name);
    });
    return {
      from: start,
      to: end,
      storage: stored,
      lowercase: lowercase.checked,
      ...readNamed('Column', column, parseColumn),
    };
  }

  function refresh() {
    const zone = local.checked ? `local time (${zoneName()})` : 'UTC';
    timeHint.textContent = `Presets, and times without an offset, are in ${zone}. The window includes its start but not its end.`;
    for (const field of [from, to, storage, column]) field.removeAttribute('aria-invalid');
    try {
      const options = readOptions();
      fill(result, ...rowsFor(options));
      announce(status, `IDs made from ${iso(options.from)} up to ${iso(options.to)}:`);
      announce(warning, doubtOf(options));
      announce(error, '');
      const shared = { from: iso(options.from), to: iso(options.to), storage: storage.value, column: column.value };
      linkInput = String(new URLSearchParams({ ...shared, lowercase: String(lowercase.checked) }));
    } catch (thrown) {
      fill(result);
      for (const region of [status, warning]) announce(region, '');
      announce(error, messageOf(thrown));
    }
    linkRow.hidden = !linkRow.firstChild || !result.firstChild;
  }

  /** @param {string} name */
  function usePreset(name) {
    preset = name;
    [from.value, to.value] = windowOf(name, local.checked).map((time) => typed(time, local.checked));
    refresh();
  }

  function onTyping() {
    preset = undefined;
    refresh();
  }

  function onZone() {
    if (preset) usePreset(preset);
    else refresh();
  }

  /** An end that no attribute gives is today's, unless that would put it on the wrong side of the other. */
  function supplyEnds() {
    const [today, tomorrow] = windowOf('Today', local.checked);
    /** @param {string} name */
    const isOpen = (name) =>
      !host.hasAttribute(name) && (fields[name].value === '' || fields[name].value === supplied[name]);
    const [start, end] = [from, to].map((field) => (isOpen(field.id) ? undefined : attempt(() => timeOf(field.value))));
    if (isOpen('from') && isOpen('to')) preset = 'Today';
    if (isOpen('from'))
      from.value = supplied.from = typed(
        end !== undefined && end <= today ? Math.max(0, end - DAY) : today,
        local.checked,
      );
    if (isOpen('to'))
      to.value = supplied.to = typed(start !== undefined && start >= tomorrow ? start + DAY : tomorrow, local.checked);
  }

  /** @type {Record<string, HTMLInputElement | HTMLSelectElement>} */
  const fields = { from, to, storage, column, lowercase };
  /** @type {Record<string, string>} */
  const supplied = {};
  for (const control of [storage, column, lowercase]) control.addEventListener('input', refresh);
  const presets = Object.keys(PRESETS).map((name) => button({ class: 'small', click: () => usePreset(name) }, name));
  const content = [
    box('row', labelled('From', from, 'wide'), labelled('To', to, 'wide'), error),
    warning,
    element('div', { class: 'row tight', role: 'group', 'aria-label': 'Presets' }, ...presets),
    box(
      '',
      element(
        'div',
        { class: 'row', role: 'radiogroup', 'aria-label': 'Zone' },
        choice(utc, 'UTC'),
        choice(local, 'Local time'),
      ),
      timeHint,
    ),
    box('row', labelled('Storage', storage, 'wide'), labelled('Column', column, 'wide')),
    choice(lowercase, 'Lowercase', 'Match the column. Mixed case sorts wrongly, and some libraries refuse lower case.'),
    status,
    result,
    linkRow,
  ];

  /** @param {string} [attribute] */
  function update(attribute = 'from') {
    if (attribute === 'from' || attribute === 'to') {
      preset = undefined;
      supplyEnds();
    }
    refresh();
  }
  return { content, fields, update };
}

/** @param {{ from: number, to: number }} window */
function doubtOf({ from, to }) {
  if (from === to)
    return 'From and To are the same instant, so this SQL matches nothing. For a whole day, set To to the next day.';
  return from < YEAR_2000 ? `The window starts before 2000, at ${iso(from)}.` : '';
}

/** @param {() => number} read */
function attempt(read) {
  try {
    return read();
  } catch {
    // The field's own message says why.
    return undefined;
  }
}

/** @type {import('../define.js').View} */
export const range = {
  defaults: { from: '', to: '', storage: 'postgres-text', column: 'id', lowercase: false },
  mount,
};
