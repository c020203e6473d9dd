import { plausibleDates, timeSQL } from 'ulid-wasm/tools';
import {
  button,
  checkbox,
  choice,
  errorRegion,
  labelled,
  option,
  readField,
  reportEdit,
  select,
  statusRegion,
  textField,
  unmark,
} from '../controls.js';
import { announce, box, element, fill, paragraph } from '../dom.js';
import { framed } from '../frame.js';
import { copyLinkButton, isOnPage } from '../links.js';
import { attempt, readPrefix } from '../typed.js';
import { readTime } from '../typed-time.js';
import { DAY, iso, messageOf, zoneName } from '../words.js';
import { parseColumn } from './column.js';
import { matchingId, STORAGES, settingsFor } from './example.js';
import { rowsFor } from './sql.js';
import { PRESETS, typed, windowOf } from './times.js';

const MIDNIGHT = /^\d{4}-\d\d-\d\d([T ][0:.]+Z?)?$/;

function storageMenu() {
  const menu = select('storage', []);
  for (const label of new Set(STORAGES.map(({ engine }) => engine))) {
    const own = STORAGES.filter(({ engine }) => engine === label);
    // A closed menu does not show the group, so each option names its engine too.
    menu.append(element('optgroup', { label }, ...own.map((one) => option([one.name, `${label}, ${one.label}`]))));
  }
  return menu;
}

/** @param {HTMLElement} host */
function mount(host) {
  const [from, to] = ['from', 'to'].map((id) => textField({ id, 'aria-describedby': 'time-hint error' }));
  const [utc, local] = ['utc', 'local'].map((id) =>
    checkbox({ id, type: 'radio', name: 'zone', checked: id === 'utc' }),
  );
  const storage = storageMenu();
  const column = textField({ id: 'column', 'aria-describedby': 'error' });
  const idPrefix = textField({ id: 'prefix', placeholder: 'such as order', 'aria-describedby': 'error' });
  const lowercase = checkbox({ id: 'lowercase' });
  const like = textField({ id: 'like', 'aria-describedby': 'like-hint error' });
  const fields = { local, from, to, like, storage, column, idPrefix, lowercase };
  const presets = Object.keys(PRESETS).map((name) => button({ class: 'small', click: () => press(name) }, name));
  const [error, status, warning, columnNote] = [
    errorRegion(),
    statusRegion('hint'),
    paragraph('note'),
    paragraph('hint'),
  ];
  const timeHint = element('p', { id: 'time-hint', class: 'hint' });
  const result = element('dl', { id: 'result', part: 'output' });
  const linkRow = box('row');

  /** The preset that filled the fields, until the visitor types. @type {string | undefined} */
  let preset;
  /** What was put into each field for lack of an attribute. */
  const supplied = { from: '', to: '', column: 'id' };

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

  /** @param {HTMLInputElement} field */
  function timeOf(field) {
    const options = { local: local.checked };
    // A window that ends at midnight has nothing of that day.
    const end = MIDNIGHT.test(to.value)
      ? attempt(() => typed(readTime(to.value, options) - 1, local.checked))
      : to.value;
    return readTime(field.value, { ...options, beside: field === from ? end : from.value });
  }

  function readForm() {
    const start = readNamed('From', from, () => timeOf(from));
    const end = readNamed('To', to, () => {
      const time = timeOf(to);
      if (time < start) throw new Error('The window ends before it starts. Swap the two times.');
      return time;
    });
    const stored = readNamed('Storage', storage, () => {
      if (storage.selectedIndex < 0) throw new Error('Choose one from the list.');
      return STORAGES[storage.selectedIndex];
    });
    const { remark, ...names } = readNamed('Column', column, (text) => {
      const parsed = parseColumn(text, stored);
      // Throws if the engine cannot take such a name.
      timeSQL({ storage: stored.name, column: parsed.column, table: parsed.table });
      return parsed;
    });
    const example = like.value.trim();
    if (example) readNamed('Example ID', like, () => timeSQL({ like: example, storage: stored.name }));
    const typedPrefix = readNamed('Prefix', idPrefix, (text) => {
      if (text.trim() && !stored.isText)
        throw new Error('Only a text column can hold one. Clear it, or choose another storage.');
      return readPrefix(text);
    });
    const { idPrefix: prefix = typedPrefix, isVersion7 = false } = settingsFor(example, stored.name) ?? {};
    const described = example ? { like: example } : { lowercase: lowercase.checked, prefix: prefix || undefined };
    const options = { from: start, to: end, storage: stored.name, ...described, ...names };
    return { options, stored, format: { prefix, lowercase: lowercase.checked, isVersion7 }, remark };
  }

  function render() {
    const zone = local.checked ? `local time (${zoneName()})` : 'UTC';
    timeHint.textContent = `Presets, and times without an offset, are in ${zone}. The window includes its start but not its end.`;
    for (const one of presets) one.ariaPressed = String(one.textContent === preset);
    unmark(from, to, like, storage, column, idPrefix);
    try {
      const { options, stored, format, remark } = readForm();
      const window = { from: iso(options.from), to: iso(options.to) };
      // A link has instants, so that it means the same in any zone.
      const link = () => settingsOf(host, { ...window, local: '' });
      like.placeholder = options.from < options.to ? matchingId(options.from, stored, format) : '';
      fill(result, ...rowsFor(options, format, like.placeholder));
      fill(linkRow, copyLinkButton(host, 'range', link));
      announce(status, `IDs made from ${window.from} up to ${window.to}:`);
      announce(warning, doubtOf(options));
      announce(columnNote, remark);
      announce(error, '');
    } catch (thrown) {
      for (const part of [result, linkRow, status, warning, columnNote]) fill(part);
      like.placeholder = '';
      announce(error, messageOf(thrown));
    }
  }

  /** @param {string | undefined} name of the preset that holds from now on */
  function usePreset(name) {
    preset = name;
    if (name) [from.value, to.value] = windowOf(name, local.checked).map((time) => typed(time, local.checked));
  }

  /** @param {string} name of a preset */
  function press(name) {
    usePreset(name);
    render();
    reportEdit(host);
  }

  function followExample() {
    const settings = settingsFor(like.value, storage.value);
    if (!settings) return;
    [storage.value, idPrefix.value, lowercase.checked] = [settings.storage, settings.idPrefix, settings.lowercase];
    if (isOnPage(host) || !host.hasAttribute('column')) supplyColumn();
  }

  /** An example no longer holds once the prefix or the case is another. */
  function dropOutdatedExample() {
    const seen = settingsFor(like.value, storage.value);
    const isSamePrefix = [idPrefix.value, attempt(() => readPrefix(idPrefix.value))].includes(seen?.idPrefix);
    if (seen && !(isSamePrefix && seen.lowercase === lowercase.checked)) like.value = '';
  }

  /** A column that is still the last engine's usual one becomes this engine's. */
  function supplyColumn() {
    const usual = STORAGES[storage.selectedIndex]?.defaultColumn ?? supplied.column;
    if (column.value === supplied.column) column.value = usual;
    supplied.column = usual;
  }

  /** An end that no attribute gives is today's, unless that would put it on the wrong side of the other. */
  function supplyEnds() {
    const [today, tomorrow] = windowOf('Today', local.checked);
    const [isFromOpen, isToOpen] = /** @type {const} */ (['from', 'to']).map(
      (name) => !host.hasAttribute(name) && ['', supplied[name]].includes(fields[name].value),
    );
    const [start, end] = [from, to].map((field) => attempt(() => timeOf(field)));
    preset = isFromOpen && isToOpen ? 'Today' : undefined;
    if (isFromOpen) {
      const isEarlier = !isToOpen && end !== undefined && end <= today;
      from.value = supplied.from = typed(isEarlier ? Math.max(0, end - DAY) : today, local.checked);
    }
    if (isToOpen) {
      const isLater = !isFromOpen && start !== undefined && start >= tomorrow;
      to.value = supplied.to = typed(isLater ? start + DAY : tomorrow, local.checked);
    }
  }

  for (const field of [from, to]) field.addEventListener('input', () => usePreset(undefined));
  for (const radio of [utc, local]) radio.addEventListener('input', () => usePreset(preset));
  for (const field of [idPrefix, lowercase]) field.addEventListener('input', dropOutdatedExample);
  like.addEventListener('input', followExample);
  storage.addEventListener('input', supplyColumn);
  for (const field of [utc, ...Object.values(fields)]) field.addEventListener('input', render);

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
    box(
      '',
      labelled('Example ID', like),
      element(
        'p',
        { id: 'like-hint', class: 'hint' },
        'Paste an ID as the column holds it, to set the storage, the prefix and the case.',
      ),
    ),
    box('row', labelled('Storage', storage, 'wide'), labelled('Column', column), labelled('Prefix', idPrefix)),
    columnNote,
    choice(lowercase, 'Lowercase', 'Match the column. Mixed case sorts wrongly, and some libraries refuse lower case.'),
    status,
    result,
    linkRow,
  ];

  /** @param {string} [property] none at first */
  function update(property) {
    if (!property || ['from', 'to', 'local'].includes(property)) supplyEnds();
    if (!host.hasAttribute('column') && (!property || property === 'storage')) supplyColumn();
    if (property === 'like' || (!property && like.value)) followExample();
    // A storage that a host gives beside an example still counts.
    const isExampleNew = !property || (property === 'like' && !isOnPage(host));
    if (isExampleNew && host.hasAttribute('storage')) storage.value = String(host.getAttribute('storage'));
    if (property === 'idPrefix' || property === 'lowercase') dropOutdatedExample();
    utc.checked = !local.checked;
    render();
  }
  return { content, fields, update };
}

/** @param {{ from: number, to: number }} window */
function doubtOf({ from, to }) {
  if (from === to)
    return 'From and To are the same instant, so this SQL matches nothing. For a whole day, set To to the next day.';
  return from < plausibleDates().first ? `The window starts before 2000, at ${iso(from)}.` : '';
}

/**
 * The form of an element, as a link holds it.
 * @param {HTMLElement} host
 * @param {Record<string, string>} [changes] an empty text leaves a setting out
 */
export function settingsOf(host, changes = {}) {
  const settings = Object.keys(range.defaults).map((name) => [name, changes[name] ?? String(Reflect.get(host, name))]);
  return String(new URLSearchParams(settings.filter(([name]) => changes[name] !== '')));
}

/** @type {import('../define.js').View} */
export const range = {
  defaults: {
    local: false,
    from: '',
    to: '',
    like: '',
    storage: 'postgres-text',
    column: 'id',
    idPrefix: '',
    lowercase: false,
  },
  mount: framed(mount),
};
