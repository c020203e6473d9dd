//! Firebase push IDs: eight characters of time and twelve random ones, in an alphabet that sorts.

use super::digits::number;
use super::{Id, IdKind, Plausible, Scanned};

pub static KIND: IdKind = IdKind {
    name: "firebase",
    label: "Firebase push ID",
    lengths: &[20],
    read,
    scanned: Scanned::No,
    ..IdKind::PLAIN
};

const ALPHABET: &[u8] = b"-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";

fn read(text: &[u8], plausible: Plausible) -> Option<Id> {
    let value = number(text, ALPHABET)?;
    plausible.keep(Id::new(value, 15, Some((value >> 72) as i64)))
}
