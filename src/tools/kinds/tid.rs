//! Bluesky's TIDs: Unix microseconds and ten more bits, as 13 characters of a Base32 that sorts.

use super::digits::{is_all_digits, is_all_hex, number};
use super::{Id, IdKind, Plausible};

pub static KIND: IdKind = IdKind {
    name: "tid",
    label: "Bluesky TID",
    lengths: &[13],
    read,
    is_lookalike: |_, word, _| is_all_hex(word),
    ..IdKind::PLAIN
};

const ALPHABET: &[u8] = b"234567abcdefghijklmnopqrstuvwxyz";

fn read(text: &[u8], plausible: Plausible) -> Option<Id> {
    let value = number(text, ALPHABET).filter(|_| !is_all_digits(text))?;
    plausible.keep(Id::new(value, 8, Some((value >> 10) as i64 / 1000)))
}
