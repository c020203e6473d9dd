//! A ULID's first ten characters, as a prefix query or a shortened ID has them.

use super::digits::crockford_word;
use super::{Id, IdKind, Plausible, Row};
use crate::Ulid;

pub static ROW: Row = Row {
    kind: IdKind {
        name: "ulid-time",
        label: "ULID time part",
        lengths: &[Ulid::TIME_LEN],
        read,
        ..IdKind::PLAIN
    },
    ignores_case: true,
    ..Row::PLAIN
};

fn read(text: &[u8], plausible: Plausible) -> Option<Id> {
    let millis = crockford_word(text)?;
    plausible.keep(Id::new(millis, 6, Some(millis as i64)))
}
