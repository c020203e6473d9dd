/** @import * as API from '../../types/tools.js' */

import { inspect, ULIDError } from '../tools/index.js';
import { createLineReader, sources, through } from './input.js';
import { complain, notify, print, quoted } from './output.js';
import { operandsAndJson } from './usage.js';

/** The name of a column of IDs, such as `id`, `"Order ID"`, `user_ulid` or `orderId`. */
const TITLE = /^["']?(?:(?:[A-Za-z]+[ _])?(?:[UuGg][LlUu])?[Ii][Dd]|[A-Za-z]+(?:Id|ID))s?["']?[,;]*$/;

/** @param {string[]} args */
export async function inspectCommand(args) {
  const { operands, json } = operandsAndJson(args);
  let count = 0;

  /**
   * @param {string} text
   * @param {string} place
   */
  function describe(text, place) {
    try {
      const found = inspect(text);
      const gap = count++ > 0 ? '\n' : '';
      return json ? `${JSON.stringify({ input: text, ...found })}\n` : gap + format(text, found);
    } catch (error) {
      if (!(error instanceof ULIDError)) throw error;
      complainOfId(place, text, error);
      return '';
    }
  }

  for (const operand of operands.length > 0 ? operands : ['-']) {
    if (operand !== '-') {
      await print(describe(operand.trim(), ''));
      continue;
    }
    for await (const lines of through(sources([])[0].chunks, createLineReader())) {
      let records = '';
      for (const { text, line } of lines) {
        const row = text.trim();
        if (/^["',;\s]*$/.test(row)) continue;
        if (count === 0 && TITLE.test(row)) notify(`stdin: line ${line}: skipped the title ${quoted(row)}.`);
        else records += describe(row, `stdin: line ${line}: `);
      }
      await print(records);
    }
  }
}

/**
 * @param {string} place
 * @param {string} text
 * @param {Pick<API.ULIDError, 'message' | 'suggestion'>} error
 */
export function complainOfId(place, text, { message, suggestion }) {
  const hasSeveralFields = /\w["']?[,;\s]+["']?\w/.test(text);
  const advice = hasSeveralFields ? ' For IDs among other text, use "ulid scan".' : '';
  complain(`${place}${quoted(text)}: ${message}${suggestion ? ` Did you mean ${suggestion}?` : advice}`);
}

/**
 * @param {string} input
 * @param {API.Inspection} found
 */
function format(input, { kind, version, prefix, iso, time, ulid, uuid, hex, base64, notes }) {
  const fields = [
    ...Object.entries({ kind, version, prefix, created: iso ?? 'no time', 'unix ms': time, ulid, uuid, hex, base64 }),
    ...notes.map((note) => ['note', note]),
  ];
  const rows = fields.filter(([, value]) => value !== undefined && value !== null);
  return `${input}\n${rows.map(([name, value]) => `  ${String(name).padEnd(9)}${value}\n`).join('')}`;
}
