/** @import { GeneratorLogic, Settings } from './batch.js' */

import {
  button,
  checkbox,
  choice,
  errorRegion,
  labelled,
  readField,
  reportEdit,
  select,
  statusRegion,
  textArea,
  textField,
  unmark,
} from '../../shared/controls.js';
import { copyButton } from '../../shared/copy.js';
import { announce, box, element } from '../../shared/dom.js';
import { download } from '../../shared/export.js';
import { readPrefix } from '../../shared/form-input.js';
import { counted, grouped, messageOf } from '../../shared/formatting.js';
import { framed } from '../../shared/frame.js';
import { FORMATS, parseCount } from './batch.js';

const SHOWN = 1000;

/** @typedef {Settings & { lines: string, label: string, dated: string }} Batch */
/** @typedef {{ form: string, isDone: boolean, failure: string, done: Promise<void> }} Run */

/**
 * @param {HTMLElement} host
 * @param {GeneratorLogic} logic
 */
function mount(host, { otherKinds, parseOptionalTime, makeLines, describeDate }) {
  const kinds = [{ name: 'ulid', label: 'ULID', hasTime: true }, ...otherKinds()];
  const isFull = kinds.length > 1;
  /** @param {KeyboardEvent} event */
  const keydown = (event) => event.key === 'Enter' && generate();
  const count = textField({ id: 'count', inputmode: 'numeric', 'aria-describedby': 'error', keydown });
  const time = textField({ id: 'time', placeholder: 'now, or 2026-10-12 09:30', 'aria-describedby': 'error', keydown });
  const idPrefix = textField({ id: 'prefix', placeholder: 'such as order', 'aria-describedby': 'error', keydown });
  const monotonic = checkbox({ id: 'monotonic', checked: true });
  const lowercase = checkbox({ id: 'lowercase' });
  const kind = select(
    'kind',
    kinds.map(({ name, label }) => [name, label]),
  );
  const format = select(
    'format',
    Object.entries(FORMATS).map(([name, { label }]) => [name, label]),
  );
  const ids = textArea({ id: 'ids', part: 'field output', readonly: true, rows: 1 });
  const error = errorRegion();
  const status = statusRegion('hint');
  const countLabel = new Text();
  const timeField = labelled('Time (UTC)', time, 'wide');
  const ulidChoices = box(
    'choices',
    choice(monotonic, 'Monotonic (same-millisecond IDs keep their order)'),
    choice(lowercase, 'Lowercase', 'Mixed case sorts wrongly, and some libraries refuse lower case.'),
  );
  const more = element(
    'details',
    {},
    element('summary', {}, isFull ? 'Prefix, time, kind and format' : 'Prefix and format'),
    box(
      'row',
      labelled('Prefix', idPrefix, 'wide'),
      isFull && timeField,
      isFull && labelled('Kind', kind, 'wide'),
      labelled('Format', format, 'wide'),
    ),
  );

  /** The last batch that was made. It stays in view when a later run fails. @type {Batch | undefined} */
  let batch;
  /** The last run to begin, and the form as it was then. @type {Run} */
  let run = { form: '', isDone: true, failure: '', done: Promise.resolve() };
  let isMounted = false;
  const hasPrefix = () => idPrefix.value.trim() !== '';
  /** ULIDs that follow a prefix have the bits of a UUIDv7, so a batch cannot gain or lose one. */
  const needsOtherBits = () => batch?.kind === 'ulid' && batch.hasPrefix !== hasPrefix();
  const form = () => JSON.stringify([count.value, kind.value, time.value, monotonic.checked]);

  /** @returns {Settings} */
  function readSettings() {
    const { name, hasTime } = kinds[kind.selectedIndex];
    return {
      kind: name,
      count: readField(count, parseCount),
      time: hasTime ? readField(time, (typed) => parseOptionalTime?.(typed, name)) : undefined,
      monotonic: monotonic.checked,
      hasPrefix: hasPrefix(),
    };
  }

  /** What is wrong with the form as it is now. A count or a time that is being typed is not judged until a run has failed. */
  function fault() {
    unmark(count, time, idPrefix);
    try {
      if (run.failure) readSettings();
      readField(idPrefix, readPrefix);
      return run.form === form() ? run.failure : '';
    } catch (thrown) {
      return messageOf(thrown);
    }
  }

  /**
   * @param {Batch} from
   * @param {number} limit
   */
  function linesOf(from, limit) {
    const prefix = idPrefix.hasAttribute('aria-invalid') ? '' : readPrefix(idPrefix.value);
    const lines = from.lines.slice(0, (from.lines.length / from.count) * limit);
    const cased = from.kind === 'ulid' && lowercase.checked ? lines.toLowerCase() : lines;
    return prefix ? cased.replace(/^(?=.)/gm, prefix) : cased;
  }

  /** @type {typeof linesOf} */
  const text = (from, limit) => FORMATS[format.value].write(linesOf(from, limit));

  function summary() {
    if (!run.isDone) return 'Generating…';
    if (!batch) return '';
    if (run.form !== form()) return 'The settings have changed. Generate, Copy and Download make new IDs.';
    const what = counted(batch.count, batch.label) + batch.dated;
    if (batch.count <= SHOWN) return `${what}.`;
    return `Showing the first ${grouped(SHOWN)} of ${what}. Copy and Download give all.`;
  }

  function render() {
    const { name, label, hasTime } = kinds[kind.selectedIndex];
    countLabel.data = `How many ${label}s`;
    ulidChoices.hidden = name !== 'ulid';
    timeField.hidden = !hasTime;
    announce(error, fault());
    more.open ||= more.querySelector('[aria-invalid]') !== null;
    ids.value = batch?.kind === name && !needsOtherBits() ? text(batch, SHOWN).trimEnd() : '';
    ids.rows = Math.min(ids.value.split('\n').length, 12);
    announce(status, error.textContent ? '' : summary());
  }

  /** The first batch is no change, so the host does not hear of it. */
  function report() {
    // React hears no event while it sets a property.
    if (isMounted) queueMicrotask(() => reportEdit(host));
  }

  /** @param {Run} own */
  async function make(own) {
    const { label, hasTime } = kinds[kind.selectedIndex];
    try {
      const settings = readSettings();
      const making = makeLines(settings, () => run === own);
      const lines = typeof making === 'string' ? making : await making;
      if (!lines || run !== own) return;
      const [first] = lines.split('\n', 1);
      batch = { ...settings, lines, label, dated: hasTime ? describeDate(first, settings.time) : '' };
    } catch (thrown) {
      own.failure = messageOf(thrown);
    }
    own.isDone = true;
    render();
    if (!own.failure) report();
  }

  function generate() {
    if (batch?.kind !== kind.value) batch = undefined;
    run = { ...run, form: form(), isDone: false, failure: '' };
    run.done = make(run);
    render();
  }

  /** All of the batch that the form describes, made now if need be. Nothing if the form has a fault. */
  async function wholeText() {
    if (run.form !== form()) generate();
    const awaited = run;
    await awaited.done;
    return batch && run === awaited && run.form === form() && !fault() ? text(batch, batch.count) : undefined;
  }

  async function save() {
    const made = await wholeText();
    if (made) download(`${kind.value}s.${FORMATS[format.value].extension}`, [made], error);
  }

  for (const control of [kind, monotonic]) control.addEventListener('change', generate);
  for (const control of [count, time, lowercase, format]) control.addEventListener('input', render);
  idPrefix.addEventListener('input', () => (needsOtherBits() ? generate() : render()));

  const part = 'button primary';
  const content = [
    box(
      'row',
      labelled(countLabel, count, 'narrow'),
      button({ class: 'primary', part, click: generate }, element('span', { part }, 'Generate')),
    ),
    ulidChoices,
    more,
    error,
    labelled('Generated IDs', ids),
    box(
      'row centred',
      copyButton('Copy', async () => (await wholeText())?.trimEnd(), { id: 'copy' }),
      button({ id: 'download', click: save }, 'Download'),
      status,
    ),
  ];

  /** @param {string} [property] none at first */
  function update(property = 'count') {
    if (property === 'count' || needsOtherBits()) generate();
    else {
      render();
      report();
    }
    isMounted = true;
  }

  const allIds = () => (batch ? linesOf(batch, batch.count).trimEnd().split('\n') : []);
  return { content, fields: { count, lowercase, idPrefix }, update, result: allIds };
}

/**
 * @param {GeneratorLogic} logic
 * @returns {import('../../shared/define.js').View}
 */
export const generatorOf = (logic) => ({
  defaults: { count: 5, lowercase: false, idPrefix: '' },
  resultName: 'ids',
  mount: framed((host) => mount(host, logic)),
});
