// The main entry.

import { detectPrng, encodeRandom, factory, randomChar, replaceCharAt } from './compat/ulid2.js';
import { decodeTime, encodeTime, fixULIDBase32, incrementBase32, ulidToUUID, uuidToULID } from './compat/ulid3.js';
import { generate, generateText } from './core/batch.js';
import { MAX_ULID, MIN_ULID, TIME_LEN, TIME_MAX } from './core/constants.js';
import { decode } from './core/decode.js';
import { fromBytes, maxULID, minULID } from './core/encode.js';
import { monotonicFactory } from './core/factory.js';
import { idType } from './core/id-type.js';
import { isValid, toBytes, ulidToLossyUUID } from './core/read.js';
import { ulid } from './core/ulid.js';
import { uuid7 } from './core/uuid7.js';
import { ULIDError, ULIDErrorCode } from './errors.js';
import { engine } from './loaders/fresh.js';

export {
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
