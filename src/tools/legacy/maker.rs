//! Making IDs that are not ULIDs, by an enum instead of the table.

use alloc::vec::Vec;

use crate::tools::kinds::{Memory, Request, generators};
use crate::{Error, Random, Time};

/// The kinds that [`Maker`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherKind {
    /// A version 1 UUID with a random node.
    Uuid1,
    /// A version 4 UUID.
    Uuid4,
    /// A version 7 UUID, greater than the one before.
    Uuid7,
    /// A version 4 UUID in upper case.
    Guid,
    /// 21 URL-safe characters.
    NanoId,
    /// Seconds and 128 random bits, in Base62.
    Ksuid,
    /// Seconds, five random bytes and a counter, in hex.
    ObjectId,
}

const NAMES: [(OtherKind, &str); 7] = [
    (OtherKind::Uuid1, "uuid1"),
    (OtherKind::Uuid4, "uuid4"),
    (OtherKind::Uuid7, "uuid7"),
    (OtherKind::Guid, "guid"),
    (OtherKind::NanoId, "nanoid"),
    (OtherKind::Ksuid, "ksuid"),
    (OtherKind::ObjectId, "objectid"),
];

impl OtherKind {
    /// The kind of this lower-case name.
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, known)| *known == name).map(|&(kind, _)| kind)
    }
}

/// A generator of every [`OtherKind`].
#[derive(Clone, Copy, Debug)]
pub struct Maker([Memory; NAMES.len()]);

impl Maker {
    /// A generator that has made nothing.
    pub const NEW: Self = Self([Memory { process: 0, batch: 0 }; NAMES.len()]);

    /// Appends the text of one ID to `out`.
    ///
    /// # Errors
    ///
    /// As [`IdGenerator::write`](crate::tools::kinds::IdGenerator::write).
    pub fn write(
        &mut self,
        kind: OtherKind,
        now: Time,
        random: &mut dyn Random,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let (name, memory) = (NAMES[kind as usize].1, &mut self.0[kind as usize]);
        let request = &mut Request { time: now, is_dated: false, memory, random };
        generators()
            .filter(|known| known.name == name)
            .try_for_each(|known| known.write(request, out))
    }
}
