//! Reading an ID from a text column.

use core::str::FromStr;

use uuid::fmt::Hyphenated;

use crate::Ulid;

/// An ID from its own text, or from that of a UUID. PostgreSQL stores the second if it is given a
/// `uuid` for a text column, as it was by version 0.2.0.
pub fn parse_stored<T: FromStr + From<Ulid>>(text: &str) -> Result<T, T::Err> {
    text.parse().or_else(|error| match text.parse::<Hyphenated>() {
        Ok(uuid) => Ok(Ulid::from(uuid.into_uuid()).into()),
        Err(_) => Err(error),
    })
}
