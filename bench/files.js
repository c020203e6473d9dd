// The large inputs of the benchmarks.

import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const START = Date.parse('2026-10-12T09:00Z');
const BLOCK = 10_000;

/**
 * @param {number} index
 * @param {string} id
 */
export const jsonLine = (index, id) =>
  `{"ts":"${new Date(START + 10 * index).toISOString()}","level":"info","service":"checkout","request_id":"${id}",` +
  `"method":"GET","path":"/api/orders?page=${index % 50}","status":200,"ms":12,"msg":"authorization done"}\n`;

/** @type {typeof jsonLine} */
function nginxLine(index, id) {
  const clock = new Date(START + 10 * index).toISOString().slice(11, 19);
  return (
    `10.${index % 251}.${index % 97}.${index % 13} - - [12/Oct/2026:${clock} +0000] "GET /products/${index % 9973} HTTP/1.1" ` +
    `200 ${index % 7919} "-" "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" request_id=${id}\n`
  );
}

const PLAIN_LINES = [
  'INFO the worker has picked up a job from the queue of outgoing mail, request_id=ID\n',
  'DEBUG the connection pool has idle connections, so none was opened\n',
  'WARN the upstream service answered slowly, and the call will be tried again\n',
  'INFO the message was handed over to the relay and removed from the queue\n',
];

/** @type {typeof jsonLine} */
const plainLine = (index, id) => PLAIN_LINES[index % PLAIN_LINES.length].replace('ID', id);

/** Logs of about 300 MB, with a line for every 10 ms. The plain one has few digits, which suits a pattern. */
export const LOG_SHAPES = [
  { lines: 1_400_000, linesPerId: 1, lineAt: jsonLine },
  { lines: 1_500_000, linesPerId: 1, lineAt: nginxLine },
  { lines: 3_600_000, linesPerId: PLAIN_LINES.length, lineAt: plainLine },
];

/**
 * Runs `use` on a temporary file. Other files whose paths start with its own are removed with it.
 * @template T
 * @param {number} lines a multiple of 10,000
 * @param {(index: number) => string} lineAt
 * @param {(path: string) => Promise<T> | T} use
 */
export async function withFile(lines, lineAt, use) {
  const folder = mkdtempSync(join(tmpdir(), 'ulid-wasm-'));
  const path = join(folder, 'input');
  try {
    for (let done = 0; done < lines; done += BLOCK) {
      appendFileSync(path, Array.from({ length: BLOCK }, (_, index) => lineAt(done + index)).join(''));
    }
    return await use(path);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
