//! Reading and writing the text of a typed ID.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;

use crate::prefix::{MAX_NAME, missing_separator, prefix_length};
use crate::{Case, ParseError, Ulid};

/// Why a text is not an ID of a type that [`id_type!`](crate::id_type) declared.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseIdError {
    /// It has another prefix, or none.
    #[cfg_attr(not(feature = "alloc"), non_exhaustive)]
    Prefix {
        /// The type's prefix, as it was declared.
        expected: &'static str,
        /// The prefix that the text has, cut short if no prefix is that long. It is empty for none.
        #[cfg(feature = "alloc")]
        found: String,
    },
    /// What follows the prefix is not a ULID.
    Ulid(ParseError),
}

impl fmt::Display for ParseIdError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let expected = match self {
            Self::Prefix { expected, .. } => expected,
            Self::Ulid(error) => return write!(out, "After the prefix: {error}"),
        };
        write!(out, "This ID must start with \"{expected}{}\"", missing_separator(expected))?;
        #[cfg(feature = "alloc")]
        if let Self::Prefix { found, .. } = self
            && !found.is_empty()
        {
            write!(out, ", not {found:?}")?;
        }
        out.write_str(".")
    }
}

impl core::error::Error for ParseIdError {}

/// The ULID after a prefix.
pub fn parse_typed(prefix: &'static str, text: &str) -> Result<Ulid, ParseIdError> {
    let rest =
        text.strip_prefix(prefix).and_then(|rest| rest.strip_prefix(missing_separator(prefix)));
    match rest {
        // In `order_item_01…`, what is wrong is the prefix.
        Some(rest) if prefix_length(rest.as_bytes()) == 0 => {
            rest.parse().map_err(ParseIdError::Ulid)
        }
        _ => Err(ParseIdError::Prefix {
            expected: prefix,
            #[cfg(feature = "alloc")]
            found: text[..prefix_length(text.as_bytes())].chars().take(MAX_NAME + 1).collect(),
        }),
    }
}

/// A prefix and a ULID as one text, without an allocation.
pub struct TypedText {
    bytes: [u8; MAX_NAME + 1 + Ulid::LEN],
    length: usize,
}

impl TypedText {
    /// Joins a valid prefix and a ULID.
    pub fn new(prefix: &str, ulid: Ulid) -> Self {
        let mut text = Self { bytes: [0; MAX_NAME + 1 + Ulid::LEN], length: 0 };
        let separator = missing_separator(prefix);
        for part in [prefix.as_bytes(), separator.as_bytes(), &ulid.encode(Case::Upper)] {
            text.bytes[text.length..][..part.len()].copy_from_slice(part);
            text.length += part.len();
        }
        text
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}
