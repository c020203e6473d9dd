//! The 128-bit value.

use uuid::{Uuid, Version};

use crate::uuid7::with_uuid_bits;
use crate::{Error, Time};

/// 48 bits of time, then 80 random bits. Values and their texts sort alike. The default is all zeros.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ulid(pub u128);

impl Ulid {
    /// The length of the text.
    pub const LEN: usize = 26;
    /// How many characters of the text are time.
    pub const TIME_LEN: usize = 10;
    /// The greatest random part.
    pub const RANDOM_MAX: u128 = (1 << 80) - 1;

    /// The least ID, which is all zeros.
    pub const MIN: Self = Self(0);
    /// The greatest ID.
    pub const MAX: Self = Self(u128::MAX);

    /// The least ID of a millisecond. The IDs from `start` up to `end` are in
    /// `Ulid::min_at(start)..Ulid::min_at(end)`.
    pub const fn min_at(time: Time) -> Self {
        Self::new(time, 0)
    }

    /// The greatest ID of a millisecond.
    pub const fn max_at(time: Time) -> Self {
        Self::new(time, Self::RANDOM_MAX)
    }

    /// Joins a time and the low 80 bits of `random`.
    pub const fn new(time: Time, random: u128) -> Self {
        Self((time.0 as u128) << 80 | random & Self::RANDOM_MAX)
    }

    /// Joins Unix milliseconds and the low 80 bits of `random`.
    ///
    /// # Errors
    ///
    /// [`Error::TimeTooLarge`].
    pub fn from_parts(timestamp_ms: u64, random: u128) -> Result<Self, Error> {
        Ok(Self::new(Time::from_millis(timestamp_ms)?, random))
    }

    /// The ID of 16 big-endian bytes.
    pub const fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(u128::from_be_bytes(bytes))
    }

    /// The 16 big-endian bytes, which sort as the IDs do.
    pub const fn to_bytes(self) -> [u8; 16] {
        self.0.to_be_bytes()
    }

    /// When the ID was made, in Unix milliseconds.
    pub const fn timestamp_ms(self) -> u64 {
        self.time().millis()
    }

    /// When the ID was made.
    pub const fn time(self) -> Time {
        Time((self.0 >> 80) as u64)
    }

    /// The low 80 bits.
    pub const fn random(self) -> u128 {
        self.0 & Self::RANDOM_MAX
    }

    /// The ID that is `step` greater, or `None` where that would carry into the time.
    pub fn checked_add(self, step: u64) -> Option<Self> {
        let step = u128::from(step);
        (self.random() + step <= Self::RANDOM_MAX).then(|| Self(self.0 + step))
    }

    /// The same 128 bits. They seldom make a valid RFC 9562 UUID.
    // Wasm has no byte swap, so each copy is large.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub const fn to_uuid(self) -> Uuid {
        Uuid::from_u128(self.0)
    }

    /// A valid RFC 9562 UUID, at the price of six random bits.
    pub const fn to_lossy_uuid(self, version: Version) -> Uuid {
        with_uuid_bits(self, version).to_uuid()
    }
}
