//! Finding the IDs of a text, as they stand in a ticket or in a cell.

use alloc::vec::Vec;

use super::characters::{is_word_character, unwrapped};
use super::words::{Words, is_prefix};
use super::{Damage, Located, Mention};
use crate::Ulid;
use crate::tools::Refusal;
use crate::tools::kinds::Plausible;
use crate::tools::kinds::digits::{is_all_digits, mixes_cases};
use crate::tools::kinds::table::{UUID_TEXT_LEN, read_any_kind};

/// A shorter number is more likely a time or a telephone number than an ID.
const LONG_NUMBER: usize = 17;

/// How sure it is that something was meant as an ID.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Noise,
    Resembles,
    Weak,
    Convincing,
}

/// Each ID and each damaged ID of a text, in order. Short numbers, words with an unlikely date and
/// words that only resemble an ID are common in any text, so they count only if nothing better is there.
pub fn mentions(pasted: &str, plausible: Plausible) -> Vec<Mention<'_>> {
    let text = unwrapped(pasted);
    if let Some(located) = whole(text, plausible) {
        return [Mention { text, found: Ok(located) }].into();
    }
    let mut words = Words::new(text, plausible);
    let mut kept = Vec::new();
    let mut best = Rank::Resembles;
    let mut is_in_word = false;
    for (start, c) in text.char_indices() {
        let is_word = is_word_character(c);
        let may_start = !is_in_word && (is_word || matches!(c, '-' | '_' | '+' | '/' | '\\'));
        is_in_word = is_word;
        let Some(mention) = may_start.then(|| words.mention_at(start)).flatten() else { continue };
        let rank = rank(&mention, words.ends_lone_name(), plausible);
        if rank > best {
            kept.clear();
            best = rank;
        }
        if rank == best {
            kept.push(mention);
        }
    }
    if kept.is_empty() {
        kept.extend(
            Damage::of_ulid(text, true, plausible)
                .map(|damage| Mention { text, found: Err(damage) }),
        );
    }
    kept
}

fn rank(mention: &Mention, is_alone: bool, plausible: Plausible) -> Rank {
    let (word, time) = match &mention.found {
        Ok(located) => (located.word.as_bytes(), located.id.time),
        Err(damage) => {
            return if damage.is_convincing { Rank::Convincing } else { Rank::Resembles };
        }
    };
    let has_clear_shape =
        word.len() >= UUID_TEXT_LEN || (word.len() == Ulid::LEN && !mixes_cases(word));
    match time {
        Some(time) if plausible.contains(time) => Rank::Convincing,
        Some(_) if has_clear_shape && !is_all_digits(word) => Rank::Convincing,
        Some(_) if is_alone => Rank::Weak,
        Some(_) => Rank::Noise,
        None if word.len() < LONG_NUMBER => Rank::Weak,
        None => Rank::Convincing,
    }
}

/// The one ID of a text. Numbers count only if there is no other.
pub fn locate(pasted: &str, plausible: Plausible) -> Result<Located<'_>, Refusal<'_>> {
    if let Some(located) = whole(unwrapped(pasted), plausible) {
        return Ok(located);
    }
    let mut distinct = Vec::<Located>::new();
    for mention in mentions(pasted, plausible) {
        let located = mention.found.map_err(Refusal::Damaged)?;
        if distinct
            .iter()
            .all(|other| (other.id.value, other.id.high) != (located.id.value, located.id.high))
        {
            distinct.push(located);
        }
    }
    if distinct.iter().any(|located| !located.kind().is_number) {
        distinct.retain(|located| !located.kind().is_number);
    }
    match distinct[..] {
        [] => Err(Refusal::Unknown),
        [only] => Ok(only),
        _ => Err(Refusal::Several(distinct.len())),
    }
}

/// As [`locate`], for an entry of a list. There, the start of a ULID is one that was cut off, and
/// not an ID of a shorter kind.
pub fn locate_listed(pasted: &str, plausible: Plausible) -> Result<Located<'_>, Refusal<'_>> {
    let located = locate(pasted, plausible)?;
    let is_short = located.word.len() < Ulid::LEN;
    match is_short.then(|| Damage::of_ulid(located.word, false, plausible)).flatten() {
        Some(damage) if damage.is_convincing => Err(Refusal::Damaged(damage)),
        _ => Ok(located),
    }
}

/// What most cells hold: an ID alone, or a ULID or UUID text behind a prefix without digits.
fn whole(text: &str, plausible: Plausible) -> Option<Located<'_>> {
    [text.len(), Ulid::LEN, UUID_TEXT_LEN].iter().find_map(|length| {
        let (before, word) = text.split_at_checked(text.len().checked_sub(*length)?)?;
        let is_plain = before.is_empty()
            || (is_prefix(before) && !before.bytes().any(|byte| byte.is_ascii_digit()));
        let (row, id) = is_plain.then(|| read_any_kind(word.as_bytes(), plausible))??;
        Some(Located { row, id, before, word })
    })
}
