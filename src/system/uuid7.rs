//! Version 7 UUIDs for now. A new typed ID has the bits of one too.

use uuid::Uuid;

use super::sequence::Sequence;
use crate::generator::is_far_ahead;
use crate::uuid7::next_uuid7;
use crate::{Error, Generator, Step, Ulid};

/// Version 7 UUIDs that rise by random steps, and follow a clock that steps far back.
#[derive(Debug)]
pub struct Uuid7Sequence(Sequence);

impl Uuid7Sequence {
    /// A sequence that has made no ID.
    #[allow(clippy::new_without_default, reason = "it is only ever a static")]
    pub const fn new() -> Self {
        Self(Sequence::after(Ulid::MIN))
    }

    /// The bits of the next UUID.
    pub fn generate(&self) -> Result<Ulid, Error> {
        let rules = Generator { step: Step::Random, ..Generator::NEW };
        self.0.advance(rules, |generator, now, random| {
            generator.last.take_if(|last| is_far_ahead(*last, now));
            next_uuid7(generator, now, random)
        })
    }
}

/// A version 7 UUID for now.
///
/// Those of one process rise by random steps, unless the clock steps back by over 10 seconds: they
/// then follow the clock. The two sides of a `fork` make different ones.
///
/// ```
/// assert!(ulid_wasm::uuid7() < ulid_wasm::uuid7());
/// ```
///
/// # Panics
///
/// Where [`try_uuid7`] fails.
pub fn uuid7() -> Uuid {
    try_uuid7().unwrap_or_else(|error| panic!("{error}"))
}

/// [`uuid7`] without the panic.
///
/// # Errors
///
/// As [`Ulid::try_generate`].
pub fn try_uuid7() -> Result<Uuid, Error> {
    static UUIDS: Uuid7Sequence = Uuid7Sequence::new();
    UUIDS.generate().map(Ulid::to_uuid)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::clock::now;

    /// The time of the ID after one that is this far ahead of the clock, and that one's time.
    fn time_after(lead_ms: u64) -> (u64, u64) {
        let ahead = now().unwrap().millis() + lead_ms;
        let sequence = Uuid7Sequence(Sequence::after(Ulid::from_parts(ahead, 0).unwrap()));
        (sequence.generate().unwrap().timestamp_ms(), ahead)
    }

    #[test]
    fn it_counts_on_while_the_clock_is_a_little_behind() {
        let (time, ahead) = time_after(9000);
        assert_eq!(time, ahead);
    }

    #[test]
    fn it_follows_a_clock_that_is_far_behind() {
        let (time, ahead) = time_after(3_600_000);
        assert!(time < ahead - 3_000_000);
    }
}
