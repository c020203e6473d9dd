export * from './batch.js';
export * from './compat.js';
export * from './convert.js';
export { ULIDError, ULIDErrorCode } from './errors.js';
export * from './sequence.js';
