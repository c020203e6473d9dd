/** @import { ScanOptions } from 'ulid-wasm/tools' */
/** @import { ScanResult, LogFile } from './read.js' */

import { queryOf } from '#internal/tools';
import { button, choice, errorRegion, hint, labelled, statusRegion } from '../../shared/controls.js';
import { announce, box, element, fill, paragraph } from '../../shared/dom.js';
import { counted, grouped, messageOf } from '../../shared/formatting.js';
import { framed } from '../../shared/frame.js';
import tables from '../../shared/tables.css';
import { logInputs } from './inputs.js';
import { scanOptions } from './options.js';
import plotStyles from './plot.css';
import { scanSources } from './read.js';
import resultStyles from './results.css';
import { results } from './results.js';

/** All that a result depends on. @typedef {{ typed: string, attached: LogFile[], options: ScanOptions }} Request */
/** @typedef {{ request: Request, summary: () => string, implausible: number, passedOver: number, found?: ReturnType<typeof results> | undefined }} Outcome */

const NONE = 'No IDs found. "What to look for" has more kinds.';

/**
 * @param {Request} one
 * @param {Request} other
 */
const isSame = (one, other) =>
  one.typed === other.typed &&
  JSON.stringify(one.options) === JSON.stringify(other.options) &&
  one.attached.length === other.attached.length &&
  one.attached.every((source) => other.attached.includes(source));

/** What to call the inputs. Text that was only typed needs no name. @param {Request} request */
function nameOf({ typed, attached }) {
  const count = attached.length + Number(typed !== '');
  return attached.length === 0 ? '' : count === 1 ? attached[0].name : counted(count, 'input');
}

/** @param {number} count of the values that were passed over */
const doubtAbout = (count) =>
  `Some UUIDs or hex values may be stored ULIDs, but were not dated as such: ${grouped(count)} of them. If they are all ULIDs, open the options above and tick “Date every UUID and hex value as a stored ULID”.`;

/** @param {HTMLElement} host */
function mount(host) {
  const error = errorRegion();
  const status = statusRegion('heading');
  const result = element('div', { id: 'result', class: 'stack', part: 'output' });
  const progress = element('progress', { 'aria-label': 'Scanning' });
  const canceller = button({ id: 'cancel', click: () => settle({ isCancelled: true }) }, 'Cancel');
  const again = button({ click: () => scan() }, 'Scan again');
  const chips = box('row tight');
  const leftOut = paragraph('');
  const storedNote = paragraph('note');
  const options = scanOptions(() => scan());
  const implausibleNote = box('note', leftOut, choice(options.implausible, 'Include implausible dates'));
  const { log, picker, chooser, example, read, removePaste } = logInputs(host, {
    onText: () => scan(),
    onFiles: scan,
    onError: (message) => announce(error, message),
  });

  /** The files of the last scan that ended. @type {LogFile[]} */
  let files = [];
  /** What that scan gave. It shows only while the inputs are still its own. @type {Outcome | undefined} */
  let outcome;
  /** @type {{ files: LogFile[], request: Request, controller: AbortController } | undefined} */
  let running;
  /** How the last scan went wrong, if it did. @type {{ isCancelled?: boolean, failure?: string }} */
  let mishap = {};
  /** @type {Outcome | undefined} */
  let rendered;

  /** @param {LogFile[]} chosen */
  function requestFor(chosen) {
    const { typed, pastes } = read();
    return { typed, attached: [...pastes, ...chosen], options: options.read() };
  }

  /** @param {LogFile} source */
  function chipFor(source) {
    function click() {
      chooser.focus();
      if (files.includes(source)) scan(files.filter((other) => other !== source));
      else removePaste(source);
    }
    return button({ class: 'small', 'aria-label': `Remove ${source.name}`, click }, `${source.name} ✕`);
  }

  function render() {
    const request = requestFor(files);
    const name = running && nameOf(running.request);
    // Typed text is scanned in a moment, so the last result stays in place for that long, out of reach.
    const isShown = running ? !name : outcome && isSame(outcome.request, request);
    const shown = isShown ? outcome : undefined;
    if (shown !== rendered) fill(result, ...(shown?.found?.content ?? []));
    rendered = shown;
    result.inert = !!running;

    if (!name && canceller.matches(':focus')) chooser.focus();
    example.hidden = request.typed !== '' || request.attached.length > 0 || !!name;
    progress.hidden = !name;
    canceller.hidden = !name;
    again.hidden = !!running || !!shown;
    fill(chips, ...request.attached.map(chipFor));
    announce(
      status,
      name ? `Scanning ${name}…` : [mishap.isCancelled && 'Cancelled.', shown?.summary()].filter(Boolean).join(' '),
    );
    announce(error, mishap.failure ?? '');
    announce(storedNote, shown?.passedOver ? doubtAbout(shown.passedOver) : '');
    implausibleNote.hidden = !outcome?.implausible || (!running && !shown);
    leftOut.textContent = `${counted(outcome?.implausible ?? 0, 'word')} with an implausible date, such as a session token: before 2000 or over a year from now.`;
  }

  /** @param {typeof mishap} how the scan that is under way ends */
  function settle(how) {
    running?.controller.abort();
    running = undefined;
    mishap = how;
    render();
  }

  /** @param {LogFile[]} chosen the files to scan with the text */
  async function scan(chosen = running?.files ?? files) {
    const request = requestFor(chosen);
    const current = running ?? rendered;
    if (current && !running?.controller.signal.aborted && isSame(current.request, request)) return;
    running?.controller.abort();
    const controller = new AbortController();
    running = { files: chosen, request, controller };
    mishap = {};
    progress.value = 0;
    render();
    try {
      const typed = request.typed ? [{ name: 'Log text', blob: new Blob([request.typed]) }] : [];
      const found = await scanSources(
        [...typed, ...request.attached],
        queryOf(request.options),
        controller.signal,
        (value) => Object.assign(progress, { value }),
      );
      controller.signal.throwIfAborted();
      finish(chosen, request, found);
    } catch (thrown) {
      if (!controller.signal.aborted) settle({ failure: messageOf(thrown) });
    }
  }

  /**
   * @param {LogFile[]} chosen
   * @param {Request} request
   * @param {ScanResult} found
   */
  function finish(chosen, request, found) {
    const failed = found.sources.filter(({ failure }) => failure);
    const kept = chosen.filter(({ blob }) => !failed.some((source) => source.blob === blob && source.isRefused));
    // When no new file could be read, the old ones stay.
    if (kept.length > 0 || chosen.every((source) => files.includes(source))) {
      const name = nameOf(request);
      // Other options for the same input keep the selection.
      const isSameInput = outcome && isSame({ ...outcome.request, options: request.options }, request);
      const earlier = (isSameInput && outcome?.found?.selection()) || {};
      const shown =
        found.hits.count > 0 ? results(host, found, { earlier, errorRegion: error, onChange: render }) : undefined;
      files = kept;
      outcome = {
        request: requestFor(kept),
        summary: () => (found.sources.length === 0 ? '' : (name && `${name}: `) + (shown?.summary() ?? NONE)),
        implausible: found.report.leftOut + found.report.implausible,
        passedOver: found.report.passedOver,
        found: shown,
      };
    }
    settle({ failure: failed.map((source) => `${source.name}: ${source.failure}`).join(' ') });
  }

  /** A scan stops when its element leaves the document, and starts again if that comes back. @param {boolean} isConnected */
  function connect(isConnected) {
    if (!isConnected) running?.controller.abort();
    else if (running) scan();
  }

  const content = [
    labelled('Log text', log),
    box(
      'row centred',
      chooser,
      picker,
      example,
      progress,
      canceller,
      again,
      hint('Takes several files, and .gz. An ID with a typo or without a time is passed over.'),
    ),
    chips,
    options.content,
    error,
    status,
    implausibleNote,
    storedNote,
    result,
  ];
  return { content, fields: { value: log }, update: () => scan([]), connect };
}

/** @type {import('../../shared/define.js').View} */
export const scanner = { defaults: { value: '' }, mount: framed(mount, tables + plotStyles + resultStyles) };
