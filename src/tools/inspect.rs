//! Saying what an ID is.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use base64ct::{Base64, Encoding};
use uuid::{Uuid, Variant};

use super::kinds::{GREGORIAN_MS, TICKS_PER_MS};
use super::{Note, ksuid};
use crate::base32::is_symbol;
use crate::{Time, Ulid};

/// What comes along when an ID is copied: punctuation, and invisible marks.
const WRAPPING: &str = "\"'`“”‘’,;{}\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}";

const YEAR_2000: i64 = 946_684_800_000;
const YEAR: i64 = 365 * 24 * 60 * 60 * 1000;

/// The kinds that [`inspect`] tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A ULID, perhaps behind a prefix.
    Ulid,
    /// An RFC 9562 UUID of this version; nil has 0 and max has 15.
    Uuid(usize),
    /// Any other 128 bits.
    Bytes,
    /// A KSUID.
    Ksuid,
    /// A MongoDB ObjectId.
    ObjectId,
}

/// What an ID is and holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection<'a> {
    /// Its kind.
    pub kind: Kind,
    /// Its value, big-endian.
    pub bytes: Vec<u8>,
    /// Unix milliseconds, where it holds a time.
    pub time: Option<i64>,
    /// What stood before the last `_`.
    pub prefix: Option<&'a str>,
    /// What else the reader should know.
    pub notes: Vec<Note>,
}

/// What a text that is no ID comes closest to, with the part of it that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrecognized<'a> {
    /// A ULID with a slip.
    NearUlid(&'a str),
    /// A UUID with a slip.
    NearUuid(&'a str),
    /// Nothing known.
    Other(&'a str),
}

/// Reads an ID as people paste it. `now` only decides which dates are plausible.
///
/// # Errors
///
/// [`Unrecognized`], for anything that is no ID of a known [`Kind`].
pub fn inspect(pasted: &str, now: Time) -> Result<Inspection<'_>, Unrecognized<'_>> {
    let text = pasted.trim_matches(|c: char| c.is_whitespace() || WRAPPING.contains(c));
    let plausible = YEAR_2000..=now.millis() as i64 + YEAR;
    let (prefix, suffix) = split_prefix(text);

    // Hex goes first: `0x` and an ObjectId also spell a ULID, of the year 2980.
    let mut found = object_id(without_hex_mark(text))
        .or_else(|| Some(Inspection { prefix, ..ulid(suffix)? }))
        .or_else(|| Some(uuid_or_bytes(bits(text)?, &plausible)))
        .or_else(|| ksuid(text))
        .ok_or_else(|| nearest(text, suffix))?;
    if found.time.is_some_and(|time| !plausible.contains(&time)) {
        found.notes.push(Note::Implausible);
    }
    Ok(found)
}

fn found(kind: Kind, bytes: &[u8], time: Option<i64>, notes: Vec<Note>) -> Inspection<'static> {
    Inspection { kind, bytes: bytes.into(), time, prefix: None, notes }
}

fn split_prefix(text: &str) -> (Option<&str>, &str) {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b"_-".contains(&b))
    };
    match text.rsplit_once('_') {
        Some((prefix, suffix)) if is_name(prefix) => (Some(prefix), suffix),
        _ => (None, text),
    }
}

fn without_hex_mark(text: &str) -> &str {
    ["0x", "0X", "\\x", "\\\\x"].iter().find_map(|mark| text.strip_prefix(mark)).unwrap_or(text)
}

fn ulid(text: &str) -> Option<Inspection<'static>> {
    let id = Ulid::parse(text.as_bytes()).ok()?;
    Some(found(Kind::Ulid, &id.0.to_be_bytes(), Some(id.time().millis() as i64), vec![]))
}

fn object_id(text: &str) -> Option<Inspection<'static>> {
    let mut bytes = [0; 12];
    hex::decode_to_slice(text, &mut bytes).ok()?;
    let time = i64::from(u32::from_be_bytes(*bytes.first_chunk()?)) * 1000;
    Some(found(Kind::ObjectId, &bytes, Some(time), vec![Note::WholeSeconds]))
}

fn ksuid(text: &str) -> Option<Inspection<'static>> {
    if is_crockford_in_one_case(text) {
        return None;
    }
    let limbs = ksuid::decode(text.as_bytes().try_into().ok()?)?;
    let time = (u64::from(limbs[0]) + ksuid::EPOCH) as i64 * 1000;
    let bytes = limbs.map(u32::to_be_bytes);
    Some(found(Kind::Ksuid, bytes.as_flattened(), Some(time), vec![Note::WholeSeconds]))
}

fn is_crockford_in_one_case(text: &str) -> bool {
    let has = |case: fn(&u8) -> bool| text.as_bytes().iter().any(case);
    text.bytes().all(is_symbol) && !(has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase))
}

/// 128 bits as UUID text, hex or padded Base64.
fn bits(text: &str) -> Option<Uuid> {
    let hex = without_hex_mark(text).to_ascii_lowercase();
    let base64 = || Uuid::from_slice(Base64::decode(text, &mut [0; 16]).ok()?).ok();
    Uuid::try_parse(&hex).ok().or_else(base64)
}

fn uuid_or_bytes(uuid: Uuid, plausible: &RangeInclusive<i64>) -> Inspection<'static> {
    let ulid_time = Ulid(uuid.as_u128()).time().millis() as i64;
    let as_ulid = Some(ulid_time).filter(|time| plausible.contains(time));
    let version = uuid.get_version_num();
    let is_rfc = uuid.get_variant() == Variant::RFC4122 && (1..=8).contains(&version);
    let time = match version {
        1 | 6 => gregorian_time(uuid),
        7 => Some(ulid_time),
        _ => None,
    };

    let (kind, time, notes) = match as_ulid {
        _ if uuid.is_nil() => (Kind::Uuid(version), None, vec![Note::Nil]),
        _ if uuid.is_max() => (Kind::Uuid(version), None, vec![Note::Max]),
        None if !is_rfc => (Kind::Bytes, None, vec![Note::NoPlausibleTime]),
        Some(_) if !is_rfc => (Kind::Bytes, as_ulid, vec![Note::ReadAsUlid]),
        Some(_) if time.is_some_and(|time| !plausible.contains(&time)) => {
            (Kind::Bytes, as_ulid, vec![Note::ReadAsUlid, Note::SeemsUuid(version)])
        }
        _ => {
            let notes =
                [time.is_none().then_some(Note::Timeless(version)), as_ulid.map(Note::AlsoUlid)];
            (Kind::Uuid(version), time, notes.into_iter().flatten().collect())
        }
    };
    found(kind, uuid.as_bytes(), time, notes)
}

/// Signed, as these versions reach back before 1970.
fn gregorian_time(uuid: Uuid) -> Option<i64> {
    let (ticks, _) = uuid.get_timestamp()?.to_gregorian();
    Some((ticks / TICKS_PER_MS) as i64 - GREGORIAN_MS as i64)
}

fn nearest<'a>(text: &'a str, suffix: &'a str) -> Unrecognized<'a> {
    let length = suffix.chars().count();
    let is_cut_short = (Ulid::TIME_LEN..Ulid::LEN).contains(&length);
    if (23..=29).contains(&length)
        || (is_cut_short && is_crockford_in_one_case(suffix))
        || Ulid::suggest(suffix.as_bytes()).is_some()
    {
        Unrecognized::NearUlid(suffix)
    } else if (32..=40).contains(&text.len()) && text.matches('-').count() >= 3 {
        Unrecognized::NearUuid(text)
    } else {
        Unrecognized::Other(text)
    }
}
