//! Saying what an ID is, in terms of a fixed list of kinds. [`identify`] knows more of them.

use alloc::vec::Vec;

use crate::Time;
use crate::tools::kinds::{Note, Plausible};
use crate::tools::recognise::{Unrecognized, identify, nearest};

/// The kinds that [`inspect`] tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A ULID, perhaps behind a prefix.
    Ulid,
    /// An RFC 9562 UUID of this version; nil has 0 and max has 15.
    Uuid(usize),
    /// Any other 128 bits.
    Bytes,
    /// A KSUID.
    Ksuid,
    /// A MongoDB ObjectId.
    ObjectId,
}

/// What an ID is and holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection<'a> {
    /// Its kind.
    pub kind: Kind,
    /// Its value, big-endian.
    pub bytes: Vec<u8>,
    /// Unix milliseconds, where it holds a time.
    pub time: Option<i64>,
    /// The name joined to it, without the separator.
    pub prefix: Option<&'a str>,
    /// What else the reader should know.
    pub notes: Vec<Note>,
}

/// Reads an ID as people paste it. `now` only decides which dates are plausible.
///
/// # Errors
///
/// [`Unrecognized`], for anything that is not one ID of a known [`Kind`].
pub fn inspect(pasted: &str, now: Time) -> Result<Inspection<'_>, Unrecognized<'_>> {
    let found = identify(pasted, None, Plausible::at(now)).map_err(|_| nearest(pasted))?;
    let kind = match (found.kind.name, found.id.version) {
        (_, Some(version)) => Kind::Uuid(version),
        ("ulid", _) => Kind::Ulid,
        ("bytes", _) => Kind::Bytes,
        ("ksuid", _) => Kind::Ksuid,
        ("objectid", _) => Kind::ObjectId,
        _ => return Err(nearest(pasted)),
    };
    let (bytes, time) = (found.id.bytes(), found.id.time);
    Ok(Inspection { kind, bytes, time, prefix: found.prefix, notes: found.notes })
}
