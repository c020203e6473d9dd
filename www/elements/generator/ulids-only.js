// Making IDs in the light script, which has only the main entry.

import { decodeTime } from 'ulid-wasm';
import { iso } from '../../shared/formatting.js';
import { ulidLines } from './batch.js';

/** @type {import('./batch.js').GeneratorLogic} */
export const ulidGenerator = {
  otherKinds: () => [],
  makeLines: ulidLines,
  describeDate: (id) => `, dated ${iso(decodeTime(id))}`,
};
