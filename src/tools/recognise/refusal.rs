//! What a refused text comes closest to, and the wording of the refusal.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::damage::is_word_character;
use super::{Refusal, locate, unwrapped};
use crate::base32::is_symbol;
use crate::tools::kinds::{
    Plausible, is_all_digits, is_all_hex, is_crockford_in_one_case, mixes_cases, read,
};
use crate::tools::text::is_name_byte;
use crate::{ParseError, Ulid};

/// The lengths at which a text is taken for a ULID with a few characters too many or too few.
const NEAR_LENGTHS: RangeInclusive<usize> = Ulid::LEN - 3..=Ulid::LEN + 3;

/// What a text that is not an ID comes closest to, with the part of it that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrecognized<'a> {
    /// A ULID with a typo.
    NearUlid(&'a str),
    /// A UUID with a typo.
    NearUuid(&'a str),
    /// Nothing known.
    Other(&'a str),
}

/// What a text that gives no ID comes closest to, judged by its words, its length and its hyphens.
pub fn nearest(pasted: &str) -> Unrecognized<'_> {
    let text = unwrapped(pasted);
    let suffix = match text.bytes().rposition(|byte| byte == b'_') {
        Some(end @ 1..) if text[..end].bytes().all(is_name_byte) => &text[end + 1..],
        _ => text,
    };
    let length = length(suffix);
    let is_cut_short = (Ulid::TIME_LEN..Ulid::LEN).contains(&length)
        && is_crockford_in_one_case(suffix.as_bytes());
    let is_repairable = Ulid::suggest(suffix.as_bytes()).is_some();
    let is_near_ulid = NEAR_LENGTHS.contains(&length) || is_cut_short || is_repairable;
    let word = text.split(|c| !is_word_character(c)).find(|word| is_attempt_at_ulid(word));
    if let Some(word) = word.filter(|_| !is_repairable) {
        Unrecognized::NearUlid(word)
    } else if is_near_ulid && Ulid::parse(suffix.as_bytes()).is_err() {
        Unrecognized::NearUlid(suffix)
    } else if (32..=40).contains(&text.len())
        && text.bytes().filter(|&byte| byte == b'-').count() >= 3
    {
        Unrecognized::NearUuid(text)
    } else {
        Unrecognized::Other(text)
    }
}

/// Whether a word among others is a ULID gone wrong. One that is cut short must start as the ULIDs
/// of our time do.
fn is_attempt_at_ulid(word: &str) -> bool {
    let (bytes, length) = (word.as_bytes(), length(word));
    let is_cut_short = (Ulid::TIME_LEN + 1..Ulid::LEN).contains(&length) && word.starts_with("01");
    (NEAR_LENGTHS.contains(&length) || is_cut_short)
        && resembles_ulid(word)
        && !mixes_cases(bytes)
        && !is_all_hex(bytes)
        && Ulid::parse(bytes).is_err()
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
        || text.chars().filter(|&c| c.is_ascii() && !is_name_byte(c as u8)).count() > 1
    {
        return false;
    }
    match (locate(text, plausible), nearest(text)) {
        (Err(Refusal::Damaged(damage)), _) => damage.label == "ULID",
        (Err(Refusal::Unknown), Unrecognized::NearUlid(near)) => {
            let start =
                near.as_bytes().get(..Ulid::TIME_LEN).and_then(|start| read(start, plausible));
            resembles_ulid(near) && (start.is_some() || (is_alone && near.len() >= Ulid::LEN - 3))
        }
        _ => false,
    }
}

impl<'a> Refusal<'a> {
    /// One or two plain sentences about the text that was refused.
    pub fn describe(&self, pasted: &str) -> String {
        let text = unwrapped(pasted);
        let near = self.nearest(text);
        let as_ulid = match near {
            Unrecognized::NearUlid(near) if resembles_ulid(near) => diagnose(near),
            _ => None,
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
            _ if could_be_random_id(text.as_bytes()) => format!(
                "No known kind of ID matches this text of length {}. Random IDs, such as Nano IDs, hold no time.",
                text.len()
            ),
            _ => "No known kind of ID is in this text.".into(),
        }
    }

    /// As [`nearest`], which a damaged ULID settles wherever it stands.
    pub(crate) fn nearest<'b>(&self, pasted: &'b str) -> Unrecognized<'b>
    where
        'a: 'b,
    {
        match self {
            Self::Damaged(damage) if damage.label == "ULID" => Unrecognized::NearUlid(damage.text),
            _ => nearest(pasted),
        }
    }

    /// The ID that was meant, where one repair is clear.
    pub(crate) fn suggestion(&self, pasted: &str) -> Option<String> {
        match (self, nearest(pasted)) {
            (Self::Damaged(damage), _) => damage.suggestion.clone(),
            (Self::Unknown, Unrecognized::NearUlid(near)) => Some(diagnose(near)?.1?.to_string()),
            _ => None,
        }
    }
}

/// One long word that has more than letters of one case, or digits, in it.
fn could_be_random_id(text: &[u8]) -> bool {
    let has_digit = text.iter().any(u8::is_ascii_digit);
    (12..=64).contains(&text.len())
        && text.iter().copied().all(is_name_byte)
        && (mixes_cases(text) || has_digit && !is_all_digits(text))
}
