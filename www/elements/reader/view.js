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
  statusRegion,
  textArea,
  typeInto,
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
 * @typedef {object} ReaderLogic
 * @property {string} invitation
 * @property {() => string[]} kinds the labels of those that it reads
 * @property {string} [styles]
 * @property {(host: HTMLElement, actions: { render: () => void, repair: Repair }) => MountedLogic} mount
 */

/**
 * @typedef {object} MountedLogic
 * @property {(text: string, prefix: string) => Answer | undefined} answer nothing for a blank text. It throws a fault
 * @property {Child[]} [controls] below the field
 * @property {Record<string, Field>} [fields]
 * @property {(property: string | undefined) => void} [update] runs when the host has set a property
 * @property {() => void} [reset] runs when the visitor replaces all of the text
 */

/**
 * @param {HTMLElement} host
 * @param {ReaderLogic} logic
 */
function mount(host, logic) {
  const field = textArea({ id: 'id', class: 'large', 'aria-describedby': 'error', input: render });
  const ownPrefix = () => readPrefix(host.getAttribute('id-prefix') ?? '');
  const example = () => (attempt(ownPrefix) ?? '') + EXAMPLE;
  const scope = hint();
  const empty = box('row centred', button({ id: 'example', click: tryExample }, 'Try an example'), scope);
  const error = errorRegion();
  const status = statusRegion('unseen');
  const result = element('div', { id: 'result', class: 'stack', part: 'output' });
  const mounted = logic.mount(host, { render, repair });
  let timer = 0;
  let isRepairing = false;

  /** It stays selected, so that a paste replaces it. */
  function tryExample() {
    typeInto(field, example(), 0, field.value.length);
    field.select();
  }

  /** @type {Repair} */
  function repair(damaged, repaired) {
    // Where the repair only adds a prefix, an ID that has it already is left alone.
    const text = repaired.includes(damaged)
      ? field.value.replaceAll(repaired, ' '.repeat(repaired.length))
      : field.value;
    isRepairing = true;
    for (let at = text.lastIndexOf(damaged); at >= 0; at = text.slice(0, at).lastIndexOf(damaged)) {
      typeInto(field, repaired, at, at + damaged.length);
    }
    isRepairing = false;
  }

  /** @param {InputEvent} event */
  function noticeNewText({ inputType }) {
    const kept = field.value.slice(0, field.selectionStart) + field.value.slice(field.selectionEnd);
    if (kept.trim() === '' && !isRepairing && !inputType.startsWith('history')) mounted.reset?.();
  }
  field.addEventListener('beforeinput', noticeNewText, { capture: true });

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
    mounted.update?.(property);
    const hasPrefix = example() !== EXAMPLE;
    field.placeholder = hasPrefix ? 'Paste an ID' : logic.invitation;
    scope.textContent = hasPrefix ? `Reads IDs like ${example()}.` : `Reads: ${logic.kinds().join(', ')}.`;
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
 * @param {ReaderLogic} logic
 * @returns {import('../../shared/define.js').View}
 */
export const readerOf = (logic) => ({
  defaults: { value: '', as: '', idPrefix: '' },
  mount: framed((host) => mount(host, logic), logic.styles),
});
