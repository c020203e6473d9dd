/** @import * as API from '../../types/tools.js' */

import * as wasm from '#wasm';
import { explain, guarded, putId } from '../boundary.js';
import { refusal } from '../errors.js';

/**
 * @param {any} value
 * @returns {value is Iterable<API.Audited>}
 */
const isList = (value) => typeof value !== 'string' && typeof value?.[Symbol.iterator] === 'function';

/** @type {typeof API.createAuditor} */
export function createAuditor() {
  /** @type {wasm.RawAuditor | undefined} */
  let running;
  let position = 0;
  const current = () => (running ??= guarded(() => new wasm.RawAuditor()));

  /** @param {API.Audited} entry */
  function add(entry) {
    const { id, line = 0 } = entry && typeof entry === 'object' ? entry : { id: entry };
    if (typeof line !== 'number' || line !== line >>> 0) {
      throw refusal('ARG_INVALID', 'A line is a whole number below 2^32.');
    }
    const raw = current();
    if (!putId(id) || !raw.push(line)) {
      guarded(() => raw.checkRoom(1));
      explainAt(id, position);
    }
    position++;
  }

  return {
    push(ids) {
      if (!isList(ids)) return add(ids);
      if (Array.isArray(ids)) guarded(() => current().checkRoom(ids.length));
      for (const entry of ids) add(entry);
    },
    end() {
      const raw = current();
      const report = raw.report();
      raw.free();
      running = undefined;
      position = 0;
      return report;
    },
  };
}

/**
 * @param {unknown} id
 * @param {number} position
 */
function explainAt(id, position) {
  try {
    explain(id);
  } catch (thrown) {
    const error = /** @type {API.ULIDError} */ (thrown);
    throw Object.assign(error, { position, message: `ID ${position + 1} of the list: ${error.message}` });
  }
}

/** @type {typeof API.audit} */
export function audit(ids) {
  if (!isList(ids)) throw refusal('ARG_INVALID', 'audit takes a list of IDs. For a text, use audit(scan(text)).');
  const auditor = createAuditor();
  try {
    auditor.push(ids);
  } catch (error) {
    auditor.end();
    throw error;
  }
  return auditor.end();
}
