// Gives new IDs to the examples inside it. It has no shadow root and no style, so the page looks as it was written.

import { idsIn, prepareIds, renewIds } from './renew.js';

const TAG = 'ulid-examples';

export function defineExamples() {
  if (customElements.get(TAG)) return;

  class Examples extends HTMLElement {
    /** The IDs that it held when it was loaded. Any that come later are real ones. @type {string[] | undefined} */
    #written;
    /** A highlighter or a framework may write the text again at any time. */
    #observer = new MutationObserver(() => this.#renew());

    connectedCallback() {
      // While the document is being parsed, the element does not have its text yet.
      if (document.readyState === 'loading') {
        document.addEventListener('readystatechange', () => this.connectedCallback(), { once: true });
        return;
      }
      this.#written ??= idsIn(this);
      prepareIds(this.#written, () => [...document.querySelectorAll(TAG)].flatMap(idsIn));
      this.#renew();
      this.#observer.observe(this, { subtree: true, childList: true, characterData: true });
    }

    disconnectedCallback() {
      this.#observer.disconnect();
    }

    #renew() {
      renewIds(this, this.#written ?? []);
    }
  }

  customElements.define(TAG, Examples);
}
