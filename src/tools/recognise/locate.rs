//! Finding the one ID in a text, as it stands in a ticket or in a cell.

use alloc::vec::Vec;

use super::Refusal;
use super::damage::{damage, ends_with_word, has_word, starts_with_word};
use super::fragments::is_fragment;
use crate::Ulid;
use crate::tools::kinds::{Id, Plausible, UUID_TEXT_LEN, is_all_digits, mixes_cases, read_row};
use crate::tools::text::{Prefix, ends_with_escape, is_name_byte};

/// What comes along when an ID is copied: punctuation, and invisible marks.
const WRAPPING: &str = "\"'`“”‘’,;{}\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}";
/// In bytes: room for the longest spelling of an ID, or for a damaged one.
const MAX_SPAN: usize = 96;

/// An ID, and where it stands in a text.
#[derive(Clone, Copy)]
pub struct Located<'a> {
    pub row: usize,
    pub id: Id,
    text: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Located<'a> {
    pub fn before(&self) -> &'a str {
        &self.text[..self.start]
    }

    pub fn word(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.start..self.end]
    }

    pub fn after(&self) -> &'a str {
        &self.text[self.end..]
    }

    fn read(text: &'a str, start: usize, end: usize, plausible: Plausible) -> Option<Self> {
        let (row, id) = read_row(&text.as_bytes()[start..end], plausible)?;
        Some(Self { row, id, text, start, end })
    }
}

/// The text without what came along when it was copied.
#[inline(never)]
pub fn unwrapped(pasted: &str) -> &str {
    pasted.trim_matches(|c: char| {
        !c.is_ascii_alphanumeric()
            && (c.is_whitespace() || WRAPPING.chars().any(|wrapping| wrapping == c))
    })
}

/// Finds the one ID in a text, of any kind in the table.
pub fn locate(pasted: &str, plausible: Plausible) -> Result<Located<'_>, Refusal<'_>> {
    let text = unwrapped(pasted);
    match Located::read(text, 0, text.len(), plausible).or_else(|| prefixed(text, plausible)) {
        Some(located) => Ok(located),
        None => choose(&candidates(text, plausible)?, plausible),
    }
}

/// A shortcut for what most cells hold: a prefix without digits, then a ULID or UUID text.
fn prefixed(text: &str, plausible: Plausible) -> Option<Located<'_>> {
    [Ulid::LEN, UUID_TEXT_LEN].iter().find_map(|length| {
        let before = text.get(..text.len().checked_sub(*length)?)?;
        let has_digits = before.bytes().any(|byte| byte.is_ascii_digit());
        (is_prefix(before) && !has_digits)
            .then(|| Located::read(text, before.len(), text.len(), plausible))?
    })
}

/// Whether a whole text is a name and a separator.
fn is_prefix(text: &str) -> bool {
    Prefix::ending(text.as_bytes())
        .is_some_and(|prefix| prefix.separator.is_some() && prefix.length() == text.len())
}

/// Every stretch from the start of a word to the end of one that is an ID, the longest first.
fn candidates(text: &str, plausible: Plausible) -> Result<Vec<Located<'_>>, Refusal<'_>> {
    let mut found = Vec::<Located>::new();
    for (start, _) in text.char_indices() {
        let before = &text[..start];
        if found.last().is_some_and(|last| start < last.end)
            || (ends_with_word(before) && !ends_with_escape(before.as_bytes()))
        {
            continue;
        }
        let comes_first = !has_word(before) || is_prefix(before);
        for end in (start + Ulid::TIME_LEN..=text.len().min(start + MAX_SPAN)).rev() {
            if !text.is_char_boundary(end) || starts_with_word(&text[end..]) {
                continue;
            }
            if let Some(candidate) = candidate(text, start, end, plausible) {
                found.push(candidate);
                break;
            }
            let is_alone = comes_first && !has_word(&text[end..]);
            if let Some(damage) = damage(&text[start..end], is_alone, plausible) {
                return Err(Refusal::Damaged(damage));
            }
        }
    }
    Ok(found)
}

fn candidate(text: &str, start: usize, end: usize, plausible: Plausible) -> Option<Located<'_>> {
    if let Some(whole) = Located::read(text, start, end, plausible) {
        let is_fragment =
            whole.id.time.is_some() && is_fragment(text.as_bytes(), start..end, plausible);
        return (!is_fragment).then_some(whole);
    }
    // Letters can stand right before a ULID or UUID text, but only its date shows where it starts.
    // One letter before a UUID is more likely a stray.
    [(Ulid::LEN, 1), (UUID_TEXT_LEN, 2)].iter().find_map(|&(length, fewest_letters)| {
        let letters = text.as_bytes().get(start..end.checked_sub(length)?)?;
        let is_name =
            letters.len() >= fewest_letters && letters.iter().all(u8::is_ascii_alphabetic);
        let last = is_name.then(|| Located::read(text, end - length, end, plausible))??;
        plausible.contains(last.id.time?).then_some(last)
    })
}

/// Numbers, and words with an unlikely date, are common in any text. They count only if nothing
/// better is there, and such a word only if it stands alone or behind a name.
fn choose<'a>(
    found: &[Located<'a>],
    plausible: Plausible,
) -> Result<Located<'a>, Refusal<'static>> {
    let is_convincing = |candidate: &Located| match (candidate.word(), candidate.id.time) {
        (_, Some(time)) if plausible.contains(time) => true,
        (word, _) if is_all_digits(word) => false,
        (word, time) => {
            time.is_none()
                || word.len() >= UUID_TEXT_LEN
                || (word.len() == Ulid::LEN && !mixes_cases(word))
        }
    };
    let stands_alone = |candidate: &Located| {
        !has_word(candidate.after())
            && candidate
                .before()
                .bytes()
                .all(|byte| is_name_byte(byte) || b":#(['\"".contains(&byte))
    };
    let has_convincing = found.iter().any(is_convincing);
    let mut distinct = Vec::<&Located>::new();
    for candidate in found {
        let is_fallback =
            !has_convincing && (candidate.id.time.is_none() || stands_alone(candidate));
        let is_new = distinct.iter().all(|other| other.id.value != candidate.id.value);
        if is_new && (is_fallback || is_convincing(candidate)) {
            distinct.push(candidate);
        }
    }
    match distinct[..] {
        [] => Err(Refusal::Unknown),
        [only] => Ok(*only),
        _ => Err(Refusal::Several(distinct.len())),
    }
}
