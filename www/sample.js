// One new ID inside a line of text. It has no styles of its own, so it looks like the text around it.

import { ulid } from 'ulid-wasm';
import { element } from './dom.js';
import { readPrefix } from './typed.js';
import { messageOf } from './words.js';

/** The ID of each name. @type {Map<string, string>} */
const named = new Map();

/** @type {import('./define.js').View['mount']} */
function mount(host, root) {
  const [own, shown] = [ulid(), new Text()];
  let [value, isInPage] = ['', false];
  /** @type {AbortController | undefined} */
  let listening;
  root.append(shown);

  function update() {
    const [name, prefix, lowercase] = ['name', 'idPrefix', 'lowercase'].map((key) => Reflect.get(host, key));
    if (name && !named.has(name)) named.set(name, ulid());
    const id = named.get(name) ?? own;
    try {
      shown.data = value = readPrefix(prefix) + (lowercase ? id.toLowerCase() : id);
    } catch (error) {
      [value, shown.data] = ['', `id-prefix: ${messageOf(error)}`];
    }
    if (isInPage) host.textContent = shown.data;
  }

  /**
   * A code block's copy button sees only the page's own text. Changing that at once would break a framework's
   * hydration, so the ID moves there when the visitor first does something.
   */
  function moveIntoPage() {
    listening?.abort();
    isInPage = true;
    update();
    root.replaceChildren(element('slot', {}));
  }

  /** @param {boolean} isConnected */
  function connect(isConnected) {
    listening?.abort();
    if (!isConnected || isInPage) return;
    listening = new AbortController();
    for (const type of ['pointerdown', 'keyup']) {
      document.addEventListener(type, moveIntoPage, { capture: true, signal: listening.signal });
    }
  }
  return { fields: {}, update, connect, result: () => value };
}

/** @type {import('./define.js').View} */
export const sample = { defaults: { idPrefix: '', lowercase: false, name: '' }, resultName: 'value', mount };
