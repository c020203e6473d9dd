// The fields and buttons that the views share. None is in a form, which a host's own form or a sandbox would break.

/** @import { Attributes, Child } from './dom.js' */

import { box, element, paragraph } from './dom.js';

/** For every text field. No ID is remembered by the browser or sent to a spelling service. */
const PRIVATE = { part: 'field', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };

/** @param {Attributes} attributes */
export const textField = (attributes) => element('input', { ...PRIVATE, ...attributes });

/** @param {Attributes} attributes */
export const textArea = (attributes) => element('textarea', { ...PRIVATE, beforeinput: insertAtOnce, ...attributes });

/** Tells a field's listeners, and the host page, of a change that we made for the visitor. @param {HTMLElement} field */
export const reportEdit = (field) => field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));

/**
 * A phone's keyboard pastes by typing, and Chromium then lays the field out after each line, which can take minutes.
 * @param {InputEvent} event
 */
function insertAtOnce(event) {
  const field = /** @type {HTMLTextAreaElement} */ (event.target);
  if (event.inputType !== 'insertText' || !event.data?.trim().includes('\n')) return;
  event.preventDefault();
  field.setRangeText(event.data, field.selectionStart, field.selectionEnd, 'end');
  reportEdit(field);
}

/**
 * Replaces a part of a field's text for the visitor. Unlike setting the value, this is a step that Undo takes back.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
export function typeInto(field, text, start = field.selectionStart, end = field.selectionEnd) {
  field.focus();
  field.setSelectionRange(start, end);
  field.ownerDocument.execCommand('insertText', false, text);
}

/** @param {string[]} choice its value and its label */
export const option = ([value, label]) => element('option', { value }, label);

/**
 * @param {string} id
 * @param {string[][]} choices the value and the label of each
 */
export const select = (id, choices) => element('select', { id, part: 'field' }, ...choices.map(option));

/**
 * A control below its label.
 * @param {Child} label
 * @param {HTMLElement} control with an `id`
 * @param {string} [width] a class
 */
export const labelled = (label, control, width = '') =>
  box(`field ${width}`, element('label', { for: control.id }, label), control);

/** @param {Attributes} attributes */
export const checkbox = (attributes) => element('input', { type: 'checkbox', autocomplete: 'off', ...attributes });

/**
 * A checkbox or a radio button beside its label.
 * @param {HTMLInputElement} control
 * @param {string} label
 * @param {string} [hint]
 */
export function choice(control, label, hint) {
  const id = `${control.id}-hint`;
  if (hint) control.setAttribute('aria-describedby', id);
  return box('choice', element('label', {}, control, label), hint && element('p', { class: 'hint', id }, hint));
}

/**
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const button = (attributes, ...children) =>
  element('button', { type: 'button', part: 'button', ...attributes }, ...children);

export const errorRegion = () => element('p', { id: 'error', class: 'error', role: 'alert' });

/** @param {string} className */
export const statusRegion = (className) => element('p', { id: 'status', class: className, role: 'status' });

/** @param {Child[]} children */
export const hint = (...children) => paragraph('hint', ...children);

/**
 * Reads a field, and marks it for as long as `read` refuses its value.
 * @template T
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field
 * @param {(value: string) => T} read
 */
export function readField(field, read) {
  field.setAttribute('aria-invalid', 'true');
  const result = read(field.value);
  field.removeAttribute('aria-invalid');
  return result;
}

/** @param {(HTMLInputElement | HTMLSelectElement)[]} fields that `readField` may have marked */
export function unmark(...fields) {
  for (const field of fields) field.removeAttribute('aria-invalid');
}
