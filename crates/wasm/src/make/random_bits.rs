//! Where the random bits of new IDs come from.

use ulid_wasm::{Error, Random, Ulid};

use crate::random::draw;

pub struct RandomBits<'a> {
    /// The wall clock, which says whether the host's buffered bytes are still good.
    pub now: f64,
    /// The unused digits that a custom `prng` has given. When they run out, a draw fails and
    /// JavaScript calls again with more. That way the `prng` never runs in the middle of a call.
    pub seeded: Option<&'a [u8]>,
    /// Whether the host's bits stay in the lower half of a millisecond, as random steps need room.
    pub leaves_room: bool,
}

impl Random for RandomBits<'_> {
    fn draw(&mut self) -> Result<u128, Error> {
        let Some(unused) = &mut self.seeded else {
            let bits = draw(self.now)?;
            return Ok(if self.leaves_room { bits & (Ulid::RANDOM_MAX >> 1) } else { bits });
        };
        let digits: &[u8; Ulid::LEN - Ulid::TIME_LEN];
        (digits, *unused) = unused.split_first_chunk().ok_or(Error::NoRandomness)?;
        // As in the `ulid` package, the first digit is the last character.
        Ok(digits.iter().rfold(0, |bits, &digit| bits << 5 | u128::from(digit)))
    }
}
