// One new ID inside a line of text. It looks like the text around it, and shows in a shadow root, so that a
// framework still finds the nodes that it made.

import { generateTextForPrefix } from '#internal';
import { element, textNodesIn } from '../../shared/dom.js';
import { readPrefix } from '../../shared/form-input.js';
import { messageOf } from '../../shared/formatting.js';

/** The ID of each name. @type {Map<string, string>} */
const named = new Map();

/** Any sample may get a prefix later, or share its name with one that has. */
const newId = () => generateTextForPrefix(1, { monotonic: false }).trim();

/** @type {import('../../shared/define.js').View['mount']} */
function mount(host, root) {
  const own = newId();
  const shown = element('span', {});
  const slot = element('slot', { hidden: true });
  let value = '';
  /** @type {AbortController | undefined} */
  let listening;
  for (const part of [shown, slot]) part.style.overflowWrap = 'anywhere';
  root.append(shown, slot);

  function update() {
    const [name, prefix, lowercase] = ['name', 'idPrefix', 'lowercase'].map((key) => Reflect.get(host, key));
    if (name && !named.has(name)) named.set(name, newId());
    const id = named.get(name) ?? own;
    try {
      value = readPrefix(prefix) + (lowercase ? id.toLowerCase() : id);
      shown.textContent = value;
    } catch (error) {
      value = '';
      shown.textContent = `id-prefix: ${messageOf(error)}`;
    }
  }

  /** A copy button sees only the page's own text. So for the length of a click, the placeholder holds the ID. */
  function lendToPlaceholder() {
    const nodes = textNodesIn(host);
    if (nodes.length === 0 || shown.hidden) return;
    const placeholders = nodes.map(({ data }) => data);
    const lent = nodes.map((_, index) => (index === 0 ? value : ''));
    for (const [index, node] of nodes.entries()) node.data = lent[index];
    shown.hidden = true;
    slot.hidden = false;
    setTimeout(() => {
      // The host may have written a new text in the meantime.
      for (const [index, node] of nodes.entries()) if (node.data === lent[index]) node.data = placeholders[index];
      shown.hidden = false;
      slot.hidden = true;
    });
  }

  /** @param {boolean} isConnected */
  function connect(isConnected) {
    listening?.abort();
    if (!isConnected) return;
    listening = new AbortController();
    host.ownerDocument.addEventListener('click', lendToPlaceholder, { capture: true, signal: listening.signal });
  }
  return { fields: {}, update, connect, result: () => value };
}

/** @type {import('../../shared/define.js').View} */
export const sample = { defaults: { idPrefix: '', lowercase: false, name: '' }, resultName: 'value', mount };
