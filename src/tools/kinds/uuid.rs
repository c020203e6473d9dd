//! RFC 9562 UUIDs.

use alloc::vec::Vec;

use uuid::{Builder, Uuid, Version};

use super::ulid::{self, AS_DOTNET, AS_ULID};
use super::{IdGenerator, IdKind, Request, bytes};
use crate::{Error, Generator, Step, Time, Ulid};

pub static KIND: IdKind = IdKind {
    name: "uuid",
    label: "UUID",
    lengths: bytes::LENGTHS,
    read: |text, plausible| bytes::read(text, plausible).filter(|id| id.version.is_some()),
    readings: &[AS_ULID, AS_DOTNET],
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
    ..IdKind::PLAIN
};

/// Versions 1 and 6 count steps of 100 ns from October 1582, in 60 bits.
const TICKS_PER_MS: u64 = 10_000;
const GREGORIAN_MS: u64 = 12_219_292_800_000;
const LAST_GREGORIAN: u64 = (1 << 60) / TICKS_PER_MS - GREGORIAN_MS - 1;

/// Signed, as two of the versions reach back before 1970.
pub fn time(uuid: Uuid) -> Option<i64> {
    match uuid.get_version_num() {
        1 | 6 => {
            let (ticks, _) = uuid.get_timestamp()?.to_gregorian();
            Some((ticks / TICKS_PER_MS) as i64 - GREGORIAN_MS as i64)
        }
        7 => Some(ulid::millis(uuid.as_u128())),
        _ => None,
    }
}

fn write(uuid: Uuid, out: &mut Vec<u8>) -> Result<(), Error> {
    out.extend_from_slice(uuid.hyphenated().encode_lower(&mut Uuid::encode_buffer()).as_bytes());
    Ok(())
}

fn make_4(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    write(Ulid(request.draw_128()?).to_lossy_uuid(Version::Random), out)
}

fn make_guid(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    let start = out.len();
    make_4(request, out).map(|()| out[start..].make_ascii_uppercase())
}

/// Each ID takes the next tick. A batch of over 10,000 borrows from the milliseconds that follow,
/// unless its time was chosen. A clock that steps back is followed: the clock sequence is random.
fn make_1(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    let (now, last) = (request.time.millis(), *request.sequence());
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

/// Counts in 74 bits by the rules of a ULID. A fresh count has 73, to leave room to grow.
fn make_7(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    let last = Some(Ulid(*request.sequence())).filter(|last| last.0 != 0);
    let mut generator = Generator { last, step: Step::Random, ..Generator::NEW };
    let id = generator.next(request.time, &mut || Ok(request.random.draw()? % (1 << 73)))?;
    *request.sequence() = id.0;
    write(version_7(id).ok_or(Error::Exhausted)?, out)
}

/// The version 7 UUID whose 74 free bits are the random part of `id`, if that fits in them.
pub fn version_7(id: Ulid) -> Option<Uuid> {
    let count = id.random();
    let around_variant = (count >> 62 << 64) | (count % (1 << 62));
    (count < 1 << 74).then(|| Ulid::new(id.time(), around_variant).to_lossy_uuid(Version::SortRand))
}
