/** 26 characters of Crockford's Base32. */
export type ULID = string;
export type UUID = string;
/** Gives a number from 0 to 1. It is called once for each of an ID's 16 random characters. */
export type PRNG = () => number;
/** Whole Unix milliseconds from 0 to 2^48 - 1, or a `Date`. */
export type Time = number | Date;

/**
 * `ulid` and factories also read an object that stands for an instant: one with `epochMilliseconds` (Temporal), or
 * whose `valueOf()` is a number (Day.js, Moment, Luxon). `null` and an instance of any other class, such as an ORM's
 * row, mean now. An object of options is a mistake, which this type catches.
 */
export type SeedTime = Time | (object & { valueOf(): unknown; readonly epochMilliseconds?: number }) | null;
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

export interface GenerateOptions {
  /** True by default: each ID is the one before plus 1. */
  monotonic?: boolean | undefined;
  lowercase?: boolean | undefined;
  /** Now by default. */
  time?: Time | undefined;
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

/** `format` is a text of no known spelling, and `order` a date that needs the option `order`. */
export type TimeFault =
  'format' | 'order' | 'date' | 'clock' | 'offset' | 'zone' | 'range' | 'unit' | 'seconds' | 'milliseconds' | 'number';

/** What every call throws when it fails. The next call works. */
export declare class ULIDError extends Error {
  /** The message becomes `message (CODE)`. */
  constructor(errorCode: ULIDErrorCode, message: string);
  code: ULIDErrorCode;
  /** Why the text is not a valid ULID: the first of these that applies. */
  reason?: 'type' | 'prefix' | 'length' | 'character' | 'overflow';
  /** From `parseTime`: what is wrong with the text. */
  fault?: TimeFault;
  /** The position of the wrong character in the trimmed text, from 0. */
  index?: number;
  /** The valid ID that results from reading I and L as 1 and O as 0 and dropping hyphens, or from dropping a prefix. */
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
 * @example generate(3).length; // => 3
 * @throws `COUNT_INVALID`, `ARG_INVALID`, `B32_ENC_INVALID` if the millisecond is used up, or as {@link ulid}.
 */
export declare function generate(count?: number, monotonic?: boolean, lowercase?: boolean, time?: Time): ULID[];
/** The same, with the options in one object. */
export declare function generate(count: number | undefined, options: GenerateOptions): ULID[];
/**
 * The IDs of {@link generate} as one string, each followed by a line feed.
 * @example generateText(2).length; // => 54
 * @throws As {@link generate}.
 */
export declare function generateText(count?: number, monotonic?: boolean, lowercase?: boolean, time?: Time): string;
/** The same, with the options in one object. */
export declare function generateText(count: number | undefined, options: GenerateOptions): string;
/**
 * One ID with fresh random bits. IDs of the same millisecond are in no order.
 * @example ulid(150000).slice(0, 10); // => '0000004JFG'
 * @throws As {@link minULID} for a wrong time, `ARG_INVALID` for a wrong `prng`, or `PRNG_DETECT`.
 */
export declare function ulid(seedTime?: SeedTime, prng?: PRNG): ULID;
/** As a callback of `map`. */
export declare function ulid(seedTime: SeedTime | undefined, index: number): ULID;
/**
 * A function whose every ID is greater than the one before, even if the clock steps back.
 * @example monotonicFactory({ after: MIN_ULID })(0) > MIN_ULID; // => true
 * @throws `ARG_INVALID` or `ULID_INVALID` for a wrong option. The function throws as {@link generate}.
 */
export declare function monotonicFactory(prngOrOptions?: PRNG | FactoryOptions): MonotonicULIDFactory;
/**
 * A version 7 UUID in lower case, greater than the one before. With a time, as {@link ulid} takes it, a UUID of exactly
 * that time, in no order. If the clock steps back by over 10 seconds, the UUIDs follow it.
 * @param prng gives the random bits, for a repeatable UUID that later calls do not follow. A number is ignored, as `map`
 * passes one
 * @example uuid7(150000).slice(0, 15); // => '00000002-49f0-7'
 * @throws As {@link minULID} for a wrong time, `ARG_INVALID` for an object of options or a wrong `prng`, or `PRNG_DETECT`.
 */
export declare function uuid7(time?: SeedTime, prng?: PRNG | number): UUID;
/**
 * Which engine runs the codec: WebAssembly, or JavaScript where that cannot start.
 * @example engine(); // => 'wasm'
 * @throws `WASM_UNAVAILABLE` in a file that has no JavaScript engine, as every function can.
 */
export declare function engine(): 'wasm' | 'js';

export interface IdTypeOptions {
  /** `'ulid'` (default): an upper-case ULID after the prefix. `'typeid'`: TypeID 0.3, a lower-case UUIDv7. */
  format?: 'ulid' | 'typeid' | undefined;
  /** Within a millisecond: `'random'` (default) steps by up to 2^48, so that neighbours cannot be guessed. */
  step?: 'one' | 'random' | undefined;
  /** Writes the ULID in lower case, as in `txn_01hf7…`. `parse` still reads either case. */
  lowercase?: boolean | undefined;
}

/** What `safeParse` gives. Its error is the {@link ULIDError} that `parse` would throw, and has no `issues`. */
export type SafeParseResult<Id> =
  { success: true; data: Id; error?: undefined } | { success: false; error: ULIDError; data?: undefined };

/**
 * An ID that starts so. The tag keeps an `order_item_…` ID from passing for an `order_…` ID. As it is optional, a literal
 * and a plain template type still fit.
 */
export type PrefixedId<Start extends string> = `${Start}${string}` & { readonly [start]?: Start };
declare const start: unique symbol;

/** The type of the IDs of an ID type: `type OrderId = Infer<typeof Order>`. */
export type Infer<Type extends { create(): string }> = ReturnType<Type['create']>;

/** Throws `ARG_INVALID` for a target other than `draft-2020-12`, `draft-07`, `draft-04` and `openapi-3.0`. */
export type JSONSchemaConverter = (options: { readonly target: string }) => Record<string, unknown>;

/** The methods need no `this`. The object is a Standard Schema and a Standard JSON Schema. */
export interface IdType<Id extends string> {
  readonly prefix: string;
  /** The anchored regular expression of exactly the IDs that `create` and `parse` give. */
  readonly pattern: string;
  /** The same for the IDs that `parse` accepts. */
  readonly inputPattern: string;
  /** A new ID with the bits of a UUIDv7. It takes a time and a `prng`, and keeps order, as {@link uuid7} does. */
  create(this: void, time?: SeedTime, prng?: PRNG | number): Id;
  /** The least ID of a millisecond. Throws as {@link minULID}. */
  min(this: void, time: Time): Id;
  /** The greatest ID of a millisecond. Throws as {@link minULID}. */
  max(this: void, time: Time): Id;
  /** Whether a value is such an ID in its canonical form, and so can go into a query as it is. */
  is(this: void, value: unknown): value is Id;
  /** The ID in its canonical case. Throws `ULID_INVALID` with a `reason`. */
  parse(this: void, value: unknown): Id;
  /** As `parse`, but it returns the error. */
  safeParse(this: void, value: unknown): SafeParseResult<Id>;
  /** Unix milliseconds. Throws as `parse`, or `ARG_INVALID` for a TypeID that holds another version of UUID. */
  time(this: void, id: Id): number;
  /** The same 128 bits, in lower case. Throws as `parse`. */
  toUUID(this: void, id: Id): UUID;
  /** Throws `UUID_INVALID`. */
  fromUUID(this: void, uuid: string): Id;
  readonly '~standard': {
    readonly version: 1;
    readonly vendor: string;
    readonly validate: (
      value: unknown,
      options?: { readonly libraryOptions?: Record<string, unknown> | undefined },
    ) =>
      | { readonly value: Id; readonly issues?: undefined }
      | { readonly issues: readonly { readonly message: string }[] };
    readonly jsonSchema: { readonly input: JSONSchemaConverter; readonly output: JSONSchemaConverter };
    readonly types?: { readonly input: string; readonly output: Id } | undefined;
  };
}

/**
 * A type of ID with a prefix. `_` follows the prefix, unless that ends with a separator: `_`, `-`, `:` or `#`.
 * @example idType('user').create(150000).slice(0, 15); // => 'user_0000004JFG'
 * @throws `ARG_INVALID` for a wrong prefix or option.
 */
export declare function idType<const Prefix extends string>(
  prefix: Prefix,
  options?: IdTypeOptions,
): IdType<PrefixedId<Prefix extends '' | `${string}${'_' | '-' | ':' | '#'}` ? Prefix : `${Prefix}_`>>;

/**
 * Everything that an ID holds. Trims white space.
 * @example decode('01ARZ3NDEKTSV4RRFFQ69G5FAV').iso; // => '2016-07-30T23:54:10.259Z'
 * @throws `ULID_INVALID` with a `reason`.
 */
export declare function decode(id: string): Decoded;
/**
 * The Unix milliseconds of an ID. Checks all 26 characters and trims nothing.
 * @example decodeTime('01ARZ3NDEKTSV4RRFFQ69G5FAV'); // => 1469922850259
 * @throws `DEC_TIME_CHAR` or `DEC_TIME_MALFORMED`.
 */
export declare function decodeTime(id: ULID): number;
/**
 * True exactly when {@link decodeTime} succeeds. Bad input gives false, never an error.
 * @example isValid('81ARZ3NDEKTSV4RRFFQ69G5FAV'); // => false
 */
export declare function isValid<Value>(id: Value): id is Value & ValidULID;
/** A string that {@link isValid} has accepted. As it is a narrower type, a `string` stays one where that is false. */
export type ValidULID = string & { readonly [valid]: true };
declare const valid: unique symbol;

/**
 * The 16 big-endian bytes of an ID.
 * @example toBytes(MAX_ULID)[0]; // => 255
 * @throws `ULID_INVALID`.
 */
export declare function toBytes(id: ULID): Uint8Array;
/**
 * The ID of 16 big-endian bytes.
 * @example fromBytes(new Uint8Array(16)); // => MIN_ULID
 * @throws `ARG_INVALID`.
 */
export declare function fromBytes(bytes: Uint8Array | readonly number[]): ULID;
/**
 * The same 128 bits as upper-case UUID text. They seldom make a valid RFC 9562 UUID.
 * @example ulidToUUID(MAX_ULID); // => 'FFFFFFFF-FFFF-FFFF-FFFF-FFFFFFFFFFFF'
 * @throws `ULID_INVALID`.
 */
export declare function ulidToUUID(id: ULID): `${string}-${string}-${string}-${string}-${string}`;
/**
 * The same 128 bits as an ID. Also reads 32 bare hex digits, braces and `urn:uuid:`.
 * @example uuidToULID('ffffffff-ffff-ffff-ffff-ffffffffffff'); // => MAX_ULID
 * @throws `UUID_INVALID`.
 */
export declare function uuidToULID(uuid: string): ULID;
/**
 * A valid lower-case UUID. Six random bits are overwritten, so it does not convert back.
 * @example ulidToLossyUUID(MIN_ULID, 7); // => '00000000-0000-7000-8000-000000000000'
 * @throws `ULID_INVALID`, or `ARG_INVALID` for another version.
 */
export declare function ulidToLossyUUID(id: ULID, version: 4 | 7): UUID;

/**
 * The least ID of a millisecond.
 * @example minULID(150000); // => '0000004JFG0000000000000000'
 * @throws `ENC_TIME_MALFORMED`, `ENC_TIME_NEG` or `ENC_TIME_SIZE_EXCEED`.
 */
export declare function minULID(time: Time): ULID;
/**
 * The greatest ID of a millisecond.
 * @example maxULID(150000); // => '0000004JFGZZZZZZZZZZZZZZZZ'
 * @throws As {@link minULID}.
 */
export declare function maxULID(time: Time): ULID;
/**
 * The time characters of an ID. A shorter length keeps the last; a longer one pads with 0.
 * @example encodeTime(150000, 4); // => '4JFG'
 * @throws As {@link minULID}, or `ARG_INVALID` for a wrong length.
 */
export declare function encodeTime(time: Time, length?: number): string;
/**
 * Reads I and L as 1 and O as 0, and drops hyphens. The result is not checked.
 * @example fixULIDBase32('oL-A'); // => '01A'
 * @throws `ULID_INVALID` for anything but a string.
 */
export declare function fixULIDBase32(text: string): string;
/**
 * Adds 1 to upper-case Base32 text of any length.
 * @example incrementBase32('0AZ'); // => '0B0'
 * @throws `B32_ENC_INVALID`.
 */
export declare function incrementBase32(text: string): string;

/** @deprecated Only for programs written for `ulid` 2.x. */
export interface LibError extends Error {
  source: string;
}
/**
 * {@link ulid} with a fixed `prng`.
 * @deprecated Only for programs written for `ulid` 2.x.
 * @example factory(() => 0)(0); // => MIN_ULID
 * @throws `ARG_INVALID`. The function throws as {@link ulid}.
 */
export declare function factory(prng?: PRNG): MonotonicULIDFactory;
/**
 * A `prng` on `crypto.getRandomValues`. It is never `Math.random`, whatever `allowInsecure` says.
 * @deprecated Only for programs written for `ulid` 2.x.
 * @example detectPrng()() < 1; // => true
 * @throws `PRNG_DETECT`.
 */
export declare function detectPrng(allowInsecure?: boolean, root?: unknown): PRNG;
/**
 * Random Base32 text.
 * @deprecated Only for programs written for `ulid` 2.x.
 * @example encodeRandom(3, () => 0.5); // => 'GGG'
 * @throws `ARG_INVALID`.
 */
export declare function encodeRandom(length: number, prng: PRNG): string;
/**
 * One random Base32 character.
 * @deprecated Only for programs written for `ulid` 2.x.
 * @example randomChar(() => 1); // => 'Z'
 * @throws `ARG_INVALID`.
 */
export declare function randomChar(prng: PRNG): string;
/**
 * A text with one character replaced.
 * @deprecated Only for programs written for `ulid` 2.x.
 * @example replaceCharAt('ABC', 1, '0'); // => 'A0C'
 * @throws `ARG_INVALID`.
 */
export declare function replaceCharAt(text: string, index: number, character: string): string;

/** The named exports as one object, as `ulid` 2.x gives them. */
declare const all: {
  decode: typeof decode;
  decodeTime: typeof decodeTime;
  detectPrng: typeof detectPrng;
  encodeRandom: typeof encodeRandom;
  encodeTime: typeof encodeTime;
  engine: typeof engine;
  factory: typeof factory;
  fixULIDBase32: typeof fixULIDBase32;
  fromBytes: typeof fromBytes;
  generate: typeof generate;
  generateText: typeof generateText;
  idType: typeof idType;
  incrementBase32: typeof incrementBase32;
  isValid: typeof isValid;
  MAX_ULID: typeof MAX_ULID;
  MIN_ULID: typeof MIN_ULID;
  maxULID: typeof maxULID;
  minULID: typeof minULID;
  monotonicFactory: typeof monotonicFactory;
  randomChar: typeof randomChar;
  replaceCharAt: typeof replaceCharAt;
  TIME_LEN: typeof TIME_LEN;
  TIME_MAX: typeof TIME_MAX;
  toBytes: typeof toBytes;
  ULIDError: typeof ULIDError;
  ULIDErrorCode: typeof ULIDErrorCode;
  ulid: typeof ulid;
  ulidToLossyUUID: typeof ulidToLossyUUID;
  ulidToUUID: typeof ulidToUUID;
  uuid7: typeof uuid7;
  uuidToULID: typeof uuidToULID;
};
export default all;
