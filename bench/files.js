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
