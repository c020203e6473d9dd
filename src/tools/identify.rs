//! Finding the one ID in a text, as it stands in a ticket.

use alloc::vec::Vec;

use super::Note;
use super::damage::{Damage, damage, ends_with_word, has_word, starts_with_word};
use super::escapes::ends_with_escape;
use super::kinds::{self, Id, IdKind, Plausible, Reading, is_all_digits, mixes_cases};
use super::pieces::is_piece;
use super::search::UUID_TEXT_LEN;
use crate::Ulid;

/// What comes along when an ID is copied: punctuation, and invisible marks.
const WRAPPING: &str = "\"'`“”‘’,;{}\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}";
/// In bytes: room for the longest spelling of an ID, or for a damaged one.
const MAX_SPAN: usize = 96;

/// An ID, and everything that can be said about it.
#[derive(Debug)]
pub struct Identified<'a> {
    /// Its kind.
    pub kind: &'static IdKind,
    /// What it holds, under the chosen reading if there is one.
    pub id: Id,
    /// The name joined to it, without the separator.
    pub prefix: Option<&'a str>,
    /// Every other reading that gives a plausible time, with that time.
    pub readings: Vec<(&'static Reading, i64)>,
    /// What else the reader should know.
    pub notes: Vec<Note>,
}

/// Why a text gives no ID.
#[derive(Debug)]
pub enum Refusal<'a> {
    /// It holds a ULID or a UUID with a typo.
    Damaged(Damage<'a>),
    /// It holds this many different IDs.
    Several(usize),
    /// It holds nothing known.
    Unknown,
    /// Its ID is of this kind, and the chosen reading gives it no date.
    WrongReading(&'static IdKind),
}

#[derive(Clone, Copy)]
struct Candidate {
    kind: &'static IdKind,
    id: Id,
    start: usize,
    end: usize,
}

/// The text without what came along when it was copied.
#[inline(never)]
pub fn unwrapped(pasted: &str) -> &str {
    pasted
        .trim_matches(|c: char| c.is_whitespace() || WRAPPING.chars().any(|wrapping| wrapping == c))
}

/// Reads the one ID in a text, of any kind in the table.
///
/// # Errors
///
/// See [`Refusal`].
pub fn identify(
    pasted: &str,
    reading: Option<Reading>,
    plausible: Plausible,
) -> Result<Identified<'_>, Refusal<'_>> {
    let text = unwrapped(pasted);
    let Candidate { kind, id: own, start, .. } = match kinds::read(text.as_bytes(), plausible) {
        Some((kind, id)) => Candidate { kind, id, start: 0, end: text.len() },
        None => choose(text, &candidates(text, plausible)?, plausible)?,
    };
    let id = match reading {
        Some(reading) => {
            reading.apply(&own).filter(|_| kind.has(&reading)).ok_or(Refusal::WrongReading(kind))?
        }
        None => own,
    };

    let mut readings = Vec::new();
    for other in kind.readings {
        match other.apply(&own).and_then(|id| id.time) {
            Some(time) if plausible.contains(time) && Some(time) != id.time => {
                readings.push((other, time))
            }
            _ => {}
        }
    }
    let doubt = id.time.filter(|&time| !plausible.contains(time)).map(|_| Note::Implausible);
    let notes = [id.notes[0], id.notes[1], doubt].iter().filter_map(|note| *note).collect();
    Ok(Identified { kind, id, prefix: prefix(&text[..start]), readings, notes })
}

/// Every stretch from the start of a word to the end of one that is an ID, the longest first.
fn candidates(text: &str, plausible: Plausible) -> Result<Vec<Candidate>, Refusal<'_>> {
    let mut found = Vec::<Candidate>::new();
    for (start, _) in text.char_indices() {
        let before = &text[..start];
        if found.last().is_some_and(|last| start < last.end)
            || (ends_with_word(before) && !ends_with_escape(before.as_bytes()))
        {
            continue;
        }
        for end in (start + Ulid::TIME_LEN..=text.len().min(start + MAX_SPAN)).rev() {
            if !text.is_char_boundary(end) || starts_with_word(&text[end..]) {
                continue;
            }
            if let Some(candidate) = candidate(text, start, end, plausible) {
                found.push(candidate);
                break;
            }
            let is_alone = !has_word(before) && !has_word(&text[end..]);
            if let Some(damage) = damage(&text[start..end], is_alone, plausible) {
                return Err(Refusal::Damaged(damage));
            }
        }
    }
    Ok(found)
}

fn candidate(text: &str, start: usize, end: usize, plausible: Plausible) -> Option<Candidate> {
    let span = &text.as_bytes()[start..end];
    if let Some((kind, id)) = kinds::read(span, plausible) {
        let is_piece = id.time.is_some() && is_piece(text.as_bytes(), start..end, plausible);
        return (!is_piece).then_some(Candidate { kind, id, start, end });
    }
    // Letters can stand right before a ULID or UUID text, but only its date shows where it starts.
    // One letter before a UUID is more likely a stray.
    [(Ulid::LEN, 1), (UUID_TEXT_LEN, 2)].iter().find_map(|&(length, fewest_letters)| {
        let (letters, last) = span.split_at(span.len().checked_sub(length)?);
        let is_name =
            letters.len() >= fewest_letters && letters.iter().all(u8::is_ascii_alphabetic);
        let (kind, id) = is_name.then(|| kinds::read(last, plausible))??;
        plausible.contains(id.time?).then_some(Candidate { kind, id, start: end - length, end })
    })
}

/// Numbers, and words with an unlikely date, are common in any text. They count only if nothing
/// better is there, and such a word only if it stands alone or behind a name.
fn choose(
    text: &str,
    found: &[Candidate],
    plausible: Plausible,
) -> Result<Candidate, Refusal<'static>> {
    let span = |candidate: &Candidate| &text.as_bytes()[candidate.start..candidate.end];
    let is_convincing = |candidate: &Candidate| match (span(candidate), candidate.id.time) {
        (_, Some(time)) if plausible.contains(time) => true,
        (span, _) if is_all_digits(span) => false,
        (span, time) => {
            time.is_none()
                || span.len() >= UUID_TEXT_LEN
                || (span.len() == Ulid::LEN && !mixes_cases(span))
        }
    };
    let stands_alone = |candidate: &Candidate| {
        !has_word(&text[candidate.end..])
            && text[..candidate.start]
                .chars()
                .all(|c| is_name_character(c) || matches!(c, ':' | '#' | '(' | '[' | '\'' | '"'))
    };
    let has_convincing = found.iter().any(is_convincing);
    let mut distinct = Vec::<&Candidate>::new();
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

pub(super) fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

/// The name at the end of what stands before an ID.
fn prefix(before: &str) -> Option<&str> {
    let joined = before.strip_suffix(['_', '-', ':', '#']).unwrap_or(before);
    let name = &joined[joined.trim_end_matches(is_name_character).len()..];
    (!name.is_empty() && !ends_with_escape(before.as_bytes())).then_some(name)
}
