//! RFC 9562 UUIDs.

use alloc::vec::Vec;

use uuid::{Builder, Uuid, Version};

use super::bits128::{GREGORIAN_MS, LENGTHS, TICKS_PER_MS, read};
use super::digits::is_all_digits;
use super::ulid::{AS_DOTNET, AS_ULID};
use super::{Id, IdGenerator, IdKind, Reading, Request};
use crate::forms::UUID_TEXT_LEN;
use crate::uuid7::next_uuid7;
use crate::{Error, Generator, Step, Time, Ulid};

pub static KIND: IdKind = IdKind {
    name: "uuid",
    label: "UUID",
    lengths: LENGTHS,
    read: |text, plausible| read(text, plausible).filter(|id| id.version.is_some()),
    readings: &[AS_ULID, AS_DOTNET, AS_DRAFT],
    generators: &[
        IdGenerator {
            name: "uuid7",
            label: "UUIDv7",
            times: Some(0..=Time::MAX.millis()),
            make: make_7,
        },
        IdGenerator { name: "uuid4", label: "UUIDv4", times: None, make: make_4 },
        IdGenerator {
            name: "uuid1",
            label: "UUIDv1",
            times: Some(0..=LAST_GREGORIAN),
            make: make_1,
        },
        IdGenerator { name: "guid", label: "GUID", times: None, make: make_guid },
    ],
    is_128_bits: true,
    ignores_case: true,
    is_common: true,
    is_lookalike,
    ..IdKind::PLAIN
};

/// An early draft of version 7, which Python's `uuid7` package still follows: 36 bits of seconds,
/// then a binary fraction of 24 bits with the version in its middle.
const AS_DRAFT: Reading = Reading {
    name: "uuid7-draft",
    label: "a UUID from Python's uuid7 package",
    epoch: Some(0),
    read: |bits| {
        let high = (bits >> 64) as u64;
        let fraction = (high >> 16 & 0xFFF) << 12 | high & 0xFFF;
        // The fraction was rounded down, so the instant lies just before the next one.
        let millis = (high >> 28) * 1000 + (((fraction + 1) * 1000 - 1) >> 24);
        (high >> 12 & 0xF == 7).then_some((bits, millis as i64))
    },
};

/// Without its hyphens a UUID looks like any hash, and only version 7 is common in that form.
fn is_lookalike(_: &[u8], word: &[u8], id: &Id) -> bool {
    word.len() != UUID_TEXT_LEN && (id.version != Some(7) || is_all_digits(word))
}

const LAST_GREGORIAN: u64 = (1 << 60) / TICKS_PER_MS - GREGORIAN_MS - 1;

fn write(uuid: Uuid, out: &mut Vec<u8>) -> Result<(), Error> {
    out.extend_from_slice(uuid.hyphenated().encode_lower(&mut Uuid::encode_buffer()).as_bytes());
    Ok(())
}

fn make_4(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    write(Ulid(request.draw_128()?).to_lossy_uuid(Version::Random), out)
}

fn make_guid(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    let start = out.len();
    make_4(request, out)?;
    out[start..].make_ascii_uppercase();
    Ok(())
}

/// Each ID takes the next tick. A batch of over 10,000 borrows from the milliseconds that follow,
/// unless its time was chosen. A clock that steps back is followed: the clock sequence is random.
fn make_1(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    let now = request.time.millis();
    let last = *request.sequence();
    let (last_now, last_ticks) = ((last >> 64) as u64, last as u64);
    let first_tick = (now + GREGORIAN_MS) * TICKS_PER_MS;
    let ticks = if now < last_now { first_tick } else { first_tick.max(last_ticks + 1) };
    if request.is_dated && ticks - first_tick >= TICKS_PER_MS {
        return Err(Error::Exhausted);
    }
    let bits = request.random.draw()?;
    *request.sequence() = u128::from(now) << 64 | u128::from(ticks);
    // The multicast bit says that the node is not a network card's address.
    let [a, b, c, d, e, f, ..] = bits.to_le_bytes();
    let node = [a | 1, b, c, d, e, f];
    write(Builder::from_gregorian_timestamp(ticks, (bits >> 48) as u16, &node).into_uuid(), out)
}

fn make_7(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    let last = Some(Ulid(*request.sequence())).filter(|last| last.0 != 0);
    let mut generator = Generator { last, step: Step::Random, ..Generator::NEW };
    let id = next_uuid7(&mut generator, request.time, request.random)?;
    *request.sequence() = id.0;
    write(id.to_uuid(), out)
}
