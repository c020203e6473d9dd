//! TSIDs: a 64-bit Snowflake as 13 Crockford characters.

use super::digits::{crockford_word, is_all_hex};
use super::snowflake::AS_TSID;
use super::{Id, IdKind, Plausible};

pub static KIND: IdKind = IdKind {
    name: "tsid",
    label: "TSID",
    lengths: &[13],
    read,
    readings: &[AS_TSID],
    remark: "Half a ULID has this shape too, and would be misdated to 2020.",
    ignores_case: true,
    is_lookalike,
    ..IdKind::PLAIN
};

fn read(text: &[u8], plausible: Plausible) -> Option<Id> {
    let value = u64::try_from(crockford_word(text)?).ok()?;
    plausible.keep(AS_TSID.apply(&Id::new(value.into(), 8, None))?)
}

/// A short hash, or a number in hex.
fn is_lookalike(_: &[u8], word: &[u8], _: &Id) -> bool {
    is_all_hex(word)
}
