//! The IDs of a text that are whole, valid, and too long to be a piece of a damaged one. Nothing
//! that is only a guess may reach into one of these.

use alloc::vec::Vec;
use core::ops::Range;

use super::characters::is_word_character;
use crate::Ulid;
use crate::tools::kinds::Plausible;
use crate::tools::kinds::digits::is_all_hex;
use crate::tools::kinds::table::{UUID_TEXT_LEN, read_any_kind};
use crate::tools::text::Prefix;

pub struct Unmistakable {
    /// Where its prefix starts, or the ID if it has none.
    pub prefix_start: usize,
    pub id: Range<usize>,
}

/// All of them, in order.
pub fn unmistakable_ids(text: &str, plausible: Plausible) -> Vec<Unmistakable> {
    let bytes = text.as_bytes();
    let mut found = Vec::<Unmistakable>::new();
    let mut start = 0;
    while start < bytes.len() {
        let word = bytes[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        // Eight characters may be the first group of a UUID.
        let end = start + if word == 8 { UUID_TEXT_LEN } else { word };
        if !is_unmistakable(text, start..end, plausible) {
            start += word + 1;
            continue;
        }
        let before = &bytes[found.last().map_or(0, |last| last.id.end)..start];
        let prefix_start = start - Prefix::ending(before).map_or(0, Prefix::length);
        found.push(Unmistakable { prefix_start, id: start..end });
        start = end;
    }
    found
}

fn is_unmistakable(text: &str, place: Range<usize>, plausible: Plausible) -> bool {
    let Some(id) = text.get(place.clone()).filter(|id| id.len() >= Ulid::LEN) else { return false };
    let is_whole = !text[..place.start].ends_with(is_word_character)
        && !text[place.end..].starts_with(is_word_character);
    // A piece of 32 hex digits can pass for a ULID.
    let may_be_piece = id.len() < 32 && is_all_hex(id.as_bytes());
    is_whole && !may_be_piece && read_any_kind(id.as_bytes(), plausible).is_some()
}
