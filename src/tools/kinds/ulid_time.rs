//! A ULID's first ten characters, as a prefix query or a shortened ID has them.

use super::digits::crockford_word;
use super::{Id, IdKind, Plausible};
use crate::Ulid;

pub static KIND: IdKind = IdKind {
    name: "ulid-time",
    label: "ULID time part",
    lengths: &[Ulid::TIME_LEN],
    read,
    ignores_case: true,
    ..IdKind::PLAIN
};

fn read(text: &[u8], plausible: Plausible) -> Option<Id> {
    let millis = crockford_word(text)?;
    plausible.keep(Id::new(millis, 6, Some(millis as i64)))
}
