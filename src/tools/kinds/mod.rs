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

use internal::*;
pub use model::{Id, IdKind, Plausible, Reading};
pub use notes::Note;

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
    &tid::KIND,
];

/// The reading of this name, such as `discord` or `snowflake:1420070400000`.
///
/// ```
/// assert_eq!(ulid_wasm::tools::kinds::reading("snowflake:5").unwrap().epoch, Some(5));
/// ```
pub fn reading(name: &str) -> Option<Reading> {
    let mut parts = name.as_bytes().splitn(2, |&byte| byte == b':');
    let (name, epoch) = (parts.next()?, parts.next());
    let known =
        KINDS.iter().flat_map(|kind| kind.readings).find(|known| known.name.as_bytes() == name)?;
    let Some(epoch) = epoch else { return Some(*known) };
    let epoch = digits::number(epoch, digits::DECIMAL).filter(|&epoch| epoch < 1 << 48)?;
    known.epoch.is_none().then(|| known.with_epoch(epoch as i64))
}

/// What only the recogniser and the npm package's back end need.
pub(crate) mod internal {
    pub use super::digits::{is_all_digits, is_all_hex, is_crockford_in_one_case, mixes_cases};
    pub use super::model::{IdGenerator, Memory, Request, Scanned};
    use super::{Id, KINDS, Plausible};

    /// Where ULIDs stand in [`KINDS`].
    pub const ULID_ROW: usize = 0;
    /// Where UUIDs stand.
    pub const UUID_ROW: usize = 1;
    /// Where any other 128 bits stand.
    pub const BYTES_ROW: usize = 2;
    /// Where ObjectIds stand.
    pub const OBJECT_ID_ROW: usize = 3;
    /// The length of a UUID with its hyphens.
    pub const UUID_TEXT_LEN: usize = 36;

    /// The row of the kind that a whole text is of, and what it holds.
    #[inline(never)]
    pub fn read(text: &[u8], plausible: Plausible) -> Option<(usize, Id)> {
        let mut fitting =
            KINDS.iter().enumerate().filter(|(_, kind)| kind.lengths.contains(&text.len()));
        fitting.find_map(|(row, kind)| Some((row, (kind.read)(text, plausible)?)))
    }
}
