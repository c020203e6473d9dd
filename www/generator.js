/** @import { OtherKind } from 'ulid-wasm/tools' */

import { generateAs, generateText, parseTime } from 'ulid-wasm/tools';
import { clearMarks, counted, grouped, messageOf, PRIVATE, partsOf, readField } from './dom.js';
import { copy, download } from './take-away.js';

const MAX_COUNT = 1_000_000;
const SHOWN = 1000;
/** The other kinds take long enough that the page must breathe in between. */
const SLICE = 20_000;

/** @type {Record<string, { extension: string, write: (lines: string) => string }>} */
const FORMATS = {
  lines: { extension: 'txt', write: (lines) => lines },
  json: { extension: 'json', write: (lines) => `[\n  "${lines.trimEnd().replaceAll('\n', '",\n  "')}"\n]\n` },
  csv: { extension: 'csv', write: (lines) => `id\n${lines}` },
};

const html = `
<form id="form" novalidate>
  <div class="row">
    <label class="field narrow">How many ULIDs
      <input id="count" part="field" inputmode="numeric" data-default="5" aria-describedby="error" ${PRIVATE}>
    </label>
    <button class="primary" part="button primary">Generate</button>
  </div>
  <div class="choices">
    <label><input type="checkbox" id="monotonic" checked autocomplete="off">Monotonic (same-millisecond IDs keep their order)</label>
    <label><input type="checkbox" id="lowercase" aria-describedby="case-hint" autocomplete="off">Lowercase</label>
    <p class="hint" id="case-hint">Mixed case sorts wrongly, and some libraries refuse lower case.</p>
  </div>
  <details>
    <summary>Time, kind and format</summary>
    <div class="row">
      <label class="field wide">Time (UTC)
        <input id="time" part="field" placeholder="now, or 2026-10-12 09:30" aria-describedby="error" ${PRIVATE}>
      </label>
      <div class="field"><label for="kind">Kind</label>
        <select id="kind" part="field">
          <option value="ulid">ULID</option>
          <option value="uuid7">UUID version 7</option>
          <option value="uuid4">UUID version 4</option>
          <option value="uuid1">UUID version 1</option>
          <option value="guid">GUID</option>
          <option value="nanoid">Nano ID</option>
          <option value="ksuid">KSUID</option>
          <option value="objectid">ObjectId</option>
        </select>
      </div>
      <div class="field"><label for="format">Format</label>
        <select id="format" part="field">
          <option value="lines">Lines</option>
          <option value="json">JSON</option>
          <option value="csv">CSV</option>
        </select>
      </div>
    </div>
  </details>
</form>
<p id="error" class="error" role="alert"></p>
<div class="field"><label for="ids">Generated IDs</label>
  <textarea id="ids" part="field output" readonly wrap="off" ${PRIVATE}></textarea>
</div>
<div class="row centred">
  <button type="button" id="copy" part="button">Copy</button>
  <button type="button" id="download" part="button">Download</button>
  <p id="status" class="hint" role="status"></p>
</div>`;

/** @param {string} typed */
function parseCount(typed) {
  const text = typed.trim();
  const count = /^(\d+|\d{1,3}([,_'\s]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : 0;
  if (count < 1 || count > MAX_COUNT) throw new Error(`Enter a whole number from 1 to ${grouped(MAX_COUNT)}.`);
  return count;
}

/** @param {string} typed */
const parseOptionalTime = (typed) => (/^\s*(now)?\s*$/i.test(typed) ? undefined : parseTime(typed));

/**
 * @param {OtherKind} kind
 * @param {number} count
 */
async function otherIds(kind, count) {
  let lines = '';
  for (let done = 0; done < count; done += SLICE) {
    if (done > 0) await new Promise((resolve) => setTimeout(resolve));
    lines += `${generateAs(kind, Math.min(SLICE, count - done)).join('\n')}\n`;
  }
  return lines;
}

/** @param {ShadowRoot} root */
function mount(root) {
  const { part, field } = partsOf(root);
  let batch = { kind: 'ulid', count: 0, lines: '' };
  let latestRequest = 0;

  /** @param {number} count */
  function text(count) {
    const lines = batch.lines.slice(0, (batch.lines.length / batch.count) * count);
    const isLowercase = batch.kind === 'ulid' && field('lowercase').checked;
    return FORMATS[field('format').value].write(isLowercase ? lines.toLowerCase() : lines);
  }

  function show() {
    const shown = text(Math.min(batch.count, SHOWN)).trimEnd();
    field('ids').value = shown;
    field('ids').setAttribute('rows', String(Math.min(shown.split('\n').length, 12)));
    part('status').textContent =
      batch.count > SHOWN
        ? `Showing the first ${grouped(SHOWN)} of ${counted(batch.count, 'ID')}. Copy and Download give all.`
        : `${counted(batch.count, 'ID')} generated.`;
  }

  async function generate() {
    const request = ++latestRequest;
    const kind = field('kind').value;
    for (const id of ['monotonic', 'lowercase', 'time']) field(id).disabled = kind !== 'ulid';
    clearMarks(root);
    part('error').textContent = '';
    try {
      const count = readField(field('count'), parseCount);
      if (kind !== 'ulid') part('status').textContent = 'Generating…';
      const lines =
        kind === 'ulid'
          ? generateText(count, field('monotonic').checked, false, readField(field('time'), parseOptionalTime))
          : await otherIds(/** @type {OtherKind} */ (kind), count);
      if (request !== latestRequest) return;
      batch = { kind, count, lines };
    } catch (error) {
      part('error').textContent = messageOf(error);
    }
    for (const id of ['copy', 'download']) field(id).disabled = batch.count === 0;
    if (batch.count > 0) show();
  }

  part('form').addEventListener('submit', (event) => {
    event.preventDefault();
    generate();
  });
  part('kind').addEventListener('change', generate);
  // These two only change how the batch is written.
  for (const id of ['lowercase', 'format']) part(id).addEventListener('change', () => batch.count > 0 && show());
  part('copy').addEventListener('click', () => copy(text(batch.count).trimEnd(), part('copy')));
  part('download').addEventListener('click', () =>
    download(`${batch.kind}s.${FORMATS[field('format').value].extension}`, [text(batch.count)], part('error')),
  );
  return generate;
}

/** @type {import('./define.js').View} */
export const generator = { html, fields: { count: 'count', lowercase: 'lowercase' }, mount };
