//! IDs for old rows, each dated by its row.

use siphasher::sip128::SipHasher13;

use ulid_wasm::internal::{FREE_BITS, uuid7_from_count};
use ulid_wasm::{Error, Random, Time, Ulid};

/// Gives each ID exactly its time, in any order of times, and IDs of equal time ascend.
///
/// A random part is the sum of two numbers, which have half of its range each. One rises by a
/// random step from each ID to the next, so no tie need be remembered. The other is a keyed hash of
/// the time, which hides that rise between IDs of different times. Over four billion IDs fit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backfill {
    hasher: Option<SipHasher13>,
    rise: u128,
}

impl Backfill {
    pub fn ulid(&mut self, time: Time, random: &mut dyn Random) -> Result<Ulid, Error> {
        Ok(Ulid::new(time, self.next(time, 80, random)?))
    }

    /// The next version 7 UUID. One backfill makes either these or ULIDs.
    pub fn uuid7(&mut self, time: Time, random: &mut dyn Random) -> Result<Ulid, Error> {
        Ok(uuid7_from_count(time, self.next(time, FREE_BITS, random)?))
    }

    /// A random part of this many bits.
    fn next(&mut self, time: Time, bits: u32, random: &mut dyn Random) -> Result<u128, Error> {
        let hasher = match &mut self.hasher {
            Some(hasher) => hasher,
            none => none
                .insert(SipHasher13::new_with_keys(random.draw()? as u64, random.draw()? as u64)),
        };
        let below_half = (1 << (bits - 1)) - 1;
        let offset = hasher.hash(&time.millis().to_le_bytes()).as_u128() & below_half;
        self.rise += 1 + (random.draw()? & below_half >> 32);
        if self.rise > below_half { Err(Error::Exhausted) } else { Ok(offset + self.rise) }
    }
}
