// The exports of `ulidx` 2.4. Each throws a `ULIDError` whose `Layerr.info(error).code` is the code that is named.

export type PRNG = () => number;
export type ULID = string;
export type ULIDFactory = (seedTime?: number) => ULID;
export type UUID = string;

export declare const B32_CHARACTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export declare const MAX_ULID = '7ZZZZZZZZZZZZZZZZZZZZZZZZZ';
export declare const MIN_ULID = '00000000000000000000000000';
export declare const ULID_REGEX: RegExp;
export declare const UUID_REGEX: RegExp;

/**
 * One ID with fresh random bits.
 * @example ulid(150000, () => 1); // => '0000004JFGZZZZZZZZZZZZZZZZ'
 * @throws As {@link encodeTime}, or `PRNG_DETECT`.
 */
export declare function ulid(seedTime?: number, prng?: PRNG): ULID;
/**
 * A function whose every ID is greater than the one before.
 * @example monotonicFactory(() => 0)(150000); // => '0000004JFG0000000000000000'
 * @throws As {@link ulid}, or `B32_INC_ENC` when a millisecond is used up.
 */
export declare function monotonicFactory(prng?: PRNG): ULIDFactory;
/**
 * The Unix milliseconds of an ID.
 * @example decodeTime('01ARZ3NDEKTSV4RRFFQ69G5FAV'); // => 1469922850259
 * @throws `DEC_TIME_MALFORMED` for a wrong length, and otherwise `DEC_TIME_CHAR`.
 */
export declare function decodeTime(id: string): number;
/**
 * The time characters of an ID.
 * @example encodeTime(150000, 10); // => '0000004JFG'
 * @throws `ENC_TIME_NAN`, `ENC_TIME_TYPE`, `ENC_TIME_NEG` or `ENC_TIME_SIZE_EXCEED`.
 */
export declare function encodeTime(now: number, len: number): string;
/**
 * True exactly when {@link decodeTime} succeeds.
 * @example isValid('81ARZ3NDEKTSV4RRFFQ69G5FAV'); // => false
 */
export declare function isValid(id: string): boolean;
/**
 * Reads I and L as 1 and O as 0, and drops hyphens.
 * @example fixULIDBase32('oL-A'); // => '01A'
 * @throws `INVALID_ULID` for anything but a string.
 */
export declare function fixULIDBase32(id: string): string;
/**
 * A `prng` on `crypto.getRandomValues`.
 * @example detectPRNG()() < 1; // => true
 * @throws `PRNG_DETECT`.
 */
export declare function detectPRNG(root?: unknown): PRNG;
/**
 * The same 128 bits as lower-case UUID text.
 * @example ulidToUUID(MAX_ULID); // => 'ffffffff-ffff-ffff-ffff-ffffffffffff'
 * @throws `INVALID_ULID`.
 */
export declare function ulidToUUID(ulid: string): UUID;
/**
 * The same 128 bits as an ID.
 * @example uuidToULID('ffffffff-ffff-ffff-ffff-ffffffffffff'); // => MAX_ULID
 * @throws `INVALID_UUID`.
 */
export declare function uuidToULID(uuid: string): ULID;
