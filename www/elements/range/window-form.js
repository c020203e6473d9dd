// The half of the form that says when: From, To, the presets and the zone.

/** @import { ReadNamed } from './view.js' */

import { button, checkbox, choice, labelled, textField } from '../../shared/controls.js';
import { box, element } from '../../shared/dom.js';
import { attempt } from '../../shared/form-input.js';
import { DAY, zoneName } from '../../shared/formatting.js';
import { readTime } from '../../shared/time-input.js';
import { asTyped, dayAround, PRESETS, windowOf } from './times.js';

const MIDNIGHT = /^\d{4}-\d\d-\d\d([T ][0:.]+Z?)?$/;

/**
 * @param {HTMLElement} host
 * @param {() => void} onPress runs when a button has filled the fields
 */
export function windowForm(host, onPress) {
  const [from, to] = ['from', 'to'].map((id) => textField({ id, 'aria-describedby': 'time-hint error' }));
  const [utc, local] = ['utc', 'local'].map((id) =>
    checkbox({ id, type: 'radio', name: 'zone', checked: id === 'utc' }),
  );
  const presets = Object.keys(PRESETS).map((name) => button({ class: 'small', click: () => pressPreset(name) }, name));
  const days = [
    button({ class: 'small', click: () => pressDay(false) }, 'The example’s day in UTC'),
    button({ class: 'small', click: () => pressDay(true) }, 'The example’s local day'),
  ];
  const timeHint = element('p', { id: 'time-hint', class: 'hint' });

  /** The preset that filled the fields, until the visitor types. @type {string | undefined} */
  let preset;
  /** When the example ID was made. @type {number | undefined} */
  let exampleTime;
  /** What was put into each field for lack of an attribute. */
  const supplied = { from: '', to: '' };

  /** @param {number[]} window */
  function setWindow(window) {
    [from.value, to.value] = window.map((time) => asTyped(time, local.checked));
  }

  /** @param {string | undefined} name of the preset that holds from now on */
  function usePreset(name) {
    preset = name;
    if (name) setWindow(windowOf(name, local.checked));
  }

  /** @param {string} name */
  function pressPreset(name) {
    usePreset(name);
    onPress();
  }

  /** @param {boolean} isLocal */
  function pressDay(isLocal) {
    preset = undefined;
    local.checked = isLocal;
    utc.checked = !isLocal;
    setWindow(dayAround(Number(exampleTime), isLocal));
    onPress();
  }

  /** @param {HTMLInputElement} field */
  function timeOf(field) {
    const options = { local: local.checked };
    // A window that ends at midnight has nothing of that day.
    const end = MIDNIGHT.test(to.value)
      ? attempt(() => asTyped(readTime(to.value, options) - 1, local.checked))
      : to.value;
    return readTime(field.value, { ...options, beside: field === from ? end : from.value });
  }

  /** An end that no attribute gives is today's, unless that would put it on the wrong side of the other. */
  function supplyEnds() {
    const [today, tomorrow] = windowOf('Today', local.checked);
    const isFromOpen = !host.hasAttribute('from') && ['', supplied.from].includes(from.value);
    const isToOpen = !host.hasAttribute('to') && ['', supplied.to].includes(to.value);
    const [start, end] = [from, to].map((field) => attempt(() => timeOf(field)));
    preset = isFromOpen && isToOpen ? 'Today' : undefined;
    if (isFromOpen) {
      const isEarlier = !isToOpen && end !== undefined && end <= today;
      supplied.from = asTyped(isEarlier ? Math.max(0, end - DAY) : today, local.checked);
      from.value = supplied.from;
    }
    if (isToOpen) {
      const isLater = !isFromOpen && start !== undefined && start >= tomorrow;
      supplied.to = asTyped(isLater ? start + DAY : tomorrow, local.checked);
      to.value = supplied.to;
    }
  }

  for (const field of [from, to]) field.addEventListener('input', () => usePreset(undefined));
  for (const radio of [utc, local]) radio.addEventListener('input', () => usePreset(preset));

  const zones = element(
    'div',
    { class: 'row', role: 'radiogroup', 'aria-label': 'Zone' },
    choice(utc, 'UTC'),
    choice(local, 'Local time'),
  );
  return {
    fields: { local, from, to },
    inputs: [from, to, utc, local],
    ends: box('row', labelled('From', from, 'wide'), labelled('To', to, 'wide')),
    helpers: [
      element('div', { class: 'row tight', role: 'group', 'aria-label': 'Presets' }, ...presets, ...days),
      box('', zones, timeHint),
    ],

    /** @param {string | undefined} property that the host has set, or none at first */
    update(property) {
      if (!property || ['from', 'to', 'local'].includes(property)) supplyEnds();
      utc.checked = !local.checked;
    },

    /** @param {number | undefined} time of the example ID, if there is one */
    render(time) {
      const zone = local.checked ? `local time (${zoneName()})` : 'UTC';
      timeHint.textContent = `Presets, and times without an offset, are in ${zone}. The window includes its start but not its end.`;
      for (const one of presets) one.ariaPressed = String(one.textContent === preset);
      exampleTime = time;
      for (const day of days) day.hidden = time === undefined;
    },

    /** @param {ReadNamed} readNamed */
    read(readNamed) {
      const start = readNamed('From', from, () => timeOf(from));
      const end = readNamed('To', to, () => {
        const time = timeOf(to);
        if (time < start) throw new Error('The window ends before it starts. Swap the two times.');
        return time;
      });
      return { from: start, to: end };
    },
  };
}
