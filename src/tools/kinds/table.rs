//! The table of kinds, and looking things up in it.

use super::{
    Id, IdKind, Plausible, Reading, bytes, cuid, digits, firebase, ksuid, nanoid, object_id,
    snowflake, tid, tsid, ulid, ulid_time, uuid, xid,
};

/// Where ULIDs stand in [`KINDS`].
pub const ULID_ROW: usize = 0;
/// Where UUIDs stand.
pub const UUID_ROW: usize = 1;
/// Where any other 128 bits stand.
pub const BYTES_ROW: usize = 2;
/// Where ObjectIds stand.
pub const OBJECT_ID_ROW: usize = 3;
pub use crate::forms::UUID_TEXT_LEN;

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
    let name = parts.next()?;
    let known =
        KINDS.iter().flat_map(|kind| kind.readings).find(|known| known.name.as_bytes() == name)?;
    let Some(epoch) = parts.next() else { return Some(*known) };
    let epoch = digits::number(epoch, digits::DECIMAL).filter(|&epoch| epoch < 1 << 48)?;
    known.epoch.is_none().then(|| known.with_epoch(epoch as i64))
}

/// The row of the kind that a whole text is of, and what it holds.
#[inline(never)]
pub fn read_any_kind(text: &[u8], plausible: Plausible) -> Option<(usize, Id)> {
    let mut fitting =
        KINDS.iter().enumerate().filter(|(_, kind)| kind.lengths.contains(&text.len()));
    fitting.find_map(|(row, kind)| Some((row, (kind.read)(text, plausible)?)))
}
