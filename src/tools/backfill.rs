//! IDs for old rows, each dated by its row.

use uuid::Uuid;

use crate::{Error, Random, Time, Ulid, uuid7};

/// Gives each ID exactly its time, in any order of times, and IDs of equal time ascend.
///
/// One random part rises by a random step from each ID to the next, so no tie need be remembered.
/// There is room for over four billion IDs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backfill {
    last: Option<u128>,
}

impl Backfill {
    /// The next ULID.
    ///
    /// # Errors
    ///
    /// [`Error::Exhausted`], or what `random` fails with.
    pub fn ulid(&mut self, time: Time, random: &mut dyn Random) -> Result<Ulid, Error> {
        Ok(Ulid::new(time, self.rise(80, random)?))
    }

    /// The next version 7 UUID. One backfill makes either these or ULIDs.
    ///
    /// # Errors
    ///
    /// As [`Backfill::ulid`].
    pub fn uuid7(&mut self, time: Time, random: &mut dyn Random) -> Result<Uuid, Error> {
        uuid7::from_count(Ulid::new(time, self.rise(uuid7::COUNT_BITS, random)?)).map(Ulid::to_uuid)
    }

    /// Starts in the lower half of `bits`, and steps by up to a 2^32nd of them.
    fn rise(&mut self, bits: u32, random: &mut dyn Random) -> Result<u128, Error> {
        let next = match self.last {
            None => random.draw()? % (1 << (bits - 1)),
            Some(last) => last + 1 + random.draw()? % (1 << (bits - 32)),
        };
        self.last = Some(next);
        if next >> bits == 0 { Ok(next) } else { Err(Error::Exhausted) }
    }
}
