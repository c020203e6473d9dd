/** 26 characters of Crockford's Base32. */
export type ULID = string;
export type UUID = string;
/** Gives a number from 0 to 1. It is called once for each of an ID's 16 random characters. */
export type PRNG = () => number;
/** Whole Unix milliseconds from 0 to 2^48 - 1, or a `Date`. */
export type Time = number | Date;

/**
 * `ulid` and factories also read an object that stands for an instant: one with `epochMilliseconds` (Temporal), or
 * whose `valueOf()` is a number (Day.js, Moment, Luxon). `null` and any other object mean now.
 */
export type SeedTime = Time | object | null;
export type ULIDFactory = (seedTime?: number) => ULID;
export type MonotonicULIDFactory = (seedTime?: SeedTime) => ULID;

export interface FactoryOptions {
  /** Replaces `crypto.getRandomValues`, for repeatable tests. */
  prng?: PRNG | undefined;
  lowercase?: boolean | undefined;
  /** Every result is greater than this ID. Pass the last stored one to resume after a restart. */
  after?: ULID | undefined;
  /** `'random'` steps by up to 2^48 within a millisecond, so that neighbours cannot be guessed. */
  step?: 'one' | 'random' | undefined;
  /** `'fresh'` gives up order instead of throwing when a millisecond is exhausted. Not with `after`. */
  onOverflow?: 'throw' | 'fresh' | undefined;
}

export interface Decoded {
  /** In upper case. */
  ulid: ULID;
  /** Unix milliseconds. */
  time: number;
  iso: string;
  /** The last 16 characters. */
  random: string;
  hex: string;
  base64: string;
  /** The same 128 bits, in lower case. */
  uuid: UUID;
}

export declare enum ULIDErrorCode {
  Base32IncorrectEncoding = 'B32_ENC_INVALID',
  DecodeTimeInvalidCharacter = 'DEC_TIME_CHAR',
  DecodeTimeValueMalformed = 'DEC_TIME_MALFORMED',
  EncodeTimeNegative = 'ENC_TIME_NEG',
  EncodeTimeSizeExceeded = 'ENC_TIME_SIZE_EXCEED',
  EncodeTimeValueMalformed = 'ENC_TIME_MALFORMED',
  PRNGDetectFailure = 'PRNG_DETECT',
  ULIDInvalid = 'ULID_INVALID',
  Unexpected = 'UNEXPECTED',
  UUIDInvalid = 'UUID_INVALID',
  ArgumentInvalid = 'ARG_INVALID',
  CountInvalid = 'COUNT_INVALID',
  EncodingUnsupported = 'ENCODING_UNSUPPORTED',
  IDUnrecognized = 'ID_UNRECOGNIZED',
  LimitExceeded = 'LIMIT_EXCEEDED',
  TimeTextInvalid = 'TIME_TEXT_INVALID',
  WebAssemblyUnavailable = 'WASM_UNAVAILABLE',
}

/** What every call throws when it fails. The next call works. */
export declare class ULIDError extends Error {
  /** The message becomes `message (CODE)`. */
  constructor(errorCode: ULIDErrorCode, message: string);
  code: ULIDErrorCode;
  /** Why the text is not a valid ULID: the first of these that applies. */
  reason?: 'type' | 'length' | 'character' | 'overflow';
  /** The position of the wrong character in the trimmed text, from 0. */
  index?: number;
  /** The valid ID that results from reading I and L as 1 and O as 0, and dropping hyphens. */
  suggestion?: ULID;
  /** From `inspect`: the part of the input that was read as an ID, which `index` counts in. */
  text?: string;
  /** From `audit`: the position of the bad ID in the list, from 0. */
  position?: number;
}

export declare const MIN_ULID = '00000000000000000000000000';
export declare const MAX_ULID = '7ZZZZZZZZZZZZZZZZZZZZZZZZZ';
export declare const TIME_LEN = 10;
export declare const TIME_MAX = 281474976710655;

/**
 * IDs that share one millisecond. Without a `time`, monotonic batches continue one another.
 * @param count 0 to 1,000,000; 1 by default
 * @param monotonic true by default: each ID is the one before plus 1
 * @param lowercase false by default
 * @param time now by default
 */
export declare function generate(count?: number, monotonic?: boolean, lowercase?: boolean, time?: Time): ULID[];
/** The IDs of {@link generate} as one string, each followed by a line feed. */
export declare function generateText(count?: number, monotonic?: boolean, lowercase?: boolean, time?: Time): string;
/** One ID with fresh random bits. IDs of the same millisecond are in no order. */
export declare function ulid(seedTime?: SeedTime, prng?: PRNG): ULID;
/** A function whose every ID is greater than the one before, even if the clock steps back. */
export declare function monotonicFactory(prngOrOptions?: PRNG | FactoryOptions): MonotonicULIDFactory;

/** Which engine runs the codec: WebAssembly, or JavaScript where that cannot start. */
export declare function engine(): 'wasm' | 'js';

/** Everything that an ID holds. Trims white space; throws `ULID_INVALID` with a `reason`. */
export declare function decode(id: string): Decoded;
/** The Unix milliseconds of an ID. Checks all 26 characters and trims nothing. */
export declare function decodeTime(id: ULID): number;
/** True exactly when {@link decodeTime} succeeds. Bad input gives false, never an error. */
export declare function isValid(id: unknown): boolean;

/** The 16 big-endian bytes of an ID. */
export declare function toBytes(id: ULID): Uint8Array;
/** The ID of 16 big-endian bytes. */
export declare function fromBytes(bytes: Uint8Array): ULID;
/** The same 128 bits as upper-case UUID text. They seldom make a valid RFC 9562 UUID. */
export declare function ulidToUUID(id: ULID): `${string}-${string}-${string}-${string}-${string}`;
/** The same 128 bits as an ID. Also reads 32 bare hex digits, braces and `urn:uuid:`. */
export declare function uuidToULID(uuid: string): ULID;
/** A valid lower-case UUID. Six random bits are overwritten, so it does not convert back. */
export declare function ulidToLossyUUID(id: ULID, version: 4 | 7): UUID;

/** The least ID of a millisecond. */
export declare function minULID(time: Time): ULID;
/** The greatest ID of a millisecond. */
export declare function maxULID(time: Time): ULID;
/** The time characters of an ID. A shorter length keeps the last; a longer one pads with 0. */
export declare function encodeTime(time: Time, length?: number): string;
/** Reads I and L as 1 and O as 0, and drops hyphens. The result is not checked. */
export declare function fixULIDBase32(text: string): string;
/** Adds 1 to upper-case Base32 text of any length. */
export declare function incrementBase32(text: string): string;
