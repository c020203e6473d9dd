//! Recognising a ULID or a UUID with a stray, invisible or look-alike character.

use alloc::string::String;
use alloc::vec::Vec;

use uuid::Uuid;

use super::characters::{ascii_twin, is_word_character, narrowed};
use super::damage::Damage;
use crate::Ulid;
use crate::base32::{REPAIRS, is_symbol};
use crate::tools::kinds::Plausible;
use crate::tools::kinds::digits::mixes_cases;

struct Shape {
    length: usize,
    has: fn(u8) -> bool,
    accept: fn(&[u8], Plausible) -> Option<Repaired>,
}

/// A repaired ID as it is suggested, and whether it is convincing among other words.
type Repaired = (String, bool);

const SHAPES: [Shape; 3] = [
    Shape { length: Ulid::LEN, has: is_symbol, accept: accept_ulid },
    Shape { length: 36, has: |byte| byte.is_ascii_hexdigit() || byte == b'-', accept: accept_uuid },
    Shape { length: 32, has: |byte| byte.is_ascii_hexdigit(), accept: accept_uuid },
];

fn accept_ulid(text: &[u8], plausible: Plausible) -> Option<Repaired> {
    let id = Ulid::parse(text).ok().filter(|_| !mixes_cases(text))?;
    Some((id.into(), plausible.contains(id.time().millis() as i64)))
}

fn accept_uuid(text: &[u8], _: Plausible) -> Option<Repaired> {
    Uuid::try_parse_ascii(text).ok()?;
    Some((str::from_utf8(text).ok()?.into(), text.contains(&b'-')))
}

/// What is wrong with `text`, if it is an ID with a typo. Unless it stands alone, chance could make
/// it look like one, so the repaired ID must also be convincing.
pub fn typo(text: &str, is_alone: bool, plausible: Plausible) -> Option<Damage<'_>> {
    if !is_worth_repairing(text, is_alone) {
        return None;
    }
    let bytes = narrowed(text);
    SHAPES.iter().find_map(|shape| {
        let foreign = bytes.iter().filter(|&&byte| !(shape.has)(byte)).count();
        let first_foreign = bytes.iter().position(|&byte| !(shape.has)(byte));
        let accept = |repaired: &[u8]| {
            let repaired =
                (repaired.len() == shape.length).then(|| (shape.accept)(repaired, plausible))??;
            (repaired.1 || (is_alone && foreign <= 1)).then_some(repaired)
        };
        // What the wrong character stands for cannot be known, so there is no suggestion.
        let replaced = |filler| {
            Some((first_foreign, None, accept(&spliced(&bytes, first_foreign?, &[filler]))?.1))
        };
        let (index, suggestion, is_convincing) = first_foreign
            .and_then(|_| accept(&clean(text, shape)))
            .map(|(repaired, is_convincing)| (first_foreign, Some(repaired), is_convincing))
            .or_else(|| stray(&bytes, shape.length, &accept))
            .or_else(|| replaced(b'0').or_else(|| replaced(b'-')))?;
        let ulid_error = Ulid::parse(&bytes).err().filter(|_| shape.length == Ulid::LEN);
        Some(Damage { text, ulid_error, index, suggestion, is_convincing })
    })
}

/// Rules out most texts quickly, as trying the repairs takes long.
fn is_worth_repairing(text: &str, is_alone: bool) -> bool {
    // A convincing ULID starts with 01, and a convincing UUID has four hyphens. One may be the typo.
    let mut start = text.chars().take(3).filter_map(ascii_twin);
    let starts_as_ulid = start.any(|byte| b"0Oo1".contains(&byte));
    let hyphens = text.chars().filter(|&c| ascii_twin(c) == Some(b'-')).count();
    let letters = text.chars().filter(|&c| is_word_character(c)).count();
    let may_be_ulid = letters.abs_diff(Ulid::LEN) <= 1 && (is_alone || starts_as_ulid);
    let may_be_uuid = letters.abs_diff(32) <= 1 && (is_alone || (3..=5).contains(&hyphens));
    may_be_ulid || may_be_uuid
}

/// The text with look-alikes corrected, and without what is neither letter nor digit.
fn clean(text: &str, shape: &Shape) -> Vec<u8> {
    let repair = |byte: u8| match REPAIRS.iter().find(|(typos, _)| typos.contains(&byte)) {
        _ if (shape.has)(byte) => Some(byte),
        Some((_, meant)) => meant.bytes().next(),
        None => byte.is_ascii_alphanumeric().then_some(byte),
    };
    text.chars().filter_map(ascii_twin).filter_map(repair).collect()
}

#[inline(never)]
fn spliced(bytes: &[u8], index: usize, replacement: &[u8]) -> Vec<u8> {
    [&bytes[..index], replacement, &bytes[index + 1..]].concat()
}

/// One character too many. It is named, with the repair, only if no other could be the stray one.
fn stray(
    bytes: &[u8],
    length: usize,
    accept: &dyn Fn(&[u8]) -> Option<Repaired>,
) -> Option<(Option<usize>, Option<String>, bool)> {
    if bytes.len() != length + 1 {
        return None;
    }
    let without = |index: usize| Some((index, accept(&spliced(bytes, index, &[]))?));
    let repairs: Vec<_> = (0..bytes.len()).filter_map(without).collect();
    let (index, (repaired, is_convincing)) = repairs.iter().max_by_key(|(_, repair)| repair.1)?;
    let is_clear =
        repairs.iter().all(|(_, other)| other.0 == *repaired || other.1 != *is_convincing);
    Some((is_clear.then_some(*index), is_clear.then(|| repaired.clone()), *is_convincing))
}
