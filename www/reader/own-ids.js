// A reader that accepts only the IDs of one prefix.

/** @import { ULIDError } from 'ulid-wasm/tools' */
/** @import { Entry } from './entries.js' */

import { labelOfKind } from '#library';

/**
 * @param {import('ulid-wasm/tools').Inspection} found
 * @param {string} wanted
 */
function faultOf({ kind, prefix = '', separator = '' }, wanted) {
  if (kind !== 'ulid') return `This must be “${wanted}” and a ULID. It is another kind of ID: ${labelOfKind(kind)}.`;
  if (!prefix) return `This ID has no prefix. It must start with “${wanted}”.`;
  return (
    prefix + separator !== wanted && `This ID starts with “${prefix}${separator}”. It must start with “${wanted}”.`
  );
}

/**
 * The entry, or an error in its place if its ID is not one of those.
 * @param {Entry} entry
 * @param {string} prefix with its separator, or an empty text to accept any ID
 * @returns {Entry}
 */
export function ownEntry(entry, prefix) {
  const fault = prefix && entry.found && faultOf(entry.found, prefix);
  return fault ? { text: entry.text, error: /** @type {ULIDError} */ (new Error(fault)) } : entry;
}
