/** @import { Inspection, ULIDError } from 'ulid-wasm/tools' */

import { inspect, listKinds, TIME_LEN, ulidToLossyUUID } from 'ulid-wasm/tools';
import { age, localTime } from './dates.js';
import { announce, button, element, PRIVATE, partsOf, readField } from './dom.js';
import { copyRow } from './take-away.js';

const EXAMPLE = '01ARZ3NDEKTSV4RRFFQ69G5FAV';

const html = `
<label class="field">ID
  <input id="id" class="large" part="field" placeholder="Paste an ID" aria-describedby="error" ${PRIVATE}>
</label>
<div id="empty" class="row centred">
  <button type="button" id="example" part="button">Try an example</button>
  <p class="hint">Reads ULIDs, UUIDs, KSUIDs, ObjectIds, and 128 bits as hex or Base64.</p>
</div>
<p id="error" class="error" role="alert"></p>
<div id="slip" class="stack"></div>
<p id="status" class="unseen" role="status"></p>
<div id="result" class="stack" part="output"></div>`;

/** @param {Inspection} found */
function kindOf({ kind, version, prefix }) {
  const hasVersion = version !== undefined && version >= 1 && version <= 8;
  return `${listKinds().find(({ name }) => name === kind)?.label}${hasVersion ? ` version ${version}` : ''}${prefix ? ` with the prefix “${prefix}”` : ''}`;
}

/**
 * The ID's characters, each coloured by what it holds.
 * @param {string} ulid
 */
function anatomy(ulid) {
  /**
   * @param {string} className
   * @param {string} characters
   * @param {string} caption
   */
  const group = (className, characters, caption) =>
    element(
      'figure',
      { className },
      element('div', { className: 'cells' }, ...[...characters].map((character) => element('span', {}, character))),
      element('figcaption', {}, caption),
    );
  return element(
    'div',
    { className: 'anatomy' },
    group('time', ulid.slice(0, TIME_LEN), 'Time, 48 bits'),
    group('random', ulid.slice(TIME_LEN), 'Random, 80 bits'),
  );
}

/** @param {Inspection} found */
function details(found) {
  const { kind, time, iso, ulid, uuid, hex, base64, notes } = found;
  const isUlid = ulid && kind !== 'uuid' && time !== null;
  const rows = [];
  if (time !== null && iso !== null) {
    rows.push(
      copyRow('Created (UTC)', iso, { shown: element('strong', {}, iso) }),
      copyRow('Unix milliseconds', String(time)),
      copyRow('Local time', localTime(time)),
      copyRow('Age', age(time)),
    );
  }
  if (ulid) rows.push(copyRow('ULID', ulid));
  if (isUlid) rows.push(copyRow('Time part', ulid.slice(0, TIME_LEN)), copyRow('Random part', ulid.slice(TIME_LEN)));
  rows.push(copyRow('Hex', hex), copyRow('Base64', base64));
  if (uuid) rows.push(copyRow('UUID (lossless)', uuid));
  if (isUlid) {
    const remark = 'Six bits are overwritten, so it does not convert back.';
    rows.push(copyRow('UUIDv7 (lossy)', ulidToLossyUUID(ulid, 7), { remark }));
  }
  return [
    element('p', { className: 'heading' }, kindOf(found)),
    ...notes.map((note) => element('p', { className: 'note' }, note)),
    ...(isUlid ? [anatomy(ulid)] : []),
    element('dl', {}, ...rows),
  ];
}

/**
 * The text with its bad character marked, and the repair, as far as the error has them.
 * @param {ULIDError} error
 * @param {(id: string) => void} use
 */
function slip({ text, index, suggestion }, use) {
  const parts = [];
  if (text !== undefined && index !== undefined) {
    const [character] = text.slice(index);
    const [before, after] = [text.slice(0, index), text.slice(index + character.length)];
    parts.push(element('p', { className: 'value large' }, before, element('mark', {}, character), after));
  }
  if (suggestion) {
    const id = element('span', { className: 'value' }, suggestion);
    parts.push(element('p', {}, button({ onclick: () => use(suggestion) }, 'Use ', id)));
  }
  return parts;
}

/** @param {ShadowRoot} root */
function mount(root) {
  const { part, field } = partsOf(root);

  /** @param {string} id */
  function use(id) {
    field('id').value = id;
    field('id').focus();
    refresh();
  }

  function refresh() {
    const isEmpty = field('id').value.trim() === '';
    part('empty').hidden = !isEmpty;
    part('result').replaceChildren();
    part('slip').replaceChildren();
    let [status, refusal] = ['', ''];
    try {
      const found = readField(field('id'), (text) => (isEmpty ? undefined : inspect(text)));
      if (found) {
        part('result').append(...details(found));
        status = `${kindOf(found)}, ${found.time === null ? 'with no time' : `made ${age(found.time)}`}.`;
      }
    } catch (thrown) {
      const error = /** @type {ULIDError} */ (thrown);
      refusal = error.message;
      part('slip').append(...slip(error, use));
    }
    announce(part('status'), status);
    announce(part('error'), refusal);
  }

  part('id').addEventListener('input', refresh);
  part('example').addEventListener('click', () => use(EXAMPLE));
  return refresh;
}

/** @type {import('./define.js').View} */
export const reader = { html, fields: { value: 'id' }, mount };
