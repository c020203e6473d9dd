//! Where the random bits of new IDs come from.

use ulid_wasm::{Error, Random, Ulid};

use crate::protocol::{CUSTOM_PRNG, DIGITS_LENGTH, LOWER_HALF};
use crate::random::draw;

/// The random bits that a mode asks for.
pub struct Source<'a> {
    mode: usize,
    now: f64,
    /// What a custom `prng` gave, and has not been used.
    digits: &'a [u8],
}

impl<'a> Source<'a> {
    /// A custom `prng` has given the first `count` digits so far. When they run out, a draw fails and
    /// JavaScript calls again with more. That way the `prng` never runs in the middle of a call.
    pub fn new(mode: usize, now: f64, digits: &'a [u8; DIGITS_LENGTH], count: usize) -> Self {
        Self { mode, now, digits: &digits[..count.min(DIGITS_LENGTH)] }
    }
}

impl Random for Source<'_> {
    fn draw(&mut self) -> Result<u128, Error> {
        if self.mode & CUSTOM_PRNG == 0 {
            return Ok(draw(self.now)? & !(u128::from(self.mode & LOWER_HALF != 0) << 79));
        }
        let digits: &[u8; Ulid::LEN - Ulid::TIME_LEN];
        (digits, self.digits) = self.digits.split_first_chunk().ok_or(Error::NoRandomness)?;
        // As in the `ulid` package, the first digit is the last character.
        Ok(digits.iter().rfold(0, |bits, &digit| bits << 5 | u128::from(digit)))
    }
}
