//! The 48-bit time of a ULID.

use crate::Error;

/// Unix milliseconds, from 0 to 2^48 - 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub(crate) u64);

impl Time {
    /// The first millisecond of 1970.
    pub const MIN: Self = Self(0);
    /// A millisecond in the year 10889.
    pub const MAX: Self = Self((1 << 48) - 1);

    /// Checks a number of Unix milliseconds.
    ///
    /// # Errors
    ///
    /// [`Error::TimeTooLarge`].
    #[inline]
    pub const fn from_millis(millis: u64) -> Result<Self, Error> {
        if millis <= Self::MAX.0 { Ok(Self(millis)) } else { Err(Error::TimeTooLarge) }
    }

    /// Checks a number of Unix milliseconds, as JavaScript holds it.
    ///
    /// # Errors
    ///
    /// [`Error::TimeTooLarge`], [`Error::TimeNegative`] or [`Error::TimeMalformed`] (a fraction or
    /// NaN). The first that applies wins, as in the `ulid` package.
    pub fn new(millis: f64) -> Result<Self, Error> {
        if millis > f64::from(Self::MAX) {
            Err(Error::TimeTooLarge)
        } else if millis < 0.0 {
            Err(Error::TimeNegative)
        } else if millis as u64 as f64 != millis {
            Err(Error::TimeMalformed)
        } else {
            Ok(Self(millis as u64))
        }
    }

    /// Milliseconds since 1970.
    pub const fn millis(self) -> u64 {
        self.0
    }
}

impl From<Time> for f64 {
    fn from(time: Time) -> Self {
        time.0 as f64
    }
}
