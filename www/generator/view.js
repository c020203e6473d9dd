/** @import { Settings } from './batch.js' */

import { listKinds } from 'ulid-wasm/tools';
import {
  button,
  checkbox,
  choice,
  errorRegion,
  labelled,
  readField,
  select,
  statusRegion,
  textArea,
  textField,
} from '../controls.js';
import { copyButton } from '../copy.js';
import { announce, box, element } from '../dom.js';
import { download } from '../export.js';
import { counted, grouped, messageOf } from '../words.js';
import { describeDate, FORMATS, makeLines, parseCount, parseOptionalTime } from './batch.js';

const SHOWN = 1000;

/** @typedef {Settings & { lines: string, label: string, dated: string }} Batch */

function mount() {
  const kinds = [
    { name: 'ulid', label: 'ULID', hasTime: true },
    ...listKinds().flatMap(({ generators }) => generators),
  ];
  /** @param {KeyboardEvent} event */
  const keydown = (event) => event.key === 'Enter' && generate();
  const count = textField({ id: 'count', inputmode: 'numeric', 'aria-describedby': 'error', keydown });
  const time = textField({ id: 'time', placeholder: 'now, or 2026-10-12 09:30', 'aria-describedby': 'error', keydown });
  const [monotonic, lowercase] = [checkbox({ id: 'monotonic', checked: true }), checkbox({ id: 'lowercase' })];
  const kind = select(
    'kind',
    kinds.map(({ name, label }) => [name, label]),
  );
  const format = select(
    'format',
    Object.entries(FORMATS).map(([name, { label }]) => [name, label]),
  );
  const ids = textArea({ id: 'ids', part: 'field output', readonly: true, rows: 1 });
  const [error, status, countLabel] = [errorRegion(), statusRegion('hint'), new Text()];
  const timeField = labelled('Time (UTC)', time, 'wide');
  const ulidChoices = box(
    'choices',
    choice(monotonic, 'Monotonic (same-millisecond IDs keep their order)'),
    choice(lowercase, 'Lowercase', 'Mixed case sorts wrongly, and some libraries refuse lower case.'),
  );

  /** @type {Batch | undefined} */
  let batch;
  /** The last run to begin, and the form as it was then. @type {{ form: string, done: Promise<Batch | undefined> }} */
  let run = { form: '', done: Promise.resolve(undefined) };
  const form = () => JSON.stringify([count.value, kind.value, time.value, monotonic.checked]);

  /**
   * @param {Batch} from
   * @param {number} limit
   */
  function text(from, limit) {
    const lines = from.lines.slice(0, (from.lines.length / from.count) * limit);
    return FORMATS[format.value].write(from.kind === 'ulid' && lowercase.checked ? lines.toLowerCase() : lines);
  }

  function show() {
    ids.value = batch ? text(batch, SHOWN).trimEnd() : '';
    ids.rows = Math.min(ids.value.split('\n').length, 12);
    if (!batch || error.textContent) return announce(status, '');
    const what = counted(batch.count, batch.label) + batch.dated;
    const summary =
      batch.count > SHOWN ? `Showing the first ${grouped(SHOWN)} of ${what}. Copy and Download give all.` : `${what}.`;
    announce(
      status,
      run.form === form() ? summary : 'The settings have changed. Generate, Copy and Download make new IDs.',
    );
  }

  /** @param {() => boolean} isLatest */
  async function make(isLatest) {
    const { name, label, hasTime } = kinds[kind.selectedIndex];
    [countLabel.data, ulidChoices.hidden, timeField.hidden] = [`How many ${label}s`, name !== 'ulid', !hasTime];
    if (batch?.kind !== name) batch = undefined;
    announce(error, '');
    try {
      const size = readField(count, parseCount);
      const settings = {
        kind: name,
        count: size,
        time: hasTime ? readField(time, parseOptionalTime) : undefined,
        monotonic: monotonic.checked,
      };
      announce(status, 'Generating…');
      const lines = await makeLines(settings, isLatest);
      if (!lines || !isLatest()) return undefined;
      const dated = hasTime ? describeDate(lines, settings.time) : '';
      batch = { ...settings, lines, label, dated };
    } catch (thrown) {
      if (!isLatest()) return undefined;
      announce(error, messageOf(thrown));
      if (time.hasAttribute('aria-invalid')) time.closest('details')?.setAttribute('open', '');
    }
    show();
    return error.textContent ? undefined : batch;
  }

  function generate() {
    const next = { ...run, form: form() };
    run = next;
    next.done = make(() => run === next);
  }

  /** The batch that the form describes, made now if need be. */
  async function described() {
    if (run.form !== form()) generate();
    const awaited = run;
    const made = await awaited.done;
    return run === awaited && run.form === form() ? made : undefined;
  }

  async function save() {
    const made = await described();
    if (made) download(`${made.kind}s.${FORMATS[format.value].extension}`, [text(made, made.count)], error);
  }

  for (const control of [kind, monotonic]) control.addEventListener('change', generate);
  for (const control of [count, time, lowercase, format]) control.addEventListener('input', show);

  const content = [
    box(
      'row',
      labelled(countLabel, count, 'narrow'),
      button({ class: 'primary', part: 'button primary', click: generate }, 'Generate'),
    ),
    ulidChoices,
    element(
      'details',
      {},
      element('summary', {}, 'Time, kind and format'),
      box('row', timeField, labelled('Kind', kind), labelled('Format', format)),
    ),
    error,
    labelled('Generated IDs', ids),
    box(
      'row centred',
      copyButton('Copy', () => described().then((made) => made && text(made, made.count).trimEnd()), { id: 'copy' }),
      button({ id: 'download', click: save }, 'Download'),
      status,
    ),
  ];
  /** @param {string} [attribute] */
  const update = (attribute) => (attribute === 'lowercase' ? show() : generate());
  return { content, fields: { count, lowercase }, update };
}

/** @type {import('../define.js').View} */
export const generator = { defaults: { count: 5, lowercase: false }, mount };
