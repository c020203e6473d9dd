// The page around the four elements: its modes, its URL, and what passes from one element to another.

import { DEFAULTS, settingsOf } from '../elements/range/settings.js';
import { asTyped, dayAround } from '../elements/range/times.js';
import { currentLink } from '../shared/links.js';

/** @param {Element} page */
export function wirePage(page) {
  const radios = [...page.querySelectorAll('input')];
  const [reader, timeRange, scanner] = ['reader', 'range', 'scanner'].map(
    (name) => /** @type {HTMLElement} */ (page.querySelector(`ulid-${name}`)),
  );

  /** @param {string} mode */
  function show(mode) {
    (radios.find(({ value }) => value === mode) ?? radios[0]).checked = true;
  }

  /** @param {string} mode */
  function go(mode) {
    show(mode);
    if (currentLink().mode !== mode) location.hash = mode;
  }

  /** What Time range shows, written as in a link. @type {string | undefined} */
  let rangeInput;

  /** @param {string} input */
  function fillReader(input) {
    const [, text, rest] = /^(.*?)((?:&(?:as|byLine|hasHeader)=[\w:-]+)*)$/s.exec(input) ?? [];
    // Unlike `decodeURIComponent`, this does not throw at a stray `%`.
    const settings = new URLSearchParams(`value=${text.replace(/[+&]/g, encodeURIComponent)}${rest}`);
    Object.assign(reader, { as: settings.get('as'), value: settings.get('value') });
    const [byLine, hasHeader] = ['byLine', 'hasHeader'].map((name) =>
      settings.has(name) ? settings.get(name) === 'true' : undefined,
    );
    reader.dispatchEvent(new CustomEvent('ulid-ticks', { detail: { byLine, hasHeader } }));
  }

  /** @param {unknown} input */
  function fillRange(input) {
    if (!input || typeof input !== 'string' || input === rangeInput) return;
    rangeInput = input;
    const settings = new URLSearchParams(input);
    for (const name of Object.keys(DEFAULTS)) Reflect.set(timeRange, name, settings.get(name));
  }

  function follow() {
    const { mode, input } = currentLink();
    show(mode);
    if (mode === 'read' && input) fillReader(input);
    if (mode !== 'range') return;
    fillRange(input || history.state);
    // A new entry of the history has no state yet.
    if (!input) history.replaceState(rangeInput, '');
  }

  for (const radio of radios) radio.addEventListener('change', () => go(radio.value));
  addEventListener('hashchange', follow);

  // Once the visitor has changed the input, neither a reload nor Back should bring the link's back.
  reader.addEventListener('input', () => {
    if (currentLink().input) history.replaceState(null, '', '#read');
  });
  function rememberRange() {
    rangeInput = settingsOf(timeRange);
    history.replaceState(rangeInput, '', '#range');
  }
  timeRange.addEventListener('input', rememberRange);

  page.addEventListener('ulid-window', (event) => {
    const { like, window, day } = /** @type {CustomEvent<import('../shared/carry.js').Carried>} */ (event).detail;
    const local = Reflect.get(timeRange, 'local');
    const [from, to] = (window ?? dayAround(Number(day), local)).map((time) => asTyped(time, local));
    Object.assign(timeRange, { from, to, like });
    go('range');
    rememberRange();
    radios.find(({ checked }) => checked)?.focus();
  });

  // The browser would open a file that is dropped beside the card, in place of this page.
  for (const type of /** @type {const} */ (['dragover', 'drop'])) {
    addEventListener(type, (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type !== 'drop') return;
      go('scan');
      scanner.dispatchEvent(new CustomEvent('ulid-drop', { detail: event.dataTransfer }));
    });
  }
  follow();
}
