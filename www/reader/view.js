/** @import { ULIDError } from 'ulid-wasm/tools' */

import { inspect, listKinds } from 'ulid-wasm/tools';
import { button, errorRegion, hint, labelled, readField, statusRegion, textArea } from '../controls.js';
import { announce, box, element, fill } from '../dom.js';
import { copyLinkButton } from '../links.js';
import { age } from '../words.js';
import { details, kindOf, updateAges } from './details.js';
import { list } from './list.js';
import { typo } from './typo.js';

const EXAMPLE = '01ARZ3NDEKTSV4RRFFQ69G5FAV';
const MAX_ROWS = 6;

/** @param {string} text */
function answer(text) {
  // Empty lines at the start stay, so that a copied table lines up with the column that it came from.
  if (text.trim().includes('\n')) return list(text.trimEnd().split('\n'));
  const found = inspect(text);
  const when =
    found.time !== null ? `made ${age(found.time)}` : found.readings.length ? 'with a possible time' : 'with no time';
  return { summary: `${kindOf(found)}, ${when}.`, content: details(text, found) };
}

/** @param {HTMLElement} host */
function mount(host) {
  const field = textArea({
    id: 'id',
    class: 'large',
    placeholder: 'Paste an ID, or a list',
    'aria-describedby': 'error',
    input: update,
  });
  const known = listKinds().flatMap(({ label, inspected }) => (inspected ? [label] : []));
  const empty = box(
    'row centred',
    button({ id: 'example', click: () => use(EXAMPLE) }, 'Try an example'),
    hint(`Reads: ${known.join(', ')}.`),
  );
  const [error, status] = [errorRegion(), statusRegion('unseen')];
  const result = element('div', { id: 'result', class: 'stack', part: 'output' });
  let timer = 0;

  /** @param {string} id */
  function use(id) {
    field.value = id;
    field.focus();
    field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  }

  function update() {
    const isEmpty = field.value.trim() === '';
    empty.hidden = !isEmpty;
    field.rows = field.value.split('\n', MAX_ROWS).length;
    try {
      const { summary = '', content = [] } = readField(field, (text) => (isEmpty ? undefined : answer(text))) ?? {};
      const link = !isEmpty && copyLinkButton(host, 'read', () => encodeURIComponent(field.value.trim()));
      fill(result, ...content, link && box('row', link));
      announce(status, summary);
      announce(error, '');
    } catch (thrown) {
      const refusal = /** @type {ULIDError} */ (thrown);
      fill(result, ...typo(refusal, use));
      announce(status, '');
      announce(error, refusal.message);
    }
  }

  /** @param {boolean} isConnected */
  function connect(isConnected) {
    clearInterval(timer);
    if (isConnected) timer = window.setInterval(() => updateAges(result), 1000);
  }

  return { content: [labelled('ID', field), empty, error, status, result], fields: { value: field }, update, connect };
}

/** @type {import('../define.js').View} */
export const reader = { defaults: { value: '' }, mount };
