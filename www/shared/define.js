// What the elements share: a shadow root, and attributes that are also properties.

import { wholeNumber } from './form-input.js';

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * @typedef {object} Mounted
 * @property {Record<string, Field>} fields the field that each property presets
 * @property {(property?: string) => void} update runs at first, and when a property has changed its field
 * @property {() => unknown} [result] the value of the read-only property
 * @property {(isConnected: boolean) => void} [connect] runs when the element enters or leaves the document
 */

/**
 * @typedef {object} View
 * @property {Record<string, string | number | boolean>} defaults for each property
 * @property {string} [resultName] of a read-only property
 * @property {(host: HTMLElement, root: ShadowRoot) => Mounted} mount
 */

/** @param {string} property such as `idPrefix`, for `id-prefix` */
const attributeOf = (property) => property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/**
 * @param {string} name
 * @param {View} view
 */
export function define(name, { defaults, resultName, mount }) {
  if (customElements.get(name)) return;
  const properties = Object.keys(defaults);

  /**
   * @param {string} property
   * @param {string | boolean | undefined} value of a field or an attribute
   */
  const asProperty = (property, value) => (typeof defaults[property] === 'number' ? wholeNumber(String(value)) : value);

  class Element extends HTMLElement {
    static observedAttributes = properties.map(attributeOf);

    static {
      for (const property of properties) {
        Object.defineProperty(Element.prototype, property, {
          configurable: true,
          /** @this {Element} */
          get() {
            return asProperty(property, this.#shown(property) ?? this.#given(property));
          },
          /** @this {Element} */
          set(value) {
            const isFlag = typeof defaults[property] === 'boolean';
            // An empty text is how a template writes a flag that is set.
            const isUnset = isFlag ? !value && value !== '' : value === null || value === undefined;
            if (isUnset) this.removeAttribute(attributeOf(property));
            else this.setAttribute(attributeOf(property), isFlag && value === true ? '' : String(value));
            // Removing an attribute that is not there calls nothing, but the visitor may have changed the field.
            this.#follow(property);
          },
        });
      }
      if (resultName) {
        Object.defineProperty(Element.prototype, resultName, {
          /** @this {Element} */
          get() {
            if (!this.#mounted) this.#mount();
            return this.#mounted?.result?.();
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
      this.#follow(properties[Element.observedAttributes.indexOf(attribute)]);
    }

    #mount() {
      // A property that was set before the script ran hides the one of the class.
      for (const property of properties.filter((own) => Object.hasOwn(this, own))) {
        const value = Reflect.get(this, property);
        Reflect.deleteProperty(this, property);
        Reflect.set(this, property, value);
      }
      this.#mounted = mount(this, this.attachShadow({ mode: 'open' }));
      for (const property of properties) this.#preset(property);
      this.#mounted.update();
    }

    /**
     * A field that already means the value is left as it was typed, since a two-way binding writes each value back.
     * @param {string} property
     */
    #follow(property) {
      const given = asProperty(property, this.#given(property));
      const shown = asProperty(property, this.#shown(property));
      if (!this.#mounted || Object.is(given, shown)) return;
      this.#preset(property);
      this.#mounted.update(property);
    }

    /** @param {string} property */
    #given(property) {
      const value = this.getAttribute(attributeOf(property));
      const fallback = defaults[property];
      // Frameworks write a false binding as "false".
      return typeof fallback === 'boolean' ? value !== null && value !== 'false' : (value ?? String(fallback));
    }

    /** @param {string} property */
    #shown(property) {
      const field = this.#mounted?.fields[property];
      return typeof defaults[property] === 'boolean' ? /** @type {HTMLInputElement} */ (field)?.checked : field?.value;
    }

    /** @param {string} property */
    #preset(property) {
      const value = this.#given(property);
      const isNoNumber = value === 'NaN' && typeof defaults[property] === 'number';
      Object.assign(
        this.#mounted?.fields[property] ?? {},
        typeof value === 'boolean' ? { checked: value } : { value: isNoNumber ? '' : value },
      );
    }
  }

  customElements.define(name, Element);
}
