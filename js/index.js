export * from './batch.js';
export { engine } from './boundary.js';
export * from './compat.js';
export { decode, fromBytes, maxULID, minULID, TIME_LEN, toBytes, ulidToLossyUUID } from './convert.js';
export { ULIDError, ULIDErrorCode } from './errors.js';
export { monotonicFactory, ulid } from './sequence.js';
