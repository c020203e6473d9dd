// Small helpers for the views.

/** For every text field. No ID is remembered by the browser or sent to a spelling service. */
export const PRIVATE = 'autocomplete="off" autocapitalize="off" spellcheck="false"';

/**
 * Finds the parts of a view by `id`.
 * @param {ShadowRoot} root
 */
export function partsOf(root) {
  return {
    /** @param {string} id */
    part: (id) => /** @type {HTMLElement} */ (root.getElementById(id)),
    /** @param {string} id */
    field: (id) => /** @type {HTMLInputElement} */ (root.getElementById(id)),
  };
}

/**
 * A new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/**
 * @param {Partial<HTMLButtonElement>} properties
 * @param {(Node | string)[]} children
 */
export function button(properties, ...children) {
  const created = element('button', { type: 'button', ...properties }, ...children);
  created.part.add('button');
  return created;
}

/** @param {unknown} error */
export const messageOf = (error) => /** @type {Error} */ (error).message;

/** @param {number} count */
export const grouped = (count) => count.toLocaleString('en');

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

/**
 * Reads a field, and marks it for as long as `read` refuses its value.
 * @template T
 * @param {HTMLInputElement} field
 * @param {(value: string) => T} read
 */
export function readField(field, read) {
  field.setAttribute('aria-invalid', 'true');
  const result = read(field.value);
  field.removeAttribute('aria-invalid');
  return result;
}

/** @param {ShadowRoot} root */
export function clearMarks(root) {
  for (const field of root.querySelectorAll('[aria-invalid]')) field.removeAttribute('aria-invalid');
}

/**
 * Changes a live region only when its text differs, so that it is not read out twice.
 * @param {HTMLElement} region
 * @param {string} text
 */
export function announce(region, text) {
  if (region.textContent !== text) region.textContent = text;
}
