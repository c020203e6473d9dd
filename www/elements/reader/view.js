// The reader's field, and its messages. `ulids-only.js` or `any-kind.js` says what a text holds.

/** @import { ULIDError } from 'ulid-wasm/tools' */
/** @import { Field } from '../../shared/define.js' */
/** @import { Child } from '../../shared/dom.js' */

import {
  button,
  errorRegion,
  hint,
  labelled,
  readField,
  reportEdit,
  statusRegion,
  textArea,
} from '../../shared/controls.js';
import { announce, box, element, fill } from '../../shared/dom.js';
import { attempt, readPrefix } from '../../shared/form-input.js';
import { framed } from '../../shared/frame.js';
import { updateAges } from './details.js';
import { typo } from './typo.js';

const EXAMPLE = '01ARZ3NDEKTSV4RRFFQ69G5FAV';
const MAX_ROWS = 6;

/** @typedef {{ summary: string, content: Child[] }} Answer */
/** @typedef {(damaged: string, repaired: string) => void} Repair */

/**
 * What differs between the readers of the light script and the full one.
 * @typedef {object} Reading
 * @property {string} invitation
 * @property {() => string[]} kinds the labels of those that it reads
 * @property {string} [styles]
 * @property {(host: HTMLElement, actions: { render: () => void, repair: Repair }) => MountedReading} mount
 */

/**
 * @typedef {object} MountedReading
 * @property {(text: string, prefix: string) => Answer | undefined} answer nothing for a blank text. It throws a fault
 * @property {Child[]} [controls] below the field
 * @property {Record<string, Field>} [fields]
 * @property {(property: string | undefined, text: string) => void} [update] runs when the host has set a property
 * @property {(text: string) => void} [edit] runs when the visitor has changed the text
 */

/**
 * @param {HTMLElement} host
 * @param {Reading} reading
 */
function mount(host, reading) {
  const field = textArea({ id: 'id', class: 'large', 'aria-describedby': 'error', input: edit });
  const ownPrefix = () => readPrefix(host.getAttribute('id-prefix') ?? '');
  const example = () => (attempt(ownPrefix) ?? '') + EXAMPLE;
  const scope = hint();
  const empty = box('row centred', button({ id: 'example', click: () => use(example()) }, 'Try an example'), scope);
  const error = errorRegion();
  const status = statusRegion('unseen');
  const result = element('div', { id: 'result', class: 'stack', part: 'output' });
  /** @type {Repair} */
  const repair = (damaged, repaired) => use(field.value.replaceAll(damaged, () => repaired));
  const mounted = reading.mount(host, { render, repair });
  let timer = 0;

  /** @param {string} text */
  function use(text) {
    field.value = text;
    field.focus();
    reportEdit(field);
  }

  function edit() {
    mounted.edit?.(field.value);
    render();
  }

  function render() {
    empty.hidden = field.value.trim() !== '';
    field.rows = field.value.split('\n', MAX_ROWS).length;
    try {
      const answer = readField(field, (text) => mounted.answer(text, ownPrefix()));
      fill(result, ...(answer?.content ?? []));
      announce(status, answer?.summary ?? '');
      announce(error, '');
    } catch (thrown) {
      const refusal = /** @type {ULIDError} */ (thrown);
      fill(result, ...typo(refusal, repair));
      announce(status, '');
      announce(error, refusal.message);
    }
  }

  /** @param {string} [property] none at first */
  function update(property) {
    mounted.update?.(property, field.value);
    const hasPrefix = example() !== EXAMPLE;
    field.placeholder = hasPrefix ? 'Paste an ID' : reading.invitation;
    scope.textContent = hasPrefix ? `Reads IDs like ${example()}.` : `Reads: ${reading.kinds().join(', ')}.`;
    render();
  }

  /** @param {boolean} isConnected */
  function connect(isConnected) {
    clearInterval(timer);
    if (isConnected) timer = window.setInterval(() => updateAges(result), 1000);
  }

  const content = [labelled('ID', field), ...(mounted.controls ?? []), empty, error, status, result];
  return { content, fields: { value: field, ...mounted.fields }, update, connect };
}

/**
 * @param {Reading} reading
 * @returns {import('../../shared/define.js').View}
 */
export const readerOf = (reading) => ({
  defaults: { value: '', as: '', idPrefix: '' },
  mount: framed((host) => mount(host, reading), reading.styles),
});
