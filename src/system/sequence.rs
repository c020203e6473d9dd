//! The last ID of a sequence that threads share.
//!
//! It is an atomic and not behind a lock, so that a `fork` at any moment leaves it usable.

use core::sync::atomic::Ordering;

use portable_atomic::{AtomicU64, AtomicU128};

use super::clock::now;
use super::fork::moment;
use super::random::draw;
use crate::generator::{LastMade, StepFacts};
use crate::{Error, Generator, Random, Time, Ulid};

#[derive(Debug)]
pub struct Sequence {
    /// Zero before the first ID.
    last: AtomicU128,
    /// The [`moment`] at which the last ID was made.
    used_at: AtomicU64,
}

impl Sequence {
    pub const fn after(last: Ulid) -> Self {
        Self { last: AtomicU128::new(last.0), used_at: AtomicU64::new(u64::MAX) }
    }

    /// Makes the next ID with `next`, which gets `rules` and the last ID as a generator.
    #[inline]
    pub fn advance(
        &self,
        rules: Generator,
        next: impl Fn(&mut Generator, Time, &mut dyn Random) -> Result<Ulid, Error>,
    ) -> Result<Ulid, Error> {
        loop {
            let used_at = self.used_at.load(Ordering::Acquire);
            let last = self.last.load(Ordering::Acquire);
            // Read after the last ID, so that a thread that was paused does not see a clock that is behind.
            let now = now()?;
            let last_made = if used_at == moment(now) { LastMade::Now } else { LastMade::Earlier };
            let step = StepFacts::live(last_made).next_step(rules.step);
            let mut generator =
                Generator { last: (last != 0).then_some(Ulid(last)), step, ..rules };
            let id = next(&mut generator, now, &mut || draw(now))?;
            if self.last.compare_exchange(last, id.0, Ordering::AcqRel, Ordering::Relaxed).is_ok() {
                self.used_at.store(moment(now), Ordering::Release);
                return Ok(id);
            }
        }
    }
}
