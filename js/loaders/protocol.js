// The numbers that JavaScript and Rust must agree on. `crates/wasm/build.rs` makes Rust's constants from this file, so
// each stays on a line of this form.

// The bits of a mode, which says what IDs to make.
export const ORDERED = 1;
export const LOWERCASE = 2;
export const RANDOM_STEPS = 4;
export const FRESH_ON_OVERFLOW = 8;
/** The random bits come from a `prng`, as digits in the input. */
export const SEEDED = 16;
/** The IDs have the bits of version 7 UUIDs. */
export const UUID_V7 = 32;
export const UUID_TEXT = 64;
/** A last ID that is far ahead of the clock is given up. */
export const FOLLOWS_CLOCK = 128;
/** The input has a last ID to follow. */
export const HAS_LAST = 256;
/** That ID came from the caller. */
export const LAST_IS_GIVEN = 512;
/** The caller chose the time. */
export const DATED = 1024;

// The input of a module that makes IDs: the last ID, and then the digits of a `prng`.
export const DIGITS_START = 16;
export const DIGITS_LENGTH = 32;
/** The most IDs that one call writes. */
export const MAX_LINES = 1024;

// Why no ID was made. An export returns the negative of one of these.
export const TIME_MALFORMED = 1;
export const TIME_NEGATIVE = 2;
export const TIME_TOO_LARGE = 3;
export const EXHAUSTED = 4;
export const NO_RANDOMNESS = 5;

/** The fault of an ID that holds more than 128 bits. A smaller number is the position of a bad character. */
export const OVERFLOW = 26;

// Where each form starts in the text that `decode` writes. The ULID comes first.
export const FORMS_HEX = 27;
export const FORMS_UUID = 59;
export const FORMS_BASE64 = 95;
export const FORMS_ISO = 119;
export const FORMS_LENGTH = 146;

// A hit of a scan, as a record of this many bytes. The first two fields are `f64`, the last is a `u32`, and the others
// are bytes.
export const RECORD_BYTES = 24;
export const RECORD_TIME = 0;
export const RECORD_LINE = 8;
export const RECORD_ID_LENGTH = 16;
export const RECORD_KIND = 17;
export const RECORD_MARKS = 18;
export const RECORD_PREFIX_LENGTH = 19;
export const RECORD_END = 20;

// The bits of a hit's marks.
export const REPEAT = 1;
export const OUT_OF_ORDER = 2;
export const HAS_SEPARATOR = 4;

/** How many bytes before its end decide whether a word is a hit. */
export const LOOK_BEHIND = 256;
/** The most IDs that an audit takes. */
export const MAX_AUDITED = 20000000;

// What a cell without an ID can be.
export const EMPTY_CELL = 1;
export const HEADER_CELL = 2;

// How unpacking has gone.
export const MEMBER_GOES_ON = 0;
export const MEMBER_ENDED = 1;
export const MEMBER_DAMAGED = 2;
