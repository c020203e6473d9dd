// Reading in the light script, which has only the main entry: one ULID, perhaps behind a prefix.

/** @import { ULIDError } from 'ulid-wasm/tools' */

import { decode, isValid } from 'ulid-wasm';
import { element, paragraph } from '../../shared/dom.js';
import { age } from '../../shared/formatting.js';
import { anatomy, spellingRows, timeRows, withPrefix } from './details.js';
import { checkPrefix, wantedForm } from './own-prefix.js';

const ULIDS_ONLY = 'This reader reads ULIDs only, one at a time.';
const QUOTED = /^["'`]?(.*?)["'`]?[,.;]?$/s;
/** The start of a ULID or a word of about its length, perhaps with a prefix. */
const NEAR_ULID = /^(?:([a-z\d][\w-]*)([_:#-]))?(0[a-z\d]{9,23}|[^\s"'`_]{25,27})$/iu;
const MARKED_HEX = /^0x[\da-f]+$/i;

/**
 * @param {string} text
 * @param {string} wanted the reader's own prefix, if it has one
 */
function partsOf(text, wanted) {
  // What follows the declared prefix is meant as a ULID, however damaged it is.
  if (wanted && text.startsWith(wanted) && !/[\s_]|-.*-/.test(text.slice(wanted.length))) {
    return { prefix: wanted.slice(0, -1), separator: wanted.slice(-1), id: text.slice(wanted.length) };
  }
  const [, prefix = '', separator = '', id] = NEAR_ULID.exec(text) ?? [];
  // The end of a UUID is as long as a ULID, and the first of two IDs is no prefix.
  if (!id || /-.*-/.test(id) || prefix.split(/[_-]/).some(isValid))
    throw new Error(wanted ? wantedForm(wanted) : ULIDS_ONLY);
  return { prefix, separator, id };
}

/**
 * @param {string} id
 * @param {string} advice for a text that may be another kind of ID
 */
function decoded(id, advice) {
  if (MARKED_HEX.test(id)) throw new Error(`This is a number in hex, not a ULID. ${ULIDS_ONLY}`);
  try {
    return decode(id);
  } catch (thrown) {
    const error = /** @type {ULIDError} */ (thrown);
    throw Object.assign(error, { text: id, message: error.message + (error.suggestion ? '' : advice) });
  }
}

/** @type {import('./view.js').MountedLogic['answer']} */
function answer(text, wanted) {
  if (text.trim() === '') return undefined;
  const { prefix, separator, id } = partsOf(text.trim().replace(QUOTED, '$1'), wanted);
  const found = decoded(id, wanted ? '' : ` ${ULIDS_ONLY}`);
  checkPrefix(prefix + separator, id, wanted, text);
  const heading = withPrefix('ULID', prefix);
  const rows = element('dl', {}, ...timeRows(found.time), ...spellingRows(found, true));
  return {
    summary: `${heading}, made ${age(found.time)}.`,
    content: [paragraph('heading', heading), anatomy(found.ulid), rows],
  };
}

/** @type {import('./view.js').ReaderLogic} */
export const ulidReader = {
  invitation: 'Paste a ULID',
  kinds: () => ['ULID'],
  mount: (host) => ({
    answer(text, wanted) {
      if (host.getAttribute('as')) throw new Error(`The attribute as needs the full widget. ${ULIDS_ONLY}`);
      return answer(text, wanted);
    },
  }),
};
