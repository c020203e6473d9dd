//! An ID is text in a readable format. In any other, a `Ulid` is 16 bytes, and a typed ID is the
//! bytes of its text, so that it cannot be read as an ID of another type.
//!
//! A binary format gets bytes and never a string, because a reader has to ask for one of the two,
//! and some formats refuse the other.

use core::fmt::{self, Display};
use core::str::FromStr;

use serde::de::{self, Visitor};
pub use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Ulid;
use crate::typed::TypedText;

impl Serialize for Ulid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(self, &self.to_bytes(), serializer)
    }
}

impl<'de> Deserialize<'de> for Ulid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(deserializer, Self::from)
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! __impl_serde {
    ($id:ty, $prefix:literal) => {
        const _: () = {
            use ::core::result::Result;
            use $crate::internal::serde::*;

            impl Serialize for $id {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    write_typed($prefix, self.0, serializer)
                }
            }

            impl<'de> Deserialize<'de> for $id {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    read(deserializer, Self::from)
                }
            }
        };
    };
}

/// Writes the text or the bytes, as the format wants.
fn write<S: Serializer>(
    text: &impl Display,
    bytes: &[u8],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.collect_str(text)
    } else {
        serializer.serialize_bytes(bytes)
    }
}

/// Writes an ID with its prefix.
pub fn write_typed<S: Serializer>(
    prefix: &str,
    id: Ulid,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let text = TypedText::new(prefix, id);
    write(&text.as_str(), text.as_str().as_bytes(), serializer)
}

/// Reads a text or 16 bytes.
pub fn read<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
    from_bits: fn(Ulid) -> T,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_str(TextOrBytes(from_bits))
    } else {
        deserializer.deserialize_bytes(TextOrBytes(from_bits))
    }
}

struct TextOrBytes<T>(fn(Ulid) -> T);

impl<T: FromStr<Err: Display>> Visitor<'_> for TextOrBytes<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an ID, as text or 16 bytes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    /// Bytes may be text: a typed ID's, or what the `ulid` crate wrote through bincode or postcard.
    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        let bits = bytes.try_into().map(Ulid::from_bytes).or_else(|_| Ulid::parse(bytes));
        match (bits, str::from_utf8(bytes)) {
            (Ok(bits), _) => Ok(self.0(bits)),
            (_, Ok(text)) if text.len() >= Ulid::LEN => self.visit_str(text),
            _ => Err(E::invalid_length(bytes.len(), &self)),
        }
    }
}

/// An ID as a string in every format, as the `ulid` crate writes it. Use this to read what that
/// crate wrote as CBOR or BSON.
///
/// ```
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Order {
///     #[serde(with = "ulid_wasm::serde::as_text")]
///     id: ulid_wasm::Ulid,
/// }
/// ```
pub mod as_text {
    use core::fmt::Display;
    use core::str::FromStr;

    use serde::{Deserializer, Serializer};

    use crate::Ulid;

    /// Writes a `Ulid`, or a typed ID with its prefix.
    pub fn serialize<T: Display + Into<Ulid>, S: Serializer>(
        id: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(id)
    }

    /// Reads a `Ulid` or a typed ID.
    pub fn deserialize<'de, T: FromStr<Err: Display> + From<Ulid>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        deserializer.deserialize_str(super::TextOrBytes(T::from))
    }
}

/// An ID as a `uuid::Uuid` is written: text with hyphens in a readable format, and 16 bytes in any
/// other. It also reads what the `ulid` crate's `ulid_as_uuid` wrote.
///
/// ```
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Order {
///     #[serde(with = "ulid_wasm::serde::as_uuid")]
///     id: ulid_wasm::Ulid,
/// }
/// ```
pub mod as_uuid {
    use serde::{Deserializer, Serializer};

    use crate::Ulid;

    /// Writes a `Ulid`, or a typed ID without its prefix.
    pub fn serialize<T: Copy + Into<Ulid>, S: Serializer>(
        id: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let uuid = (*id).into().to_uuid();
        super::write(&uuid, uuid.as_bytes(), serializer)
    }

    /// Reads a `Ulid` or a typed ID.
    pub fn deserialize<'de, T: From<Ulid>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        super::read(deserializer, Ulid::to_uuid).map(|uuid| Ulid::from(uuid).into())
    }
}

/// An ID as a `u128`, as the `ulid` crate's `ulid_as_u128` writes it. JavaScript would round such a
/// number, so this is not for JSON that leaves Rust.
pub mod as_u128 {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Ulid;

    /// Writes a `Ulid`, or a typed ID without its prefix.
    pub fn serialize<T: Copy + Into<Ulid>, S: Serializer>(
        id: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_u128((*id).into().0)
    }

    /// Reads a `Ulid` or a typed ID.
    pub fn deserialize<'de, T: From<Ulid>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        u128::deserialize(deserializer).map(|bits| Ulid(bits).into())
    }
}
