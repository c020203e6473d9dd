// The line of a log that holds a hit, and the lines around it. They are read from the file only when they are shown.

/** @import { ScanResult } from './read.js' */

import { decoder } from '#internal/tools';
import { button } from '../../shared/controls.js';
import { box, element, fill } from '../../shared/dom.js';
import { causeOf, endsLine } from './chunks.js';

const LINES_AROUND = 3;
/** How many bytes are read on each side of the ID, for its row and for the lines around it. */
const ROW_REACH = 200;
const AROUND_REACH = 16_384;
/** How many bytes a row shows of the start of a long line. */
const LINE_HEAD = 120;
/** In characters, for each of the lines around. */
const MAX_LINE = 2000;
const CUT = '…';
const BLOCK = 32_768;

/** @param {string} text */
const splitLines = (text) => text.split(/\r\n|\n|\r/);

/** Terminal codes and other controls would show as boxes. @param {string} line */
const shown = (line) => line.replace(/\p{Cc}\[[\d;]*m|(?!\t)\p{Cc}/gu, '');

/** The last read of each text. @type {WeakMap<Blob, { start: number, end: number, buffer: Promise<ArrayBuffer> }>} */
const lastReads = new WeakMap();

/**
 * Each read of a blob is slow to start, so this reads whole blocks, which the next rows are likely to share.
 * @param {Blob} text
 * @param {number} from
 * @param {number} to
 */
async function bytesOf(text, from, to) {
  let read = lastReads.get(text);
  if (!read || from < read.start || to > read.end) {
    const start = Math.floor(from / BLOCK) * BLOCK;
    const end = Math.ceil(to / BLOCK) * BLOCK;
    read = { start, end, buffer: text.slice(start, end).arrayBuffer() };
    lastReads.set(text, read);
  }
  return new Uint8Array(await read.buffer).subarray(from - read.start, to - read.start);
}

/**
 * The lines before an ID and those after it. The last of the first and the first of the second are the ID's own line.
 * @param {Blob} text
 * @param {{ id: string, end: number }} hit
 * @param {number} reach
 */
async function linesBeside(text, { id, end }, reach) {
  const start = end - id.length;
  const first = Math.max(0, start - reach);
  const bytes = await bytesOf(text, first, end + reach);
  const before = decoder.decode(bytes.subarray(0, start - first));
  const after = decoder.decode(bytes.subarray(end - first));
  // A cut may go through a character.
  const fromCut = start > reach ? CUT + before.replace(/^\ufffd+/, '') : before;
  const toCut = end + reach < text.size ? after.replace(/\ufffd$/, '') + CUT : after.replace(/\r?\n$/, '');
  return { before: splitLines(fromCut).map(shown), after: splitLines(toCut).map(shown) };
}

/** The last search in each text. The rows of one long line share it. @type {WeakMap<Blob, { line: number, start: Promise<number> }>} */
const lastSearches = new WeakMap();

/**
 * @param {Blob} text
 * @param {number} position in a line
 */
async function findLineStart(text, position) {
  for (let end = position; end > 0; end -= BLOCK) {
    const from = Math.max(0, end - BLOCK);
    const ending = (await bytesOf(text, from, end)).findLastIndex(endsLine);
    if (ending >= 0) return from + ending + 1;
  }
  return 0;
}

/**
 * What a row shows before an ID that stands far into its line. The start of a line has its time and its level.
 * @param {Blob} text
 * @param {{ id: string, end: number, line: number }} hit
 * @param {string} near the text just before the ID
 */
async function withLineStart(text, { id, end, line }, near) {
  const idStart = end - id.length;
  let search = lastSearches.get(text);
  if (search?.line !== line) search = { line, start: findLineStart(text, idStart) };
  lastSearches.set(text, search);
  const start = await search.start;
  const isShort = idStart - start <= 2 * ROW_REACH;
  const head = shown(decoder.decode(await bytesOf(text, start, isShort ? idStart : start + LINE_HEAD)));
  return isShort ? head : head.replace(/\ufffd$/, '') + near;
}

/**
 * A hit's line with the ID marked, which opens to show the lines around it.
 * @param {ScanResult} result
 * @param {number} at
 * @param {(id: string, row: HTMLElement) => void} [follow]
 */
export function logLine({ hits, sources }, at, follow) {
  const hit = hits.row(at);
  const { text } = sources[hit.source];
  const summary = element('summary', { tabindex: -1 }, CUT);
  const around = box('around');
  const mark = () => element('mark', {}, hit.id);
  /** @param {unknown} error */
  const explain = (error) => fill(summary, causeOf(error));

  async function showLine() {
    const { before, after } = await linesBeside(text, hit, ROW_REACH);
    const near = String(before.at(-1));
    const isCut = before.length === 1 && hit.end - hit.id.length > ROW_REACH;
    fill(summary, isCut ? await withLineStart(text, hit, near) : near, mark(), after[0]);
  }

  async function showAround() {
    const { before, after } = await linesBeside(text, hit, AROUND_REACH);
    const own = element('span', {}, before.pop(), mark(), after.shift());
    /** @param {string} line */
    const other = (line) => element('span', {}, line.length > MAX_LINE ? line.slice(0, MAX_LINE) + CUT : line);
    const earlier = before.slice(-LINES_AROUND).map(other);
    const lines = [...earlier, own, ...after.slice(0, LINES_AROUND).map(other)];
    const firstNumber = hit.line - earlier.length;
    fill(around, ...lines.flatMap((line, index) => [element('span', {}, String(firstNumber + index)), line]));
  }

  function toggle() {
    if (around.isConnected) return;
    const follower =
      follow && button({ class: 'small', tabindex: -1, click: () => follow(hit.id, summary) }, 'Follow this ID');
    details.append(box('', around, follower));
    showAround().catch(explain);
  }

  const details = element('details', { class: 'log-line', toggle }, summary);
  showLine().catch(explain);
  return details;
}
