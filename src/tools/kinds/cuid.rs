//! CUIDs of version 1: `c`, eight Base36 characters of time, and sixteen more.

use super::digits::{BASE36, is_all_letters, number};
use super::{Id, IdKind, Plausible};

pub static KIND: IdKind = IdKind {
    name: "cuid",
    label: "CUID",
    lengths: &[25],
    read,
    is_lookalike: |_, word, _| is_all_letters(word),
    ..IdKind::PLAIN
};

fn read(text: &[u8], plausible: Plausible) -> Option<Id> {
    let digits = text.strip_prefix(b"c")?;
    let time = number(&digits[..8], BASE36)? as i64;
    plausible.keep(Id::new(number(digits, BASE36)?, 16, Some(time)))
}
