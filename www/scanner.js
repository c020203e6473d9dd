/** @import { Hit, Remark } from 'ulid-wasm/tools' */
/** @import { Survey } from './survey.js' */

import { describeAudit } from 'ulid-wasm/tools';
import { iso } from './dates.js';
import { button, element, grouped, messageOf, PRIVATE, partsOf } from './dom.js';
import { plot } from './plot.js';
import { survey, TABLE_ROWS } from './survey.js';
import { download } from './take-away.js';

/** Laying out more than this in a text area would freeze the page, so it is scanned as a file. */
const MAX_PASTE = 200_000;

const html = `
<div class="field"><label for="log">Log text</label>
  <textarea id="log" part="field" rows="6" wrap="off" placeholder="Paste a log, or drop a file here" ${PRIVATE}></textarea>
</div>
<div class="row centred">
  <button type="button" id="choose" part="button">Choose a file</button>
  <input type="file" id="file" hidden>
  <progress id="progress" aria-label="Scanning" hidden></progress>
  <button type="button" id="cancel" part="button" hidden>Cancel</button>
  <p class="hint">Finds valid ULIDs only. One with a slip is passed over, like any other word.</p>
</div>
<p id="error" class="error" role="alert"></p>
<p id="status" class="heading" role="status"></p>
<div id="result" class="stack" part="output"></div>`;

/** @param {Remark} remark */
function finding({ headline, explanation, examples }) {
  const list = element('ul', { className: 'value' }, ...examples.map((example) => element('li', {}, example)));
  return element(
    'div',
    { className: 'note' },
    element('p', {}, element('strong', {}, headline), ` ${explanation}`),
    ...(examples.length > 0 ? [element('details', {}, element('summary', {}, 'Examples'), list)] : []),
  );
}

/** @param {Hit[]} hits */
function table(hits) {
  const headings = ['Line', 'ID', 'Created (UTC)'].map((name) => element('th', { scope: 'col' }, name));
  const rows = hits.map(({ line, id, time }) =>
    element('tr', {}, ...[String(line), id, iso(time)].map((cell) => element('td', { className: 'value' }, cell))),
  );
  return element(
    'div',
    { className: 'table', tabIndex: 0, role: 'group', ariaLabel: 'IDs found' },
    element('table', {}, element('thead', {}, element('tr', {}, ...headings)), element('tbody', {}, ...rows)),
  );
}

/**
 * @param {Survey} found
 * @param {Remark[]} remarks
 * @param {HTMLElement} errorRegion
 */
function details({ report: { count, first, last }, firstHits, times, csv }, remarks, errorRegion) {
  if (first === null || last === null) return [];
  const saver = button({ onclick: () => download('ulids.csv', csv, errorRegion) }, 'Download CSV');
  const extent = `The table shows the first ${TABLE_ROWS} of ${grouped(count)} IDs. The download has them all.`;
  return [
    ...(first < last ? [plot(times, first, last)] : []),
    ...remarks.map(finding),
    table(firstHits),
    element(
      'div',
      { className: 'row centred' },
      saver,
      element('p', { className: 'hint' }, count > TABLE_ROWS ? extent : ''),
    ),
  ];
}

/** @param {ShadowRoot} root */
function mount(root) {
  const { part, field } = partsOf(root);
  const progress = /** @type {HTMLProgressElement} */ (part('progress'));
  let running = new AbortController();

  /** @param {string} status */
  function stop(status) {
    running.abort();
    running = new AbortController();
    if (root.activeElement === part('cancel')) part('choose').focus();
    progress.hidden = part('cancel').hidden = true;
    part('status').textContent = status;
    part('error').textContent = '';
  }

  /**
   * @param {Blob} file
   * @param {string} [name] for what is not in the text area
   */
  async function scan(file, name) {
    stop(name ? `Scanning ${name}…` : '');
    const { signal } = running;
    const prefix = name ? `${name}: ` : '';
    if (name) field('log').value = '';
    if (name || file.size === 0) part('result').replaceChildren();
    if (!name && file.size === 0) return;
    progress.value = 0;
    progress.hidden = part('cancel').hidden = !name;
    try {
      const found = await survey(file, signal, (share) => {
        progress.value = share;
      });
      const [summary, ...remarks] = describeAudit(found.report);
      stop(prefix + summary.headline);
      part('result').replaceChildren(...details(found, remarks, part('error')));
    } catch (error) {
      if (signal.aborted) return;
      stop('');
      part('result').replaceChildren();
      part('error').textContent = prefix + messageOf(error);
    }
  }

  /** @param {FileList} files */
  function scanFiles(files) {
    if (files.length > 1) part('error').textContent = 'Drop one file at a time.';
    else if (files.length === 1) scan(files[0], files[0].name);
  }

  const scanText = () => scan(new Blob([field('log').value]));
  part('log').addEventListener('input', scanText);
  part('log').addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= MAX_PASTE) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (part('log'));
    scan(new Blob([value.slice(0, selectionStart), text, value.slice(selectionEnd)]), 'Pasted text');
  });
  part('choose').addEventListener('click', () => part('file').click());
  part('file').addEventListener('change', () => {
    scanFiles(/** @type {FileList} */ (field('file').files));
    // Lets the same file be chosen again.
    field('file').value = '';
  });
  part('cancel').addEventListener('click', () => stop('Cancelled.'));

  const host = /** @type {HTMLElement} */ (root.host);
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    host.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      part('log').classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') scanFiles(event.dataTransfer.files);
    });
  }
  return scanText;
}

/** @type {import('./define.js').View} */
export const scanner = { html, fields: { value: 'log' }, mount };
