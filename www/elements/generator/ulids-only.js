// Making IDs in the light script, which has only the main entry.

import { decodeTime, generateText } from 'ulid-wasm';
import { iso } from '../../shared/formatting.js';

/** @type {import('./batch.js').Maker} */
export const ulidMaker = {
  otherKinds: () => [],
  makeLines: ({ count, monotonic }) => generateText(count, monotonic),
  describeDate: (id) => `, dated ${iso(decodeTime(id))}`,
};
