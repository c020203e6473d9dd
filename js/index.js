import { generate, generateText } from './batch.js';
import { engine } from './boundary.js';
import {
  decodeTime,
  encodeTime,
  fixULIDBase32,
  incrementBase32,
  isValid,
  MAX_ULID,
  MIN_ULID,
  TIME_MAX,
  ulidToUUID,
  uuidToULID,
} from './compat.js';
import { decode, fromBytes, maxULID, minULID, TIME_LEN, toBytes, ulidToLossyUUID } from './convert.js';
import { ULIDError, ULIDErrorCode } from './errors.js';
import { idType } from './id-type.js';
import { monotonicFactory, ulid } from './sequence.js';
import { detectPrng, encodeRandom, factory, randomChar, replaceCharAt } from './ulid2.js';
import { uuid7 } from './uuid7.js';

export * from './batch.js';
export * from './compat.js';
export * from './ulid2.js';
export {
  decode,
  engine,
  fromBytes,
  idType,
  maxULID,
  minULID,
  monotonicFactory,
  TIME_LEN,
  toBytes,
  ULIDError,
  ULIDErrorCode,
  ulid,
  ulidToLossyUUID,
  uuid7,
};

// For `import ulid from 'ulid'`, which 2.x allows. Bundlers drop an unused literal, but not a namespace object.
export default {
  decode,
  decodeTime,
  detectPrng,
  encodeRandom,
  encodeTime,
  engine,
  factory,
  fixULIDBase32,
  fromBytes,
  generate,
  generateText,
  idType,
  incrementBase32,
  isValid,
  MAX_ULID,
  MIN_ULID,
  maxULID,
  minULID,
  monotonicFactory,
  randomChar,
  replaceCharAt,
  TIME_LEN,
  TIME_MAX,
  toBytes,
  ULIDError,
  ULIDErrorCode,
  ulid,
  ulidToLossyUUID,
  ulidToUUID,
  uuid7,
  uuidToULID,
};
