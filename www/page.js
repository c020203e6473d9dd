// The page around the four elements: its modes, its URL, and what passes from one element to another.

import { currentLink } from './links.js';
import { range } from './range/view.js';
import { iso } from './words.js';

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

  function follow() {
    const { mode, input } = currentLink();
    show(mode);
    if (!input) return;
    // Unlike `decodeURIComponent`, this does not throw at a stray `%`.
    const decoded = new URLSearchParams(
      mode === 'read' ? `value=${input.replace(/[+&]/g, encodeURIComponent)}` : input,
    );
    if (mode === 'read') reader.setAttribute('value', decoded.get('value') ?? '');
    if (mode !== 'range') return;
    for (const name of Object.keys(range.defaults)) Reflect.set(timeRange, name, decoded.get(name));
  }

  for (const radio of radios) radio.addEventListener('change', () => go(radio.value));
  addEventListener('hashchange', follow);
  // Once the visitor has changed the input, a reload should not bring the link's back.
  page.addEventListener('input', ({ target }) => {
    const { mode, input } = currentLink();
    if (input && !(target instanceof HTMLInputElement)) history.replaceState(null, '', `#${mode}`);
  });

  page.addEventListener('ulid-window', (event) => {
    const [from, to] = /** @type {CustomEvent<number[]>} */ (event).detail.map(iso);
    Object.assign(timeRange, { from, to });
    go('range');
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
