//! Reading 128 bits in any spelling, and telling a UUID from other bits. The kinds `uuid` and
//! `bytes` share this.

use uuid::{Uuid, Variant};

use super::digits::{DECIMAL, number, without_hex_mark};
use super::{Id, Note, Plausible, ulid};

/// Base58 and Base64, hex with and without a mark, UUID text, a decimal number, and a URN.
pub const LENGTHS: &[usize] = &[22, 24, 32, 34, 35, 36, 37, 38, 39, 45];

const BASE58: &[u8] = b"123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE64_URL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// 128 bits in any spelling. They have a version if they are taken for a UUID.
pub fn read(text: &[u8], plausible: Plausible) -> Option<Id> {
    // Any word of 22 characters or any long number spells some bits, so these need a date to count.
    let dated = |bits: Option<u128>| {
        let id = interpret(Uuid::from_u128(bits?), false, plausible);
        (id.time.is_some() || plausible.contains(ulid::millis(id.value))).then_some(id)
    };
    match text.len() {
        22 => dated(number(text, BASE58)).or_else(|| dated(base64(text, BASE64_URL))),
        24 => Some(interpret(
            Uuid::from_u128(base64(text.strip_suffix(b"==")?, BASE64)?),
            false,
            plausible,
        )),
        length => {
            let is_urn =
                text.get(..9).is_some_and(|start| start.eq_ignore_ascii_case(b"urn:uuid:"));
            let hex = if is_urn { &text[9..] } else { without_hex_mark(text) };
            match Uuid::try_parse_ascii(hex) {
                Ok(uuid) => Some(interpret(uuid, hex.len() > 32, plausible)),
                Err(_) if length >= 37 => dated(number(text, DECIMAL)),
                Err(_) => None,
            }
        }
    }
}

/// 22 digits, of which the last has two bits and then padding.
fn base64(text: &[u8], alphabet: &[u8]) -> Option<u128> {
    let last = number(&text[21..], alphabet).filter(|last| last % 16 == 0)?;
    Some(number(&text[..21], alphabet)? << 2 | last >> 4)
}

/// Decides between a UUID and a stored ULID. Only UUID text keeps an implausible date: in another
/// spelling, such bits are more likely a hash.
fn interpret(uuid: Uuid, is_uuid_text: bool, plausible: Plausible) -> Id {
    let bits = uuid.as_u128();
    let as_ulid = Some(ulid::millis(bits)).filter(|&time| plausible.contains(time));
    let version = uuid.get_version_num();
    let as_bytes = |seems| {
        let first = if as_ulid.is_some() { Note::ReadAsUlid } else { Note::NoPlausibleTime };
        Id { notes: [Some(first), seems], ..Id::new(bits, 16, as_ulid) }
    };
    let as_uuid = |time, notes| Id { version: Some(version), notes, ..Id::new(bits, 16, time) };

    if uuid.is_nil() || uuid.is_max() {
        return as_uuid(None, [Some(if uuid.is_nil() { Note::Nil } else { Note::Max }), None]);
    }
    if uuid.get_variant() != Variant::RFC4122 || !(1..=8).contains(&version) {
        return as_bytes(None);
    }
    match time_of_uuid(uuid) {
        Some(time) if !plausible.contains(time) && (as_ulid.is_some() || !is_uuid_text) => {
            as_bytes(Some(Note::SeemsUuid(version)))
        }
        time => {
            let timeless = time.is_none().then_some(Note::Timeless(version));
            as_uuid(time, [timeless, as_ulid.filter(|&own| Some(own) != time).map(Note::AlsoUlid)])
        }
    }
}

/// Versions 1 and 6 count steps of 100 ns from October 1582, in 60 bits.
pub const TICKS_PER_MS: u64 = 10_000;
pub const GREGORIAN_MS: u64 = 12_219_292_800_000;

/// The time that a UUID holds. It is signed, as two of the versions reach back before 1970.
fn time_of_uuid(uuid: Uuid) -> Option<i64> {
    match uuid.get_version_num() {
        1 | 6 => {
            let (ticks, _) = uuid.get_timestamp()?.to_gregorian();
            Some((ticks / TICKS_PER_MS) as i64 - GREGORIAN_MS as i64)
        }
        7 => Some(ulid::millis(uuid.as_u128())),
        _ => None,
    }
}
