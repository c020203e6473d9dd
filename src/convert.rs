//! Conversions to and from the types that Rust programs already have.

#[cfg(feature = "alloc")]
use alloc::string::{String, ToString};
use core::str::FromStr;

use uuid::Uuid;

use crate::{Error, ParseError, Time, Ulid};

impl FromStr for Ulid {
    type Err = ParseError;

    /// As [`Ulid::parse`], but an error counts characters instead of bytes.
    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text.as_bytes()).map_err(|error| in_characters(error, text))
    }
}

#[cold]
fn in_characters(error: ParseError, text: &str) -> ParseError {
    match (text.chars().count(), text.bytes().position(|byte| !crate::base32::is_symbol(byte))) {
        (Ulid::LEN, Some(index)) => ParseError::Character { index, byte: text.as_bytes()[index] },
        (Ulid::LEN, None) => error,
        (length, _) => ParseError::Length(length),
    }
}

impl TryFrom<&str> for Ulid {
    type Error = ParseError;

    fn try_from(text: &str) -> Result<Self, ParseError> {
        text.parse()
    }
}

#[cfg(feature = "alloc")]
impl From<Ulid> for String {
    fn from(id: Ulid) -> Self {
        id.to_string()
    }
}

impl From<u128> for Ulid {
    fn from(bits: u128) -> Self {
        Self(bits)
    }
}

impl From<Ulid> for u128 {
    fn from(id: Ulid) -> Self {
        id.0
    }
}

impl From<[u8; 16]> for Ulid {
    fn from(bytes: [u8; 16]) -> Self {
        Self::from_bytes(bytes)
    }
}

impl From<Ulid> for [u8; 16] {
    fn from(id: Ulid) -> Self {
        id.to_bytes()
    }
}

impl From<Uuid> for Ulid {
    fn from(uuid: Uuid) -> Self {
        Self(uuid.as_u128())
    }
}

impl From<Ulid> for Uuid {
    fn from(id: Ulid) -> Self {
        id.to_uuid()
    }
}

impl TryFrom<u64> for Time {
    type Error = Error;

    fn try_from(millis: u64) -> Result<Self, Error> {
        Self::from_millis(millis)
    }
}
