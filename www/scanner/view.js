/** @import { ScanResult, Source } from './read.js' */

import { button, choice, errorRegion, hint, labelled, statusRegion } from '../controls.js';
import { announce, box, element, fill, paragraph } from '../dom.js';
import { isOnPage } from '../links.js';
import { counted, messageOf } from '../words.js';
import { logInputs } from './inputs.js';
import { scanOptions } from './options.js';
import { plot } from './plot.js';
import { scanSources } from './read.js';
import { extremes, findings, headline } from './summary.js';
import { hitTable } from './table.js';

/** @param {HTMLElement} host */
function mount(host) {
  const [error, status] = [errorRegion(), statusRegion('heading')];
  const result = element('div', { id: 'result', class: 'stack', part: 'output' });
  const progress = element('progress', { 'aria-label': 'Scanning', hidden: true });
  const canceller = button({ id: 'cancel', hidden: true, click: cancel }, 'Cancel');
  const [chips, leftOut] = [box('row tight'), paragraph('')];
  const options = scanOptions(() => scan(wanted));
  const implausibleNote = element(
    'div',
    { class: 'note', hidden: true },
    leftOut,
    choice(options.implausible, 'Include implausible dates'),
  );

  /** The files and long pastes of the results that are shown, and those of the scan that is under way. */
  let [attached, wanted] = /** @type {Source[][]} */ ([[], []]);
  let [scannedText, shownStatus, isPaused] = ['', '', false];
  /** @type {AbortController | undefined} */
  let running;

  const { log, picker, chooser } = logInputs(host, {
    // White space at the end changes no result.
    onText: () => log.value.trimEnd() !== scannedText && scan(wanted),
    onPaste: (source) => scan([...wanted, source]),
    onFiles: (files) => scan([...wanted.filter(({ blob }) => !(blob instanceof File)), ...files]),
    onError: (message) => announce(error, message),
  });

  function stop() {
    running?.abort();
    running = undefined;
    if (canceller.matches(':focus')) chooser.focus();
    progress.hidden = canceller.hidden = true;
  }

  /**
   * @param {Source[]} sources
   * @param {string} summary
   * @param {import('../dom.js').Child[]} content
   */
  function show(sources, summary, content) {
    [attached, wanted, shownStatus] = [sources, sources, summary];
    const removal = (/** @type {Source} */ source) =>
      button(
        {
          class: 'small chip',
          'aria-label': `Remove ${source.name}`,
          click: () => scan(attached.filter((other) => other !== source)),
        },
        `${source.name} ✕`,
      );
    fill(chips, ...sources.map(removal));
    announce(status, summary);
    fill(result, ...content);
  }

  function cancel() {
    stop();
    implausibleNote.hidden = true;
    show([], 'Cancelled.', []);
  }

  /** @param {ScanResult} found */
  function contentOf(found) {
    const { hits } = found;
    if (hits.count === 0) return [];
    const table = hitTable(found, error);
    const carry = (/** @type {number[]} */ detail) =>
      host.dispatchEvent(new CustomEvent('ulid-window', { detail, bubbles: true }));
    const hasSpan = hits.times[hits.earliest] < hits.times[hits.latest];
    return [
      extremes(found),
      hasSpan && plot(hits.times, table.narrow, isOnPage(host) && carry),
      ...findings(found),
      ...table.content,
    ];
  }

  /** @param {Source[]} sources beside the text area */
  async function scan(sources) {
    stop();
    running = new AbortController();
    const { signal } = running;
    [wanted, scannedText] = [sources, log.value.trimEnd()];
    const all = [...(scannedText ? [{ name: 'Log text', blob: new Blob([scannedText]) }] : []), ...sources];
    const name = sources.length === 0 ? '' : all.length === 1 ? all[0].name : counted(all.length, 'input');
    progress.value = 0;
    progress.hidden = canceller.hidden = !name;
    if (name) announce(status, `Scanning ${name}…`);
    announce(error, '');
    try {
      const found = await scanSources(all, options.read(), signal, (share) =>
        Object.assign(progress, { value: share }),
      );
      const failed = found.sources.filter(({ failure }) => failure);
      const kept = sources.filter(({ blob }) => !failed.some((source) => source.blob === blob && source.isRefused));
      const failures = failed.map((source) => `${source.name}: ${source.failure}`).join(' ');
      // When nothing new could be read, what was there stays.
      if (kept.length < sources.length && kept.every((source) => attached.includes(source))) throw new Error(failures);
      stop();
      const count = found.report.leftOut + found.report.implausible;
      leftOut.textContent = `${counted(count, 'word')} with an implausible date, such as a session token: before 2000 or over a year from now.`;
      implausibleNote.hidden = count === 0;
      show(kept, all.length === 0 ? '' : (name && `${name}: `) + headline(found), contentOf(found));
      announce(error, failures);
    } catch (thrown) {
      if (signal.aborted) return;
      stop();
      wanted = attached;
      announce(status, shownStatus);
      announce(error, messageOf(thrown));
    }
  }

  /** @param {boolean} isConnected */
  function connect(isConnected) {
    if (isConnected && isPaused) scan(wanted);
    isPaused = !isConnected && running !== undefined;
    if (isPaused) stop();
  }

  const content = [
    labelled('Log text', log),
    box(
      'row centred',
      chooser,
      picker,
      progress,
      canceller,
      hint('Takes several files, and .gz. An ID with a typo is passed over.'),
    ),
    chips,
    options.content,
    error,
    status,
    implausibleNote,
    result,
  ];
  return { content, fields: { value: log }, update: () => scan([]), connect };
}

/** @type {import('../define.js').View} */
export const scanner = { defaults: { value: '' }, mount };
