// Building the views. Nothing is parsed as HTML, so users' text stays text and Trusted Types has nothing to refuse.

/** @typedef {Node | string | false | undefined} Child `false`, `undefined` and an empty text are left out */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: never) => unknown)>} Attributes */

const DATE = /((?:\+\d\d)?\d{4}-\d\d-\d\dT[\d:.]+Z)/;

/**
 * A browser would break a date at its hyphens, so each one in a text gets an element that does not wrap.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function withWholeDates(text) {
  return text
    .split(DATE)
    .map((part, index) => (index % 2 ? Object.assign(document.createElement('time'), { textContent: part }) : part));
}

/**
 * @param {Child[]} children
 * @returns {(Node | string)[]}
 */
const present = (children) =>
  children.flatMap((child) => (!child ? [] : typeof child === 'string' ? withWholeDates(child) : [child]));

/**
 * A new element. A function among the attributes listens to the event of that name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes, ...children) {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') created.addEventListener(name, /** @type {EventListener} */ (value));
    else if (value !== undefined && value !== false) created.setAttribute(name, value === true ? '' : String(value));
  }
  created.append(...present(children));
  return created;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export const fill = (parent, ...children) => parent.replaceChildren(...present(children));

/**
 * @param {string} className
 * @param {Child[]} children
 */
export const box = (className, ...children) => element('div', { class: className }, ...children);

/**
 * @param {string} className
 * @param {Child[]} children
 */
export const paragraph = (className, ...children) => element('p', { class: className }, ...children);

/**
 * Changes a live region only when its text differs, so that it is not read out twice.
 * @param {HTMLElement} region
 * @param {string} text
 */
export function announce(region, text) {
  if (region.textContent !== text) fill(region, text);
}

/** @param {Element} parent */
export function textNodesIn(parent) {
  const walker = document.createTreeWalker(parent, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  return nodes;
}

/** Lets the browser paint and take input. Unlike a timer, a message is not slowed down in a background tab. */
export function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
