//! IDs with a prefix, each sort a type of its own.

use alloc::string::String;
use core::fmt;

use crate::prefix::{MAX_NAME, missing_separator, split_prefix};
use crate::{Case, ParseError, Ulid};

/// Declares a type for the IDs of one prefix, as `idType` does in the npm package.
///
/// A prefix is 1 to 63 letters, digits, `_` or `-`, and starts with a letter or a digit. It may end
/// with its separator: `_`, `-`, `:` or `#`. Otherwise `_` follows it. Either case is read after the
/// prefix, and upper case is written. The type is `Copy`, has 16 bytes, sorts by time, and works with
/// each of the crate's features.
///
/// ```
/// use ulid_wasm::{Ulid, id_type};
///
/// id_type!(pub OrderId, "order");
///
/// let id: OrderId = "order_01arz3ndektsv4rrffq69g5fav".parse()?;
/// assert_eq!(id.to_string(), "order_01ARZ3NDEKTSV4RRFFQ69G5FAV");
/// assert!(OrderId::min(id.time()) < id && id < OrderId::max(id.time()));
/// assert_eq!(OrderId::from(Ulid::from(id)), id);
/// assert!("user_01ARZ3NDEKTSV4RRFFQ69G5FAV".parse::<OrderId>().is_err());
/// # Ok::<(), ulid_wasm::ParseIdError>(())
/// ```
///
/// ```compile_fail,E0080
/// ulid_wasm::id_type!(OrderId, "my order");
/// ```
#[macro_export]
macro_rules! id_type {
    ($(#[$attribute:meta])* $visibility:vis $name:ident, $prefix:literal $(,)?) => {
        $(#[$attribute])*
        #[doc = ::core::concat!("\n\nA ULID with the prefix `", $prefix, "`.")]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name($crate::Ulid);

        const _: () = ::core::assert!(
            $crate::internal::is_prefix($prefix),
            "A prefix is 1 to 63 letters, digits, _ or -, and starts with a letter or digit. \
             It may end with its separator: _, -, : or #."
        );

        impl $name {
            /// The same 128 bits as an ID of this type. Unlike `from`, it can make a constant.
            pub const fn from_ulid(ulid: $crate::Ulid) -> Self {
                Self(ulid)
            }

            /// When the ID was made.
            pub const fn time(self) -> $crate::Time {
                self.0.time()
            }

            /// The least ID of a millisecond.
            pub const fn min(time: $crate::Time) -> Self {
                Self($crate::Ulid::min_at(time))
            }

            /// The greatest ID of a millisecond.
            pub const fn max(time: $crate::Time) -> Self {
                Self($crate::Ulid::max_at(time))
            }
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, out: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::internal::write_typed($prefix, self.0, out)
            }
        }

        impl ::core::fmt::Debug for $name {
            fn fmt(&self, out: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(self, out)
            }
        }

        impl ::core::str::FromStr for $name {
            type Err = $crate::ParseIdError;

            fn from_str(text: &str) -> ::core::result::Result<Self, Self::Err> {
                $crate::internal::parse_typed($prefix, text).map(Self)
            }
        }

        impl ::core::convert::From<$crate::Ulid> for $name {
            fn from(ulid: $crate::Ulid) -> Self {
                Self(ulid)
            }
        }

        impl ::core::convert::From<$name> for $crate::Ulid {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        $crate::internal::impl_generate!($name);
        $crate::internal::impl_postgres!($name);
        $crate::internal::impl_schemars!($name, $prefix);
        $crate::internal::impl_serde!($name);
        $crate::internal::impl_sqlx!($name);
    };
}

/// Why a text is not an ID of a type that [`id_type!`] declared.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseIdError {
    /// It has another prefix, or none.
    Prefix {
        /// The type's prefix, as it was declared.
        expected: &'static str,
        /// What stands before the last 26 characters, cut short if no prefix is that long.
        found: String,
    },
    /// What follows the prefix is not a ULID.
    Ulid(ParseError),
}

impl fmt::Display for ParseIdError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Prefix { expected, found } => {
                write!(
                    out,
                    "This ID must start with \"{expected}{}\"",
                    missing_separator(expected)
                )?;
                if found.is_empty() { out.write_str(".") } else { write!(out, ", not {found:?}.") }
            }
            Self::Ulid(error) => write!(out, "After the prefix: {error}"),
        }
    }
}

impl core::error::Error for ParseIdError {}

/// The ULID after a prefix.
pub fn parse_typed(prefix: &'static str, text: &str) -> Result<Ulid, ParseIdError> {
    let rest =
        text.strip_prefix(prefix).and_then(|rest| rest.strip_prefix(missing_separator(prefix)));
    match rest {
        // In `order_item_01…`, what is wrong is the prefix.
        Some(rest) if !ends_longer_prefix(rest) => rest.parse().map_err(ParseIdError::Ulid),
        _ => {
            let length = text.chars().count().saturating_sub(Ulid::LEN).min(MAX_NAME + 1);
            Err(ParseIdError::Prefix {
                expected: prefix,
                found: text.chars().take(length).collect(),
            })
        }
    }
}

fn ends_longer_prefix(rest: &str) -> bool {
    let before = &rest.as_bytes()[..rest.len().saturating_sub(Ulid::LEN)];
    split_prefix(before).1.is_some()
}

/// Writes a prefix and a ULID as one text, so that padding goes around both.
pub fn write_typed(prefix: &str, ulid: Ulid, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let id = ulid.encode(Case::Upper);
    let text = [prefix.as_bytes(), missing_separator(prefix).as_bytes(), &id].concat();
    out.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
}
