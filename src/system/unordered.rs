//! IDs with fresh random bits, which are in no order within a millisecond.

use std::time::SystemTime;

use super::clock::now;
use super::random::draw;
use crate::{Error, Ulid};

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
}
