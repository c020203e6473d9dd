//! The one way to count version 7 UUIDs: by the rules of a ULID, in the 74 bits that the version
//! and the variant leave free.

use uuid::Version;

use crate::{Error, Generator, Random, Time, Ulid};

/// How many bits are free.
pub const COUNT_BITS: u32 = 74;
/// How many of those bits stand below the variant.
const LOW_BITS: u32 = 62;
/// A fresh count has a zero at its top, which leaves room for random steps, and one just below the
/// variant, so that steps of one never have to cross it.
const FRESH_BITS: u128 = ((1 << (COUNT_BITS - 1)) - 1) & !(1 << (LOW_BITS - 1));
/// The bits above a count are set, so that it runs out where the random part of a ULID does.
const PADDING: u128 = Ulid::RANDOM_MAX >> COUNT_BITS << COUNT_BITS;

/// The UUID whose free bits are the low [`COUNT_BITS`] of `count`.
pub fn from_count(count: Ulid) -> Ulid {
    let (high, low) = ((count.0 >> LOW_BITS) as u16, count.0 as u64);
    let around_variant = u128::from(high) << 64 | u128::from(low);
    with_uuid_bits(Ulid::new(count.time(), around_variant), Version::SortRand)
}

fn to_count(uuid: Ulid) -> Ulid {
    let (high, low) = ((uuid.0 >> 64) & 0xFFF, uuid.0 % (1 << LOW_BITS));
    Ulid::new(uuid.time(), PADDING | high << LOW_BITS | low)
}

/// As [`Generator::next`], for a generator of version 7 UUIDs.
pub fn next_uuid7(
    generator: &mut Generator,
    time: Time,
    random: &mut dyn Random,
) -> Result<Ulid, Error> {
    let mut counter = Generator { last: generator.last.map(to_count), ..*generator };
    let count = counter.next(time, &mut || Ok(PADDING | random.draw()? & FRESH_BITS))?;
    Ok(*generator.last.insert(from_count(count)))
}

/// Overwrites the four bits of a UUID's version and the two of its variant.
pub const fn with_uuid_bits(id: Ulid, version: Version) -> Ulid {
    Ulid(id.0 & !(0xF << 76 | 0b11 << 62) | (version as u128) << 76 | 0b10 << 62)
}
