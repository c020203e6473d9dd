//! Recognising a ULID or a UUID with a stray, invisible or look-alike character.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use uuid::Uuid;

use crate::Ulid;
use crate::base32::{REPAIRS, is_symbol};
use crate::tools::kinds::{Plausible, mixes_cases};

/// Cyrillic and Greek letters and dashes, and below each the ASCII that it looks like.
const LOOK_ALIKES: [&str; 2] =
    ["АВЕКМНОРСТУХЗаеорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧο‐‑‒–—−", "ABEKMHOPCTYX3aeopcyxABEZHIKMNOPTYXo------"];
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// A ULID or a UUID with a typo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage<'a> {
    /// `ULID` or `UUID`.
    pub label: &'static str,
    /// The damaged ID as it was written.
    pub text: &'a str,
    /// The position of the first wrong character, in characters from 0.
    pub index: usize,
    /// The repaired ID, where one repair is clear.
    pub suggestion: Option<String>,
    /// Whether it has more characters than it should.
    pub is_too_long: bool,
}

struct Shape {
    label: &'static str,
    length: usize,
    has: fn(u8) -> bool,
    accept: fn(&[u8], Plausible) -> Option<Repaired>,
}

/// A repaired ID as it is suggested, and whether it is convincing among other words.
type Repaired = (String, bool);

const SHAPES: [Shape; 3] = [
    Shape { label: "ULID", length: Ulid::LEN, has: is_symbol, accept: accept_ulid },
    Shape {
        label: "UUID",
        length: 36,
        has: |byte| byte.is_ascii_hexdigit() || byte == b'-',
        accept: accept_uuid,
    },
    Shape { label: "UUID", length: 32, has: |byte| byte.is_ascii_hexdigit(), accept: accept_uuid },
];

fn accept_ulid(text: &[u8], plausible: Plausible) -> Option<Repaired> {
    let id = Ulid::parse(text).ok().filter(|_| !mixes_cases(text))?;
    Some((id.to_string(), plausible.contains(id.time().millis() as i64)))
}

fn accept_uuid(text: &[u8], _: Plausible) -> Option<Repaired> {
    Uuid::try_parse_ascii(text).ok()?;
    Some((str::from_utf8(text).ok()?.into(), text.contains(&b'-')))
}

/// The ASCII that a character is or looks like.
#[inline(never)]
fn ascii_twin(c: char) -> Option<u8> {
    match c {
        '\0'..='\x7f' => Some(c as u8),
        '！'..='～' => Some((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        _ => LOOK_ALIKES[0]
            .chars()
            .zip(LOOK_ALIKES[1].bytes())
            .find(|pair| pair.0 == c)
            .map(|pair| pair.1),
    }
}

/// Whether a character is an ASCII letter or digit, or looks like one.
#[inline(never)]
pub fn is_word_character(c: char) -> bool {
    ascii_twin(c).is_some_and(|byte| byte.is_ascii_alphanumeric())
}

#[inline(never)]
pub fn starts_with_word(text: &str) -> bool {
    text.starts_with(is_word_character)
}

#[inline(never)]
pub fn ends_with_word(text: &str) -> bool {
    text.ends_with(is_word_character)
}

#[inline(never)]
pub fn has_word(text: &str) -> bool {
    text.chars().any(is_word_character)
}

/// What is wrong with `text`, if it is a damaged ID. Unless it stands alone, chance could make it
/// look like one, so the repaired ID must also be convincing.
pub fn damage(text: &str, is_alone: bool, plausible: Plausible) -> Option<Damage<'_>> {
    if text.len() < Ulid::LEN || !starts_with_word(text) || !ends_with_word(text) {
        return None;
    }
    // One byte for each character, so that positions agree.
    let bytes: Vec<u8> = text.chars().map(|c| u32::from(c).min(0xFF) as u8).collect();
    SHAPES.iter().find_map(|shape| {
        let foreign = bytes.iter().filter(|&&byte| !(shape.has)(byte)).count();
        let first_foreign = bytes.iter().position(|&byte| !(shape.has)(byte));
        let accept = |repaired: &[u8]| {
            let fits = repaired.len() == shape.length;
            let repaired = fits.then(|| (shape.accept)(repaired, plausible))??;
            (repaired.1 || (is_alone && foreign <= 1)).then_some(repaired)
        };
        let cleaned =
            first_foreign.and_then(|index| Some((index, Some(accept(&clean(text, shape)?)?.0))));
        let (index, suggestion) = cleaned
            .or_else(|| stray(&bytes, shape.length, &accept))
            .or_else(|| replaced(&bytes, first_foreign?, &accept))?;
        Some(Damage {
            label: shape.label,
            text,
            index,
            suggestion,
            is_too_long: bytes.len() > shape.length,
        })
    })
}

/// The text with look-alikes corrected, and without what is neither letter nor digit.
fn clean(text: &str, shape: &Shape) -> Option<Vec<u8>> {
    // With more spaces than one, it is a sentence.
    if text.bytes().filter(|&byte| byte == b' ').count() > 1 {
        return None;
    }
    let repair = |byte: u8| match REPAIRS.iter().find(|(typos, _)| typos.contains(&byte)) {
        _ if (shape.has)(byte) => Some(byte),
        Some((_, meant)) => meant.bytes().next(),
        None => byte.is_ascii_alphanumeric().then_some(byte),
    };
    Some(text.chars().filter_map(ascii_twin).filter_map(repair).collect())
}

/// Gives the suggestion for a repaired text, if that is an ID.
type Accept<'a> = dyn Fn(&[u8]) -> Option<Repaired> + 'a;

#[inline(never)]
fn spliced(bytes: &[u8], index: usize, replacement: &[u8]) -> Vec<u8> {
    [&bytes[..index], replacement, &bytes[index + 1..]].concat()
}

/// One character too many. If several could be the stray one, the likeliest is one that was typed
/// twice, provided that it stands out from the doubles that any ID has. Failing that, the last.
fn stray(bytes: &[u8], length: usize, accept: &Accept) -> Option<(usize, Option<String>)> {
    if bytes.len() != length + 1 {
        return None;
    }
    let without = |index: usize| Some((index, accept(&spliced(bytes, index, &[]))?));
    let mut repairs: Vec<_> = (0..bytes.len()).filter_map(without).collect();
    if repairs.iter().any(|(_, (_, is_convincing))| *is_convincing) {
        repairs.retain(|(_, (_, is_convincing))| *is_convincing);
    }
    let (last, repaired) = repairs.last()?;
    if repairs.iter().all(|(_, other)| other == repaired) {
        return Some((*last, Some(repaired.0.clone())));
    }
    let run_to = |index: usize| {
        bytes[..index].iter().rev().take_while(|&&byte| byte == bytes[index]).count()
    };
    let indexes = repairs.iter().map(|(index, _)| *index);
    let likeliest = indexes.clone().max_by_key(|&index| run_to(index))?;
    let stands_out = indexes.filter(|&index| run_to(index) == run_to(likeliest)).count() == 1;
    Some((if stands_out { likeliest } else { *last }, None))
}

/// One character in place of another, which cannot be known.
fn replaced(bytes: &[u8], index: usize, accept: &Accept) -> Option<(usize, Option<String>)> {
    let with = |filler| accept(&spliced(bytes, index, &[filler]));
    with(b'0').or_else(|| with(b'-')).map(|_| (index, None))
}
