//! What can go wrong in the core, and its wording.

use core::fmt;

/// Why a text is not a valid ULID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    /// It has this many characters instead of 26.
    Length(usize),
    /// It holds something outside the alphabet.
    Character {
        /// The position of the first such byte, from 0.
        index: usize,
        /// That byte.
        byte: u8,
    },
    /// Its first character is above 7, so it holds more than 128 bits.
    Overflow,
}

/// Why no ID could be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The time is not a whole number.
    TimeMalformed,
    /// The time is before 1970.
    TimeNegative,
    /// The time needs more than 48 bits.
    TimeTooLarge,
    /// No greater ID is left in this millisecond.
    Exhausted,
    /// The random source gave nothing.
    NoRandomness,
}

impl Error {
    /// One or two plain sentences.
    pub const fn message(self) -> &'static str {
        match self {
            Self::TimeMalformed => "A time is a whole number of milliseconds.",
            Self::TimeNegative => "A ULID cannot hold a time before 1970.",
            Self::TimeTooLarge => "A ULID cannot hold a time after 281474976710655 (2^48 - 1).",
            Self::Exhausted => "No greater ULID is left in this millisecond. Use a later one.",
            Self::NoRandomness => "The source of random bits failed.",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.message())
    }
}

impl ParseError {
    /// A plain sentence, in two parts around its number, if it has one. `Display` joins them.
    pub const fn message(self) -> (&'static str, Option<(usize, &'static str)>) {
        match self {
            Self::Length(length) => ("A ULID has 26 characters, not ", Some((length, "."))),
            Self::Character { index, byte } => {
                let fault = match byte {
                    0x80.. => " is not ASCII, even if it looks so.",
                    _ => " is not in the ULID alphabet: 0–9 and A–Z without I, L, O and U.",
                };
                ("Character ", Some((index + 1, fault)))
            }
            Self::Overflow => {
                ("The first character of a valid ULID is 0–7 (48-bit timestamp).", None)
            }
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.message() {
            (start, Some((number, end))) => write!(out, "{start}{number}{end}"),
            (sentence, None) => out.write_str(sentence),
        }
    }
}

impl core::error::Error for Error {}
impl core::error::Error for ParseError {}

/// The `code` of an error in JavaScript. These are the `ulid` package's, for which a full
/// millisecond is a failed Base32 increment.
pub fn error_code(error: Error) -> &'static str {
    match error {
        Error::TimeMalformed => "ENC_TIME_MALFORMED",
        Error::TimeNegative => "ENC_TIME_NEG",
        Error::TimeTooLarge => "ENC_TIME_SIZE_EXCEED",
        Error::Exhausted => "B32_ENC_INVALID",
        Error::NoRandomness => "PRNG_DETECT",
    }
}

/// The `reason` and the `index` of a text that is not a valid ULID, in JavaScript.
pub fn diagnosis(error: ParseError) -> (&'static str, Option<usize>) {
    match error {
        ParseError::Length(_) => ("length", None),
        ParseError::Character { index, .. } => ("character", Some(index)),
        ParseError::Overflow => ("overflow", Some(0)),
    }
}
