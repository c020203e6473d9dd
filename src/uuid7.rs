//! Version 7 UUIDs count by the rules of a ULID, in the 74 bits that the version and the variant
//! leave free.
//!
//! ```text
//! | time: 48 | version: 4 | free: 12 | variant: 2 | free: 62 |
//! ```

use uuid::Version;

use crate::{Error, Generator, Random, Time, Ulid};

/// How many bits are free.
pub const FREE_BITS: u32 = 74;
/// How many of those stand below the variant.
const LOW_BITS: u32 = 62;
/// The bits of the version and the variant.
const FIXED: u128 = 0xF << 76 | 0b11 << LOW_BITS;
/// A fresh UUID has a zero at the top of its free bits, which leaves room for random steps. It has
/// another just below the variant, so that steps of one never have to cross that.
const FRESH: u128 = !(1 << 75 | 1 << (LOW_BITS - 1));

/// As [`Generator::next`], for a generator of version 7 UUIDs.
pub fn next_uuid7(
    generator: &mut Generator,
    time: Time,
    random: &mut dyn Random,
) -> Result<Ulid, Error> {
    // With the fixed bits set, a carry passes through the variant and runs out at the version.
    let last = generator.last.map(|last| Ulid(last.0 | FIXED));
    let count = Generator { last, ..*generator }.next(time, &mut || Ok(random.draw()? & FRESH))?;
    Ok(*generator.last.insert(with_uuid_bits(count, Version::SortRand)))
}

/// The version 7 UUID whose free bits are the low [`FREE_BITS`] of `count`.
pub fn uuid7_from_count(time: Time, count: u128) -> Ulid {
    let above_variant = count >> LOW_BITS << 64;
    let below_variant = u128::from(count as u64);
    with_uuid_bits(Ulid::new(time, above_variant | below_variant), Version::SortRand)
}

/// Overwrites the four bits of a UUID's version and the two of its variant.
pub const fn with_uuid_bits(id: Ulid, version: Version) -> Ulid {
    Ulid(id.0 & !FIXED | (version as u128) << 76 | 0b10 << LOW_BITS)
}
