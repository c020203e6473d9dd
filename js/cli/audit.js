/** @import * as API from '../../types/tools.js' */

import { createAuditor, createScanner, describeAudit, inspect, isValid } from '../tools/index.js';
import { createLineReader, sources, through } from './input.js';
import { complainOfId } from './inspect.js';
import { print } from './output.js';
import { operandsAndJson } from './usage.js';

/** A line that is one word of about an ID's length, as in a list of IDs. */
const LONE_WORD = /^[\s"']*(?:\w+_)?([\p{L}\d-]{20,32})[\s"',]*$/u;

/** @param {string[]} args */
export async function auditCommand(args) {
  const { operands, json } = operandsAndJson(args);
  const auditor = createAuditor();
  /** @type {{ name: string, firstIndex: number }[]} */
  const files = [];
  let count = 0;

  for (const { name, chunks } of sources(operands)) {
    files.push({ name, firstIndex: count });
    for await (const hits of through(checkingLines(name, chunks), createScanner())) {
      auditor.push(hits);
      count += hits.length;
    }
  }

  const report = auditor.end();
  if (report.count === 0 && process.exitCode) return;
  /** @param {API.Place} place */
  const fileOf = ({ index }) => files.findLast(({ firstIndex }) => firstIndex <= index)?.name;
  if (files.length > 1) {
    for (const place of Object.values(report.examples).flat(2)) Object.assign(place, { file: fileOf(place) });
  }
  if (json) return print(`${JSON.stringify(report)}\n`);

  const remarks = describeAudit(report, files.length > 1 ? (place) => `${fileOf(place)}:${place.line}` : undefined);
  const paragraphs = remarks.map(({ headline, explanation, examples }) =>
    [headline, explanation, ...examples].filter(Boolean).join('\n  '),
  );
  await print(`${paragraphs.join('\n\n')}\n`);
}

/**
 * Passes the chunks on, and reports the broken IDs of a list, which a scan would pass over.
 * @param {string} name
 * @param {AsyncIterable<Uint8Array>} chunks
 */
async function* checkingLines(name, chunks) {
  const reader = createLineReader();
  /** @param {{ text: string, line: number }} row */
  function check({ text, line }) {
    const word = LONE_WORD.exec(text)?.[1];
    // Plain words and numbers are no broken IDs, nor are IDs of other kinds or hyphenated names.
    if (!word || isValid(word) || !/\d.*\d/.test(word) || !/\p{L}/u.test(word)) return;
    try {
      inspect(word);
    } catch (thrown) {
      const error = /** @type {API.ULIDError} */ (thrown);
      if (error.reason && (error.suggestion || !word.includes('-'))) {
        complainOfId(`${name}: line ${line}: `, text.trim(), error);
      }
    }
  }

  for await (const chunk of chunks) {
    reader.push(chunk).forEach(check);
    yield chunk;
  }
  reader.end().forEach(check);
}
