// The box around an element's fields and results, with its styles.

import controls from './controls.css';
import { box, element } from './dom.js';
import frame from './frame.css';
import results from './results.css';

/**
 * @param {(host: HTMLElement) => import('./define.js').Mounted & { content: import('./dom.js').Child[] }} mount
 * @param {string} [styles] besides those that all the elements have
 * @returns {import('./define.js').View['mount']}
 */
export function framed(mount, styles = '') {
  return (host, root) => {
    for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, keepTypingInside);
    const mounted = mount(host);
    root.append(box('outer', box('fit', element('div', { class: 'frame', part: 'frame' }, ...mounted.content))));

    /** @param {boolean} isConnected */
    function connect(isConnected) {
      // A sheet belongs to one document, so an element loses it when it moves into a frame or another window.
      const view = host.ownerDocument.defaultView;
      if (view && root.adoptedStyleSheets.length === 0) {
        // A constructed sheet needs no 'unsafe-inline'.
        const sheet = new view.CSSStyleSheet();
        sheet.replaceSync(frame + controls + results + styles);
        root.adoptedStyleSheets = [sheet];
      }
      mounted.connect?.(isConnected);
    }
    return { ...mounted, connect };
  };
}

/**
 * The host sees our fields as plain elements, and would take typing in them for its shortcuts.
 * @param {Event} event
 */
function keepTypingInside(event) {
  const { key, ctrlKey, metaKey, altKey } = /** @type {KeyboardEvent} */ (event);
  const isCommand = (ctrlKey && !altKey) || metaKey;
  if (!isCommand && key !== 'Tab' && key !== 'Escape') event.stopPropagation();
}
