//! The kinds of ID: a file for each, and the one table that everything else reads.

mod bytes;
mod cuid;
mod firebase;
mod ksuid;
mod nanoid;
mod object_id;
mod row;
mod snowflake;
mod text;
mod tsid;
mod ulid;
mod ulid_time;
mod uuid;
mod xid;

pub(crate) use self::uuid::version_7;
pub use row::{Id, IdGenerator, IdKind, Memory, Plausible, Reading, Request, Scanned};
pub(crate) use text::{is_all_digits, is_crockford_in_one_case, mixes_cases};

/// Every kind. No text is of two kinds, so the order is only that of lists shown to people.
pub static KINDS: &[&IdKind] = &[
    &ulid::KIND,
    &uuid::KIND,
    &bytes::KIND,
    &object_id::KIND,
    &ksuid::KIND,
    &ulid_time::KIND,
    &tsid::KIND,
    &xid::KIND,
    &cuid::KIND,
    &firebase::KIND,
    &snowflake::KIND,
    &nanoid::KIND,
];

/// Where ULIDs stand in [`KINDS`].
pub const ULID_ROW: usize = 0;
/// Where UUIDs stand in [`KINDS`].
pub const UUID_ROW: usize = 1;

/// The kind that a whole text is of, and what it holds.
#[inline(never)]
pub fn read(text: &[u8], plausible: Plausible) -> Option<(&'static IdKind, Id)> {
    let mut fitting = KINDS.iter().filter(|kind| kind.lengths.contains(&text.len()));
    fitting.find_map(|&kind| Some((kind, (kind.read)(text, plausible)?)))
}

/// Everything that can be generated besides ULIDs.
pub fn generators() -> impl Iterator<Item = &'static IdGenerator> {
    KINDS.iter().flat_map(|kind| kind.generators)
}

/// The reading of this name, such as `discord`.
pub fn reading(name: &str) -> Option<Reading> {
    KINDS.iter().flat_map(|kind| kind.readings).find(|known| known.name == name).copied()
}
