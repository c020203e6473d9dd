//! xids: the 12 bytes of an ObjectId, as 20 characters of lower-case Base32hex.

use super::Note;
use super::digits::{BASE36, is_all_digits, is_all_hex, is_all_letters, number};
use super::{Id, IdKind, Plausible};

pub static KIND: IdKind = IdKind {
    name: "xid",
    label: "xid",
    lengths: &[20],
    read,
    is_lookalike: |_, word, _| is_all_letters(word) || is_all_hex(word),
    ..IdKind::PLAIN
};

fn read(text: &[u8], plausible: Plausible) -> Option<Id> {
    // Twenty characters hold 100 bits, and the last four are padding.
    let padded =
        number(text, &BASE36[..32]).filter(|bits| bits % 16 == 0 && !is_all_digits(text))?;
    let id = Id::new(padded >> 4, 12, Some((padded >> 68) as i64 * 1000));
    plausible.keep(Id { notes: [Some(Note::WholeSeconds), None], ..id })
}
