/** @import { Reading, ULIDError } from 'ulid-wasm/tools' */
/** @import { Child } from '../dom.js' */
/** @import { Entry } from './entries.js' */

import {
  checkReading,
  INVITATION,
  isFull,
  labelOfReading,
  list,
  readableKinds,
  readings,
  readText,
  storagesFor,
} from '#library';
import {
  button,
  checkbox,
  choice,
  errorRegion,
  hint,
  labelled,
  option,
  readField,
  reportEdit,
  select,
  statusRegion,
  textArea,
} from '../controls.js';
import { announce, box, element, fill } from '../dom.js';
import { framed } from '../frame.js';
import { carry, copyLinkButton, withoutKey } from '../links.js';
import { attempt, readPrefix } from '../typed.js';
import { age } from '../words.js';
import { details, kindOf, updateAges } from './details.js';
import { ownEntry } from './own-ids.js';
import { typo } from './typo.js';

const EXAMPLE = '01ARZ3NDEKTSV4RRFFQ69G5FAV';
const MAX_ROWS = 6;

/**
 * @param {Entry} entry
 * @returns {{ summary: string, content: Child[], carried?: import('../links.js').Carried | false }}
 */
function card({ text, found, as, error }) {
  if (!found) throw error;
  const like = withoutKey(text);
  const when =
    found.time !== null ? `made ${age(found.time)}` : found.readings.length ? 'with a possible time' : 'with no time';
  return {
    summary: `${kindOf(found, as)}, ${when}.`,
    content: details(text, found, as),
    // SQL dates an ID as a ULID, a UUIDv7 or an ObjectId, and by no other reading.
    carried: found.time !== null &&
      (as ? as === 'ulid' : !found.readings.some((other) => other.as === 'ulid')) &&
      storagesFor(like).length > 0 && { like, day: found.time },
  };
}

/** @param {HTMLElement} host */
function mount(host) {
  const field = textArea({
    id: 'id',
    class: 'large',
    'aria-describedby': 'error',
    input: render,
  });
  const reading = select('as', [['', 'whatever it could be'], ...readings()]);
  /** For an attribute that the menu lacks. */
  const givenReading = option(['', '']);
  reading.addEventListener('input', render);
  const readingField = labelled('Read as', reading);
  const byLine = checkbox({ id: 'by-line', input: () => chooseRows(byLine.checked) });
  const byLineField = choice(byLine, 'A row for each line');
  /** Until the visitor says, it is guessed. @type {boolean | undefined} */
  let wantsLines;
  const ownPrefix = () => readPrefix(host.getAttribute('id-prefix') ?? '');
  const example = () => (attempt(ownPrefix) ?? '') + EXAMPLE;
  const scope = hint();
  const empty = box('row centred', button({ id: 'example', click: () => use(example()) }, 'Try an example'), scope);
  const [error, status] = [errorRegion(), statusRegion('unseen')];
  const result = element('div', { id: 'result', class: 'stack', part: 'output' });
  let timer = 0;

  /** @param {string} id */
  function use(id) {
    field.value = id;
    field.focus();
    reportEdit(field);
  }

  /** @param {boolean} wanted */
  function chooseRows(wanted) {
    wantsLines = wanted;
    render();
  }

  /** @param {string} text */
  function answer(text) {
    const [as, prefix] = [/** @type {Reading | undefined} */ (reading.value || undefined), ownPrefix()];
    if (as) checkReading(as);
    if (text.trim() === '') return { summary: '', content: [], hasReadings: false };
    const { entries: all, isColumn } = readText(text, as, wantsLines);
    const entries = all.map((entry) => ownEntry(entry, prefix));
    [byLineField.hidden, byLine.checked] = [isColumn === undefined, !!isColumn];
    /** @type {ReturnType<typeof card>} */
    const { summary, content, carried } = entries.length > 1 ? list(entries, !!isColumn) : card(entries[0]);
    const link = copyLinkButton(host, 'read', () => encodeURIComponent(text.trimEnd()) + (as ? `&as=${as}` : ''));
    return {
      summary,
      content: [
        ...content,
        link &&
          box(
            'row tight',
            link,
            carried && button({ class: 'small', click: () => carry(host, carried) }, 'Use in Time range'),
          ),
      ],
      hasReadings: entries.some(({ found }) => found?.readings.length),
    };
  }

  function render() {
    empty.hidden = field.value.trim() !== '';
    if (!empty.hidden) wantsLines = undefined;
    byLineField.hidden = true;
    field.rows = field.value.split('\n', MAX_ROWS).length;
    readingField.hidden = !reading.value;
    try {
      const { summary, content, hasReadings } = readField(field, answer);
      readingField.hidden &&= !hasReadings;
      fill(result, ...content);
      announce(status, summary);
      announce(error, '');
    } catch (thrown) {
      const refusal = /** @type {ULIDError} */ (thrown);
      fill(result, ...typo(refusal, (damaged, repaired) => use(field.value.replaceAll(damaged, repaired))));
      announce(status, '');
      announce(error, refusal.message);
    }
  }

  /** @param {string} [property] none at first */
  function update(property = 'as') {
    const as = host.getAttribute('as');
    if (property === 'as' && as && reading.value !== as) {
      reading.append(Object.assign(givenReading, { value: as, text: attempt(() => labelOfReading(as)) ?? as }));
      reading.value = as;
    }
    const hasPrefix = example() !== EXAMPLE;
    field.placeholder = hasPrefix ? 'Paste an ID' : INVITATION;
    scope.textContent = hasPrefix ? `Reads IDs like ${example()}.` : `Reads: ${readableKinds().join(', ')}.`;
    render();
  }

  /** @param {boolean} isConnected */
  function connect(isConnected) {
    clearInterval(timer);
    if (isConnected) timer = window.setInterval(() => updateAges(result), 1000);
  }

  const content = [labelled('ID', field), isFull && readingField, isFull && byLineField, empty, error, status, result];
  return { content, fields: { value: field, as: reading }, update, connect };
}

/** @type {import('../define.js').View} */
export const reader = { defaults: { value: '', as: '', idPrefix: '' }, mount: framed(mount) };
