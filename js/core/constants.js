export const ID_LENGTH = 26;
export const ID_BYTES = 16;
export const TIME_LEN = 10;
export const TIME_MAX = 281474976710655;
export const MIN_ULID = '00000000000000000000000000';
export const MAX_ULID = '7ZZZZZZZZZZZZZZZZZZZZZZZZZ';
