//! IDs from the system's clock and randomness.

use core::cell::RefCell;
use core::time::Duration;
use std::sync::{Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use rand::rngs::StdRng;
use rand::{RngCore, SeedableRng};

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
use crate::wasm::now;
use crate::{Error, Generator, Time, Ulid};

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
#[inline(always)]
fn now() -> Result<Time, Error> {
    SystemTime::now().try_into()
}

std::thread_local! {
    /// A stream of random bits, and the millisecond that seeded it.
    static STREAM: RefCell<Option<(Time, StdRng)>> = const { RefCell::new(None) };
}

/// Each millisecond stretches a new seed from the system, so a restored snapshot cannot replay bits.
#[inline(always)]
fn draw(now: Time) -> Result<u128, Error> {
    // Two words, because reading one `u128` back from the closure stalls the processor.
    let (high, low) = STREAM.with_borrow_mut(|current| {
        let stream = match current {
            Some((seeded_at, stream)) if *seeded_at == now => stream,
            _ => reseed(current, now)?,
        };
        Ok((stream.next_u32() as u16, stream.next_u64()))
    })?;
    Ok(u128::from(high) << 64 | u128::from(low))
}

#[cold]
fn reseed(current: &mut Option<(Time, StdRng)>, now: Time) -> Result<&mut StdRng, Error> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(|_| Error::NoRandomness)?;
    Ok(&mut current.insert((now, StdRng::from_seed(seed))).1)
}

impl Ulid {
    /// An ID for now, with fresh random bits. IDs of the same millisecond are in no order.
    ///
    /// Each thread buffers random bits for up to a millisecond, so after `fork` the child must let
    /// one pass before it makes an ID.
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
/// ```
/// # use ulid_wasm::SharedGenerator;
/// static IDS: SharedGenerator = SharedGenerator::new();
///
/// let first = std::thread::spawn(|| IDS.generate()).join().unwrap()?;
/// assert!(first < IDS.generate()?);
/// # Ok::<(), ulid_wasm::Error>(())
/// ```
#[derive(Debug)]
pub struct SharedGenerator(Mutex<Generator>);

impl SharedGenerator {
    /// A generator that steps by one within a millisecond.
    pub const fn new() -> Self {
        Self::with(Generator::NEW)
    }

    /// A generator with the rules and the last ID of this one.
    pub const fn with(generator: Generator) -> Self {
        Self(Mutex::new(generator))
    }

    /// An ID greater than every one before, even if the clock steps back.
    ///
    /// # Errors
    ///
    /// As [`Ulid::try_generate`], or [`Error::Exhausted`].
    pub fn generate(&self) -> Result<Ulid, Error> {
        let now = now()?;
        // A call that fails changes nothing, so a poisoned generator is still whole.
        self.0.lock().unwrap_or_else(PoisonError::into_inner).next(now, &mut || draw(now))
    }
}

impl Default for SharedGenerator {
    fn default() -> Self {
        Self::new()
    }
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
