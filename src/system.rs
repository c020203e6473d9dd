//! IDs from the system's clock and randomness.

use core::cell::RefCell;
use core::time::Duration;
use std::sync::{Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use forkguard::Guard;
use rand::rngs::StdRng;
use rand::{RngCore, SeedableRng};
use uuid::Uuid;

use crate::uuid7::next_uuid7;
use crate::{Error, Generator, Random, Step, Time, Ulid};

#[inline(always)]
fn now() -> Result<Time, Error> {
    #[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
    return Time::new(js_sys::Date::now());
    #[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
    SystemTime::now().try_into()
}

/// A millisecond in one process. What was drawn or counted in another may have a copy elsewhere.
#[derive(Debug)]
struct Moment {
    time: Time,
    process: Guard,
}

impl Moment {
    fn new(time: Time) -> Result<Self, Error> {
        Ok(Self { time, process: Guard::try_new().map_err(|_| Error::NoRandomness)? })
    }

    #[inline(always)]
    fn is(&self, now: Time) -> bool {
        // A guard reports a fork only once, so a copy is asked.
        self.time == now && !self.process.clone().detected_fork()
    }
}

std::thread_local! {
    /// A stream of random bits, and the moment that seeded it.
    static STREAM: RefCell<Option<(Moment, StdRng)>> = const { RefCell::new(None) };
}

/// 80 random bits. Each millisecond, and each child of a `fork`, gets a new seed from the system.
#[inline(always)]
fn draw(now: Time) -> Result<u128, Error> {
    // Two words, because reading one `u128` back from the closure stalls the processor.
    let (high, low) = STREAM.with_borrow_mut(|current| {
        let stream = match current {
            Some((seeded, stream)) if seeded.is(now) => stream,
            _ => reseed(current, now)?,
        };
        Ok((stream.next_u32() as u16, stream.next_u64()))
    })?;
    Ok(u128::from(high) << 64 | u128::from(low))
}

#[cold]
fn reseed(current: &mut Option<(Moment, StdRng)>, now: Time) -> Result<&mut StdRng, Error> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(|_| Error::NoRandomness)?;
    Ok(&mut current.insert((Moment::new(now)?, StdRng::from_seed(seed))).1)
}

impl Ulid {
    /// An ID for now, with fresh random bits. IDs of the same millisecond are in no order.
    ///
    /// ```
    /// # use ulid_wasm::Ulid;
    /// assert_ne!(Ulid::generate(), Ulid::generate());
    /// ```
    ///
    /// # Panics
    ///
    /// Where [`Ulid::try_generate`] fails.
    #[inline]
    pub fn generate() -> Self {
        Self::try_generate().unwrap_or_else(|error| panic!("{error}"))
    }

    /// [`Ulid::generate`] without the panic.
    ///
    /// # Errors
    ///
    /// [`Error::NoRandomness`], or [`Error::TimeNegative`] for a clock before 1970.
    #[inline(always)]
    pub fn try_generate() -> Result<Self, Error> {
        let now = now()?;
        Ok(Self::new(now, draw(now)?))
    }

    /// An ID for that time, with fresh random bits.
    ///
    /// ```
    /// # use std::time::{Duration, UNIX_EPOCH};
    /// # use ulid_wasm::Ulid;
    /// let time = UNIX_EPOCH + Duration::from_millis(150_000);
    /// assert_eq!(Ulid::generate_at(time)?.system_time(), time);
    /// # Ok::<(), ulid_wasm::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Ulid::try_generate`], or for a time that a ULID cannot hold.
    pub fn generate_at(time: SystemTime) -> Result<Self, Error> {
        Ok(Self::new(time.try_into()?, draw(now()?)?))
    }

    /// When the ID was made.
    pub fn system_time(self) -> SystemTime {
        self.time().into()
    }
}

/// A monotonic generator on the system's clock and randomness, which threads can share.
///
/// Where it counts on from an ID that it did not make in this millisecond and this process, its
/// first step is a random one. So the two sides of a `fork` do not make the same IDs.
///
/// ```
/// # use ulid_wasm::SharedGenerator;
/// static IDS: SharedGenerator = SharedGenerator::new();
///
/// let first = std::thread::spawn(|| IDS.generate()).join().unwrap()?;
/// assert!(first < IDS.generate()?);
/// # Ok::<(), ulid_wasm::Error>(())
/// ```
#[derive(Debug)]
pub struct SharedGenerator(Mutex<Shared>);

#[derive(Debug)]
struct Shared {
    generator: Generator,
    /// When it made its last ID.
    used: Option<Moment>,
}

impl SharedGenerator {
    /// A generator that steps by one within a millisecond.
    pub const fn new() -> Self {
        Self::with(Generator::NEW)
    }

    /// A generator whose IDs do not give away their neighbours.
    pub const fn with_random_steps() -> Self {
        Self::with(Generator { step: Step::Random, ..Generator::NEW })
    }

    /// A generator with the rules and the last ID of this one.
    pub const fn with(generator: Generator) -> Self {
        Self(Mutex::new(Shared { generator, used: None }))
    }

    /// An ID greater than every one before, even if the clock steps back.
    ///
    /// # Errors
    ///
    /// As [`Ulid::try_generate`], or [`Error::Exhausted`].
    pub fn generate(&self) -> Result<Ulid, Error> {
        self.advance(Generator::next)
    }

    fn advance(
        &self,
        next: impl Fn(&mut Generator, Time, &mut dyn Random) -> Result<Ulid, Error>,
    ) -> Result<Ulid, Error> {
        // A call that fails changes nothing, so a poisoned generator is still whole.
        let Shared { generator, used } =
            &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = now()?;
        if used.as_ref().is_some_and(|used| used.is(now)) {
            return next(generator, now, &mut || draw(now));
        }
        let moment = Moment::new(now)?;
        let id = next(&mut Generator { step: Step::Random, ..*generator }, now, &mut || draw(now))?;
        (generator.last, *used) = (Some(id), Some(moment));
        Ok(id)
    }
}

impl Default for SharedGenerator {
    fn default() -> Self {
        Self::new()
    }
}

/// A version 7 UUID for now. Those of one process always rise, by random steps, and the two sides of
/// a `fork` make different ones.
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
    static UUIDS: SharedGenerator = SharedGenerator::with_random_steps();
    UUIDS.advance(next_uuid7).map(Ulid::to_uuid)
}

#[doc(hidden)]
#[macro_export]
macro_rules! __impl_generate {
    ($id:ty) => {
        impl $id {
            /// An ID for now. Those of this type in one process always rise, by random steps.
            ///
            /// # Panics
            ///
            /// Where `try_generate` fails.
            pub fn generate() -> Self {
                Self::try_generate().unwrap_or_else(|error| ::core::panic!("{}", error))
            }

            /// `generate` without the panic.
            ///
            /// # Errors
            ///
            /// If the system gives no random bits, or its clock is before 1970.
            pub fn try_generate() -> ::core::result::Result<Self, $crate::Error> {
                static IDS: $crate::SharedGenerator = $crate::SharedGenerator::with_random_steps();
                IDS.generate().map(Self)
            }
        }
    };
}

impl TryFrom<SystemTime> for Time {
    type Error = Error;

    /// Drops any fraction of a millisecond.
    #[inline]
    fn try_from(time: SystemTime) -> Result<Self, Error> {
        let elapsed = time.duration_since(UNIX_EPOCH).map_err(|_| Error::TimeNegative)?;
        Self::from_millis(
            elapsed.as_secs().saturating_mul(1000).saturating_add(elapsed.subsec_millis().into()),
        )
    }
}

impl From<Time> for SystemTime {
    fn from(time: Time) -> Self {
        UNIX_EPOCH + Duration::from_millis(time.millis())
    }
}

impl From<Ulid> for SystemTime {
    fn from(id: Ulid) -> Self {
        id.system_time()
    }
}
