// `#internal/tools`: what the page needs beyond `ulid-wasm/tools`.

/** @typedef {import('../loaders/records.js').PlacedHit} PlacedHit */
/** @typedef {import('./query.js').Query} Query */
/** @typedef {import('./sql/example.js').Example} Example */

export { isOutOfOrder, isRepeat, marksOf } from '../loaders/records.js';
export { decoder } from '../loaders/texts.js';
export { isEmptyCell, isHeader } from '../loaders/tools.js';
export { createHitAuditor } from './audit.js';
export { queryOf } from './query.js';
export { openAuditingScanner } from './scan.js';
export { readExample } from './sql/example.js';
export { textOf } from './sql/format.js';
export { allStorages, resolve, usualStorageOf } from './sql/index.js';
