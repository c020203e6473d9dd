//! Telling a short ID from a piece of a longer one that was cut or broken.

use core::ops::Range;

use crate::Ulid;
use crate::tools::kinds::Plausible;
use crate::tools::kinds::digits::is_all_digits;
use crate::tools::kinds::table::read_any_kind;

/// Up to this length, chance often gives a piece the shape and the date of an ID.
const SHORT: usize = 20;

/// Whether a word that reads as an ID is better taken for a piece of a ULID or a UUID.
pub fn is_fragment(text: &[u8], word: Range<usize>, plausible: Plausible) -> bool {
    let Range { start, end } = word;
    if end - start > SHORT {
        return false;
    }
    let fills_out_ulid = start == 0 && (Ulid::LEN..=Ulid::LEN + 1).contains(&text.len());
    let starts_as_ulid = read_any_kind(&text[start..start + Ulid::TIME_LEN], plausible).is_some();
    if starts_as_ulid && (end - start > Ulid::TIME_LEN || fills_out_ulid) {
        return true;
    }
    let is_gap = |byte: &u8| !byte.is_ascii_alphanumeric();
    let before =
        text[..start].rsplit(is_gap).find(|word| !word.is_empty()).zip(text[..start].last());
    let after = text[end..].split(is_gap).find(|word| !word.is_empty()).zip(text.get(end));
    [before, after]
        .iter()
        .flatten()
        .any(|&(neighbour, &gap)| is_rest_of_id(neighbour, gap, plausible))
}

/// A group of a UUID, or a long mix of letters and digits that is not an ID of its own.
fn is_rest_of_id(word: &[u8], gap: u8, plausible: Plausible) -> bool {
    let is_group = gap == b'-' && word.len() == 4 && word.iter().all(u8::is_ascii_hexdigit);
    let is_mixed = word.iter().any(u8::is_ascii_digit) && !is_all_digits(word);
    is_group
        || (word.len() >= Ulid::TIME_LEN && is_mixed && read_any_kind(word, plausible).is_none())
}
