//! How IDs of a kind are made.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::{Error, Random, Time};

/// One way to make IDs of a kind.
#[derive(Debug)]
pub struct IdGenerator {
    /// What programs call it.
    pub name: &'static str,
    /// What people call it.
    pub label: &'static str,
    /// The Unix milliseconds that it can hold, if it holds a time.
    pub times: Option<RangeInclusive<u64>>,
    pub(super) make: fn(&mut Request, &mut Vec<u8>) -> Result<(), Error>,
}

impl IdGenerator {
    /// Checks that its IDs can hold a time.
    ///
    /// # Errors
    ///
    /// [`Error::TimeNegative`] before [`IdGenerator::times`], and [`Error::TimeTooLarge`] after.
    pub fn check(&self, time: Time) -> Result<(), Error> {
        match &self.times {
            Some(times) if time.millis() < *times.start() => Err(Error::TimeNegative),
            Some(times) if time.millis() > *times.end() => Err(Error::TimeTooLarge),
            _ => Ok(()),
        }
    }

    /// Appends the text of one ID to `out`.
    ///
    /// # Errors
    ///
    /// As [`IdGenerator::check`], [`Error::Exhausted`] when the millisecond has no ID left, or what
    /// the randomness fails with.
    pub fn write(&self, request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
        self.check(request.time)?;
        (self.make)(request, out)
    }
}

/// What a generator keeps from one ID to the next. Both parts start as 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct GeneratorState {
    /// For as long as the process runs.
    pub process: u128,
    /// For one batch.
    pub batch: u128,
}

/// What a generator works from.
pub struct Request<'a> {
    /// The time to give the ID.
    pub time: Time,
    /// Whether the caller chose that time. Then the ID must have it exactly.
    pub is_dated: bool,
    /// See [`GeneratorState`].
    pub state: &'a mut GeneratorState,
    /// The source of random bits.
    pub random: &'a mut dyn Random,
}

impl Request<'_> {
    /// Where order is kept. IDs with a chosen time leave the clock's sequence alone.
    pub(super) fn sequence(&mut self) -> &mut u128 {
        if self.is_dated { &mut self.state.batch } else { &mut self.state.process }
    }

    pub(super) fn draw_128(&mut self) -> Result<u128, Error> {
        Ok(self.random.draw()? << 80 | self.random.draw()?)
    }
}
