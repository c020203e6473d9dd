import { createScanner } from '../tools/index.js';
import { sources, through } from './input.js';
import { notify, print } from './output.js';
import { operandsAndJson } from './usage.js';

/** @param {string[]} args */
export async function scanCommand(args) {
  const { operands, json } = operandsAndJson(args);
  let found = false;
  for (const { name, chunks } of sources(operands)) {
    const file = operands.length > 1 ? name : undefined;
    for await (const hits of through(chunks, createScanner())) {
      found ||= hits.length > 0;
      let rows = '';
      for (const { id, time, line } of hits) {
        const iso = new Date(time).toISOString();
        rows += json
          ? `${JSON.stringify({ id, time, iso, line, file })}\n`
          : `${id}\t${iso}\t${file ? `${file}:` : ''}${line}\n`;
      }
      await print(rows);
    }
  }
  if (!found && !process.exitCode) notify('No ULIDs found.');
}
