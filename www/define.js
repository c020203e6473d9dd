// What the four elements share: a shadow root, its styles, and attributes that are also properties.

import { box, element } from './dom.js';
import controls from './elements.css';
import frame from './frame.css';
import results from './results.css';

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * @typedef {object} Mounted
 * @property {import('./dom.js').Child[]} content
 * @property {Record<string, Field>} fields the field that each attribute presets
 * @property {(attribute?: string) => void} update runs at first, and when an attribute has changed its field
 * @property {(isConnected: boolean) => void} [connect] runs when the element enters or leaves the document
 */

/**
 * @typedef {object} View
 * @property {Record<string, string | number | boolean>} defaults for each attribute, in the type of its property
 * @property {(host: HTMLElement) => Mounted} mount
 */

/**
 * @param {string} name
 * @param {View} view
 */
export function define(name, { defaults, mount }) {
  if (customElements.get(name)) return;

  class Element extends HTMLElement {
    static observedAttributes = Object.keys(defaults);

    static {
      for (const attribute of Element.observedAttributes) {
        Object.defineProperty(Element.prototype, attribute, {
          configurable: true,
          /** @this {Element} */
          get() {
            return this.#read(attribute);
          },
          /** @this {Element} */
          set(value) {
            const isFlag = typeof defaults[attribute] === 'boolean';
            if (value === null || value === undefined || (isFlag && value === false)) this.removeAttribute(attribute);
            else this.setAttribute(attribute, isFlag && value === true ? '' : String(value));
            // Removing an attribute that is not there calls nothing, but the visitor may have changed the field.
            this.attributeChangedCallback(attribute);
          },
        });
      }
    }

    /** @type {Mounted | undefined} */
    #mounted;

    connectedCallback() {
      if (!this.#mounted) this.#mount();
      this.#mounted?.connect?.(true);
    }

    disconnectedCallback() {
      this.#mounted?.connect?.(false);
    }

    /** @param {string} attribute */
    attributeChangedCallback(attribute) {
      if (!this.#mounted || this.#given(attribute) === this.#shown(attribute)) return;
      this.#preset(attribute);
      this.#mounted.update(attribute);
    }

    #mount() {
      // A property that was set before the script ran hides the one of the class.
      for (const attribute of Element.observedAttributes.filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, attribute);
        Reflect.deleteProperty(this, attribute);
        Reflect.set(this, attribute, value);
      }
      const root = this.attachShadow({ mode: 'open' });
      // A constructed sheet needs no 'unsafe-inline'.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(frame + controls + results);
      root.adoptedStyleSheets = [sheet];
      for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, keepTypingInside);

      this.#mounted = mount(this);
      root.append(
        box('outer', box('fit', element('div', { class: 'frame', part: 'frame' }, ...this.#mounted.content))),
      );
      for (const attribute of Element.observedAttributes) this.#preset(attribute);
      this.#mounted.update();
    }

    /** @param {string} attribute */
    #given(attribute) {
      const [value, fallback] = [this.getAttribute(attribute), defaults[attribute]];
      // Frameworks write a false binding as "false".
      return typeof fallback === 'boolean' ? value !== null && value !== 'false' : (value ?? String(fallback));
    }

    /** @param {string} attribute */
    #shown(attribute) {
      const field = this.#mounted?.fields[attribute];
      return field instanceof HTMLInputElement && field.type === 'checkbox' ? field.checked : field?.value;
    }

    /** @param {string} attribute */
    #read(attribute) {
      const value = this.#shown(attribute) ?? this.#given(attribute);
      return typeof defaults[attribute] === 'number' ? Number(String(value).replace(/[,_'\s]/g, '')) : value;
    }

    /** @param {string} attribute */
    #preset(attribute) {
      const value = this.#given(attribute);
      Object.assign(
        this.#mounted?.fields[attribute] ?? {},
        typeof value === 'boolean' ? { checked: value } : { value },
      );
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
