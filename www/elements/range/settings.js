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

/** What the visitor chose in each element's menu. It beats the attribute, until that is set again. @type {WeakMap<HTMLElement, string>} */
export const chosenStorages = new WeakMap();

/** The storage that someone has asked for, if anyone has. @param {HTMLElement} host */
export const storageChoiceOf = (host) => chosenStorages.get(host) ?? host.getAttribute('storage');

/**
 * The form of an element, as a link holds it. A storage that was only guessed is left out, and so stays a guess.
 * @param {HTMLElement} host
 * @param {Record<string, string>} [given] an empty text leaves a setting out
 */
export function settingsOf(host, given = {}) {
  /** @type {Record<string, string>} */
  const changes = { storage: storageChoiceOf(host) ?? '', ...given };
  const settings = Object.keys(DEFAULTS).map((name) => [name, changes[name] ?? String(Reflect.get(host, name))]);
  return String(new URLSearchParams(settings.filter(([name]) => changes[name] !== '')));
}
