// The attributes of Time range, which are also what a link holds.

export const DEFAULTS = {
  local: false,
  from: '',
  to: '',
  like: '',
  storage: 'postgres-text',
  column: 'id',
  idPrefix: '',
  lowercase: false,
  storedUlids: false,
};

/**
 * The form of an element, as a link holds it.
 * @param {HTMLElement} host
 * @param {Record<string, string>} [changes] an empty text leaves a setting out
 */
export function settingsOf(host, changes = {}) {
  const settings = Object.keys(DEFAULTS).map((name) => [name, changes[name] ?? String(Reflect.get(host, name))]);
  return String(new URLSearchParams(settings.filter(([name]) => changes[name] !== '')));
}
