// Gives new IDs to the examples inside it. It has no shadow root and no style, so the page looks as it was written.

import { renewIds } from './renew.js';

export function defineExamples() {
  if (customElements.get('ulid-examples')) return;

  class Examples extends HTMLElement {
    /** A highlighter or a framework may write the text again at any time. */
    #observer = new MutationObserver(() => renewIds(this));

    connectedCallback() {
      renewIds(this);
      this.#observer.observe(this, { subtree: true, childList: true, characterData: true });
    }

    disconnectedCallback() {
      this.#observer.disconnect();
    }
  }

  customElements.define('ulid-examples', Examples);
}
