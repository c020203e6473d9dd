//! The rules of order.

use crate::{Error, Time, Ulid};

/// A source of random bits.
pub trait Random {
    /// 80 random bits.
    ///
    /// # Errors
    ///
    /// [`Error::NoRandomness`]. A source never makes up for a failure with weaker bits.
    fn draw(&mut self) -> Result<u128, Error>;
}

impl<F: FnMut() -> Result<u128, Error>> Random for F {
    fn draw(&mut self) -> Result<u128, Error> {
        self()
    }
}

/// How far apart the IDs of one millisecond are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// By 1, as the ULID specification has it.
    One,
    /// By 1 to 2^48, so that one ID does not give away the next. The steps shrink as the room in
    /// the millisecond does, so they do not use it up.
    Random,
}

/// What happens when a millisecond has no greater ID left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnOverflow {
    /// [`Error::Exhausted`].
    Fail,
    /// New random bits in the same millisecond, giving up order.
    Fresh,
}

/// Makes IDs that only ever increase. A call that fails changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    /// The last ID made.
    pub last: Option<Ulid>,
    /// See [`Step`].
    pub step: Step,
    /// See [`OnOverflow`].
    pub on_overflow: OnOverflow,
}

impl Generator {
    /// A generator that has made no ID, steps by one and fails on overflow.
    pub const NEW: Self = Self { last: None, step: Step::One, on_overflow: OnOverflow::Fail };

    /// The same as [`Generator::NEW`].
    pub const fn new() -> Self {
        Self::NEW
    }

    /// A generator whose IDs are all greater than `last`.
    pub const fn after(last: Ulid) -> Self {
        Self { last: Some(last), ..Self::NEW }
    }

    /// A fresh ID if `time` is later than the last ID's, and otherwise a step up from that ID.
    ///
    /// # Errors
    ///
    /// [`Error::Exhausted`], or what `random` fails with.
    pub fn next(&mut self, time: Time, random: &mut dyn Random) -> Result<Ulid, Error> {
        let id = match self.last {
            Some(last) if time <= last.time() => self.step_up(last, random)?,
            _ => Ulid::new(time, random.draw()?),
        };
        self.last = Some(id);
        Ok(id)
    }

    /// The next ID, with the `extra` values just above it set aside for the caller: all or none.
    ///
    /// # Errors
    ///
    /// As [`Generator::next`], and [`Error::Exhausted`] if they do not fit in the millisecond.
    pub fn reserve(
        &mut self,
        time: Time,
        extra: u32,
        random: &mut dyn Random,
    ) -> Result<Ulid, Error> {
        let mut trial = *self;
        let first = trial.next(time, random)?;
        self.last = Some(first.checked_add(extra.into()).ok_or(Error::Exhausted)?);
        Ok(first)
    }

    fn step_up(&self, last: Ulid, random: &mut dyn Random) -> Result<Ulid, Error> {
        let step = match self.step {
            Step::One => 1,
            Step::Random => 1 + scaled_to_room(random.draw()? as u64, last),
        };
        match (last.checked_add(step), self.on_overflow) {
            (Some(id), _) => Ok(id),
            (None, OnOverflow::Fail) => Err(Error::Exhausted),
            (None, OnOverflow::Fresh) => Ok(Ulid::new(last.time(), random.draw()?)),
        }
    }
}

/// When a generator came by its last ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastMade {
    /// It was given the ID to count on from.
    Elsewhere,
    /// It made the ID in another millisecond of the wall clock, or before a `fork`.
    Earlier,
    /// It made the ID in this millisecond and in this process.
    Now,
}

/// What decides whether the next step must be a random one.
#[derive(Clone, Copy, Debug)]
pub struct StepFacts {
    /// See [`LastMade`].
    pub last_made: LastMade,
    /// Whether the caller chose the time of the next ID.
    pub is_dated: bool,
    /// Whether the caller supplies the random bits, to get the same IDs in every run.
    pub is_seeded: bool,
}

impl StepFacts {
    /// The facts for a generator on the clock and the randomness of its host.
    pub const fn live(last_made: LastMade) -> Self {
        Self { last_made, is_dated: false, is_seeded: false }
    }

    /// The next step of a generator whose steps are usually these.
    ///
    /// Another process may hold the same last ID: it was given that ID too, or it comes from the
    /// same snapshot or `fork`. Steps of one would then give both the same IDs.
    pub const fn next_step(self, usual: Step) -> Step {
        let may_be_shared = match self.last_made {
            LastMade::Elsewhere => true,
            // With a time of their own, callers expect the last ID plus 1, as in the `ulid` package.
            LastMade::Earlier => !self.is_dated,
            LastMade::Now => false,
        };
        if may_be_shared && !self.is_seeded { Step::Random } else { usual }
    }
}

/// How far the clock may be behind the last ID of a generator that follows it.
const MAX_CLOCK_LAG_MS: u64 = 10_000;

/// Whether a generator that follows the clock gives up its last ID and starts afresh.
///
/// A small step back is a correction of the clock, and order matters more. After a large one, the
/// last ID's date was wrong or faked, and counting on would give that date to every new ID.
pub const fn is_far_ahead(last: Ulid, now: Time) -> bool {
    last.timestamp_ms() > now.millis() + MAX_CLOCK_LAG_MS
}

/// Up to 48 of the `bits`: fewer, if 2^23 steps of that size would not fit above `last`.
fn scaled_to_room(bits: u64, last: Ulid) -> u64 {
    let room = ((Ulid::RANDOM_MAX - last.random()) >> 24) as u64;
    (bits % (1 << 48)) >> room.leading_zeros().saturating_sub(16)
}

impl Default for Generator {
    fn default() -> Self {
        Self::NEW
    }
}
