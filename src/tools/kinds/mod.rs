//! The kinds of ID: a file for each, and the one table that everything else reads.

mod bytes;
mod cuid;
mod digits;
mod firebase;
mod ksuid;
mod model;
mod nanoid;
mod notes;
mod object_id;
mod snowflake;
mod tid;
mod tsid;
mod ulid;
mod ulid_time;
mod uuid;
mod xid;

pub(crate) use digits::{is_all_digits, is_all_hex, is_crockford_in_one_case, mixes_cases};
pub(crate) use model::Row;
pub use model::{Id, IdKind, Plausible, Reading};
#[doc(hidden)]
pub use model::{IdGenerator, Memory, Request, Scanned};
#[doc(hidden)]
pub use notes::Note;

/// The table. No text is of two kinds, so the order is only that of lists shown to people.
pub(crate) static ROWS: [&Row; ROW_COUNT] = [
    &ulid::ROW,
    &uuid::ROW,
    &bytes::ROW,
    &object_id::ROW,
    &ksuid::ROW,
    &ulid_time::ROW,
    &tsid::ROW,
    &xid::ROW,
    &cuid::ROW,
    &firebase::ROW,
    &snowflake::ROW,
    &nanoid::ROW,
    &tid::ROW,
];
pub(crate) const ROW_COUNT: usize = 13;

/// Every kind.
pub static KINDS: &[&IdKind] = &{
    let mut kinds = [&ulid::ROW.kind; ROW_COUNT];
    let mut row = 0;
    while row < ROW_COUNT {
        kinds[row] = &ROWS[row].kind;
        row += 1;
    }
    kinds
};

/// Where ULIDs stand in [`KINDS`].
#[doc(hidden)]
pub const ULID_ROW: usize = 0;
/// Where UUIDs stand in [`KINDS`].
#[doc(hidden)]
pub const UUID_ROW: usize = 1;
/// Where any other 128 bits stand in [`KINDS`].
pub(crate) const BYTES_ROW: usize = 2;

/// The length of a UUID with its hyphens.
pub(crate) const UUID_TEXT_LEN: usize = 36;

/// The kind that a whole text is of, and what it holds.
#[doc(hidden)]
pub fn read(text: &[u8], plausible: Plausible) -> Option<(&'static IdKind, Id)> {
    read_row(text, plausible).map(|(row, id)| (KINDS[row], id))
}

/// As [`read`], with the kind's row.
#[inline(never)]
pub(crate) fn read_row(text: &[u8], plausible: Plausible) -> Option<(usize, Id)> {
    let mut fitting =
        KINDS.iter().enumerate().filter(|(_, kind)| kind.lengths.contains(&text.len()));
    fitting.find_map(|(row, kind)| Some((row, (kind.read)(text, plausible)?)))
}

/// Everything that can be generated besides ULIDs.
#[doc(hidden)]
pub fn generators() -> impl Iterator<Item = &'static IdGenerator> {
    KINDS.iter().flat_map(|kind| kind.generators)
}

/// The reading of this name, such as `discord`.
pub fn reading(name: &str) -> Option<Reading> {
    readings().find(|known| known.name == name).copied()
}

/// The reading at this position among those of all kinds. `epoch` serves if it has none of its own.
pub(crate) fn reading_at(position: usize, epoch: i64) -> Option<Reading> {
    readings().nth(position).map(|known| known.with_epoch(known.epoch.unwrap_or(epoch)))
}

fn readings() -> impl Iterator<Item = &'static Reading> {
    KINDS.iter().flat_map(|kind| kind.readings)
}
