// A reader with `id-prefix` accepts no other IDs.

/**
 * Throws unless an ID has the wanted prefix. Both prefixes have their separators.
 * @param {string} found
 * @param {string} id as it was typed
 * @param {string} wanted an empty text accepts any prefix
 */
export function checkPrefix(found, id, wanted) {
  if (!wanted || found === wanted) return;
  if (found) throw new Error(`This ID starts with “${found}”. It must start with “${wanted}”.`);
  const error = new Error(`This ID has no prefix: add “${wanted}” before it.`);
  throw Object.assign(error, { text: id, repaired: wanted + id });
}
