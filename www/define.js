// What the four elements share: a shadow root, its styles, and live attributes.

import controls from './elements.css';
import results from './results.css';

/**
 * @typedef {object} View
 * @property {string} html fixed markup; users' text never goes into it
 * @property {Record<string, string>} fields the `id` of the field that each attribute presets
 * @property {(root: ShadowRoot) => () => void} mount wires the markup, and returns what refreshes it
 */

/**
 * @param {string} name
 * @param {View} view
 */
export function define(name, view) {
  if (customElements.get(name)) return;

  class Element extends HTMLElement {
    static observedAttributes = Object.keys(view.fields);

    #root = this.attachShadow({ mode: 'open' });
    /** @type {(() => void) | undefined} */
    #refresh;

    connectedCallback() {
      if (this.#root.firstChild) return;
      // A constructed sheet needs no 'unsafe-inline'.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(controls + results);
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.innerHTML = `<div class="frame" part="frame">${view.html}</div>`;
      for (const type of ['keydown', 'keypress', 'keyup']) this.#root.addEventListener(type, keepTypingInside);
      for (const attribute of Element.observedAttributes) this.#preset(attribute);
      this.#refresh = view.mount(this.#root);
      this.#refresh();
    }

    /**
     * @param {string} attribute
     * @param {string | null} before
     * @param {string | null} after
     */
    attributeChangedCallback(attribute, before, after) {
      if (!this.#refresh || before === after) return;
      this.#preset(attribute);
      this.#refresh();
    }

    /** @param {string} attribute */
    #preset(attribute) {
      const field = /** @type {HTMLInputElement} */ (this.#root.getElementById(view.fields[attribute]));
      const value = this.getAttribute(attribute);
      // Frameworks write a false binding as "false".
      if (field.type === 'checkbox') field.checked = value !== null && value !== 'false';
      else field.value = value ?? field.dataset.default ?? '';
    }
  }

  customElements.define(name, Element);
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
