// The box around an element's fields and results, with its styles.

import { styles } from '#library';
import { box, element } from './dom.js';
import controls from './elements.css';
import frame from './frame.css';
import results from './results.css';

/**
 * @param {(host: HTMLElement) => import('./define.js').Mounted & { content: import('./dom.js').Child[] }} mount
 * @returns {import('./define.js').View['mount']}
 */
export const framed = (mount) => (host, root) => {
  // A constructed sheet needs no 'unsafe-inline'.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(frame + controls + results + styles);
  root.adoptedStyleSheets = [sheet];
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, keepTypingInside);

  const mounted = mount(host);
  root.append(box('outer', box('fit', element('div', { class: 'frame', part: 'frame' }, ...mounted.content))));
  return mounted;
};

/**
 * The host sees our fields as plain elements, and would take typing in them for its shortcuts.
 * @param {Event} event
 */
function keepTypingInside(event) {
  const { key, ctrlKey, metaKey, altKey } = /** @type {KeyboardEvent} */ (event);
  const isCommand = (ctrlKey && !altKey) || metaKey;
  if (!isCommand && key !== 'Tab' && key !== 'Escape') event.stopPropagation();
}
