// A reader with `id-prefix` accepts no other IDs.

/** @param {string} wanted a prefix with its separator */
export const wantedForm = (wanted) =>
  `This must be “${wanted}” and a ULID of 26 characters, with nothing between them.`;

/**
 * Throws unless an ID has the wanted prefix. Both prefixes have their separators.
 * @param {string} found
 * @param {string} id as it was typed
 * @param {string} wanted an empty text accepts any prefix
 * @param {string} text in which the ID stands
 */
export function checkPrefix(found, id, wanted, text) {
  if (!wanted || found === wanted) return;
  if (found) throw new Error(`This ID starts with “${found}”. It must start with “${wanted}”.`);
  const [apart] = text.match(`\\b${wanted}?\\s+${id}`) ?? [];
  const error = new Error(apart ? wantedForm(wanted) : `This ID has no prefix: add “${wanted}” before it.`);
  throw Object.assign(error, { text: apart ?? id, repaired: wanted + id });
}
