//! What a refused text comes closest to, and the wording of the refusal.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::identify::{identify, is_name_character, unwrapped};
use super::kinds::{Plausible, is_all_digits, is_crockford_in_one_case, read};
use super::{Refusal, Unrecognized};
use crate::base32::is_symbol;
use crate::{ParseError, Ulid};

/// What a text that gives no ID comes closest to, judged by its length and its hyphens.
pub fn nearest(pasted: &str) -> Unrecognized<'_> {
    let text = unwrapped(pasted);
    let suffix = match text.bytes().rposition(|byte| byte == b'_') {
        Some(end @ 1..) if text[..end].chars().all(is_name_character) => &text[end + 1..],
        _ => text,
    };
    let length = length(suffix);
    let is_cut_short = (Ulid::TIME_LEN..Ulid::LEN).contains(&length);
    let is_near_ulid = (23..=29).contains(&length)
        || (is_cut_short && is_crockford_in_one_case(suffix.as_bytes()))
        || Ulid::suggest(suffix.as_bytes()).is_some();
    if is_near_ulid && Ulid::parse(suffix.as_bytes()).is_err() {
        Unrecognized::NearUlid(suffix)
    } else if (32..=40).contains(&text.len())
        && text.bytes().filter(|&byte| byte == b'-').count() >= 3
    {
        Unrecognized::NearUuid(text)
    } else {
        Unrecognized::Other(text)
    }
}

/// In characters. `chars().count()` would add a kilobyte to the page, to be faster on long texts.
fn length(text: &str) -> usize {
    text.char_indices().fold(0, |length, _| length + 1)
}

/// Why a text is not a valid ULID, with positions and lengths in UTF-16 units, and its repair.
#[inline(never)]
pub fn diagnose(text: &str) -> Option<(ParseError, Option<Ulid>)> {
    let units: Vec<u8> = text.encode_utf16().map(|unit| unit.min(0xFF) as u8).collect();
    Some((Ulid::parse(&units).err()?, Ulid::suggest(&units)))
}

/// Whether a person would take a text that is not a valid ULID for an attempt at one.
fn resembles_ulid(text: &str) -> bool {
    let foreign = text.chars().filter(|&c| !u8::try_from(c).is_ok_and(is_symbol)).count();
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_cut = is_crockford_in_one_case(text.as_bytes()) && digits >= 2;
    !is_all_digits(text.as_bytes())
        && (Ulid::suggest(text.as_bytes()).is_some()
            || (foreign <= 2 && text.starts_with(|c: char| c.is_ascii_digit()))
            || (is_cut && text.len() >= Ulid::LEN - 3))
}

/// Whether a cell that should perhaps hold a ULID holds a damaged or a cut-off one. Among other
/// cells, only a plausible date at its start shows that it was one.
pub fn is_broken_ulid(cell: &str, is_alone: bool, plausible: Plausible) -> bool {
    let text = unwrapped(cell);
    // Most cells are ruled out quickly.
    if !(Ulid::TIME_LEN..128).contains(&text.len())
        || text.chars().filter(|&c| c.is_ascii() && !is_name_character(c)).count() > 1
    {
        return false;
    }
    match (identify(text, None, plausible), nearest(text)) {
        (Err(Refusal::Damaged(damage)), _) => damage.label == "ULID",
        (Err(Refusal::Unknown), Unrecognized::NearUlid(near)) => {
            let start =
                near.as_bytes().get(..Ulid::TIME_LEN).and_then(|start| read(start, plausible));
            resembles_ulid(near) && (start.is_some() || (is_alone && near.len() >= Ulid::LEN - 3))
        }
        _ => false,
    }
}

/// The last word of a text, if it starts as the ULIDs of our time do.
fn last_word(pasted: &str) -> Option<&str> {
    let text = unwrapped(pasted);
    let word = &text[text.trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len()..];
    (word.len() >= 20 && word.starts_with("01") && resembles_ulid(word)).then_some(word)
}

impl Refusal<'_> {
    /// One or two plain sentences about the text that was refused.
    pub fn describe(&self, pasted: &str) -> String {
        let near = nearest(pasted);
        let as_ulid = match near {
            Unrecognized::NearUlid(text) if resembles_ulid(text) => diagnose(text),
            _ => last_word(pasted).and_then(diagnose),
        };
        match (self, as_ulid, near) {
            (Self::Several(count), ..) => {
                format!("This text holds {count} IDs. Give one at a time.")
            }
            (Self::WrongReading(kind), ..) => {
                format!("That reading gives no date for this ID. Its kind is {}.", kind.label)
            }
            (Self::Damaged(_), Some((error @ ParseError::Character { .. }, _)), _) => {
                error.to_string()
            }
            (Self::Damaged(damage), ..) if damage.suggestion.is_none() && damage.is_too_long => {
                format!("This looks like a {} with one character too many.", damage.label)
            }
            (Self::Damaged(damage), ..) => {
                let (label, position) = (damage.label, damage.index + 1);
                format!(
                    "This looks like a {label}, but character {position} does not belong in it."
                )
            }
            (_, Some((error, _)), _) => error.to_string(),
            (.., Unrecognized::NearUuid(_)) => {
                "This is close to a UUID, which has groups of 8, 4, 4, 4 and 12 hex digits.".into()
            }
            _ => format!(
                "No known kind of ID matches this text of length {}. Random IDs, such as Nano IDs, hold no time.",
                length(unwrapped(pasted))
            ),
        }
    }
}
