// Every line that has one ID, in any spelling and any file, whatever is selected.

/** @import { ScanResult } from './read.js' */

import { button } from '../../shared/controls.js';
import { box, element, fill, paragraph } from '../../shared/dom.js';
import { saveButton } from '../../shared/export.js';
import { counted, messageOf } from '../../shared/formatting.js';
import { kinds } from '../../shared/kinds.js';
import { hitRow, tableOfHits } from './hit-row.js';
import { scanSources } from './read.js';
import { linesOf } from './save-lines.js';

/**
 * The position of the first hit of each line.
 * @param {import('./hits.js').Hits} hits
 */
function firstOfEachLine(hits) {
  return hits.select({}).filter((at) => {
    if (at === 0) return true;
    const [before, own] = [at - 1, at].map((position) => hits.row(position));
    return before.line !== own.line || before.source !== own.source;
  });
}

/**
 * @param {ScanResult} result
 * @param {HTMLElement} errorRegion
 * @param {HTMLElement} mainTable
 */
export function follower({ sources, query }, errorRegion, mainTable) {
  const content = element('section', { class: 'followed', 'aria-label': 'Followed ID', tabindex: -1, hidden: true });
  /** @type {AbortController | undefined} */
  let running;

  function stop() {
    running?.abort();
    content.hidden = true;
    fill(content);
  }

  /** @param {ScanResult} found */
  function linesTable(found) {
    const headings = ['Line', 'ID', 'Created (UTC)', 'Notes'].map((name) => element('th', { scope: 'col' }, name));
    const table = tableOfHits('Lines with this ID', headings);
    const positions = firstOfEachLine(found.hits);
    table.show({ count: positions.length, rowAt: (index) => hitRow(found, positions[index], 0) });
    return { positions, content: table.content };
  }

  /**
   * @param {string} id
   * @param {HTMLElement} row to return to, unless its page has been turned
   */
  async function follow(id, row) {
    stop();
    running = new AbortController();
    const { signal } = running;
    const status = element('p', { class: 'heading', role: 'status' }, `Looking for ${id}…`);
    function click() {
      stop();
      (row.isConnected ? row : mainTable).focus();
    }
    const actions = box('row', button({ click }, 'Stop following'));
    content.hidden = false;
    fill(content, status, actions);
    content.focus();
    const ownQuery = { ...query, kinds: kinds().map(({ name }) => name), ids: [id] };
    try {
      const found = await scanSources(
        sources.map(({ name, text }) => ({ name, blob: text })),
        ownQuery,
        signal,
      );
      const table = linesTable(found);
      const failures = found.sources.map(({ name, failure }) => failure && paragraph('error', `${name}: ${failure}`));
      fill(status, `${id} is on ${counted(table.positions.length, 'line')}.`);
      status.after(box('stack tight', ...failures, ...table.content));
      actions.prepend(
        saveButton('Download these lines', `${id}.log`, () => linesOf(found, table.positions), errorRegion),
      );
      content.scrollIntoView({ block: 'nearest' });
    } catch (error) {
      if (!signal.aborted) fill(status, messageOf(error));
    }
  }

  return { content, follow };
}
