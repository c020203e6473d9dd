//! Random bytes, fetched many at a time and good for one millisecond.

use ulid_wasm::Error;

const DRAW_BYTES: usize = 10;
/// The source costs about the same for any small size, so even one ID fetches a few draws.
const FIRST_REFILL: usize = 8;
/// Stays under the 65,536 bytes that `crypto.getRandomValues` gives in one call.
const CAPACITY: usize = 2048;

/// Hands out each byte once, and only in the millisecond that fetched it. So two copies of a
/// process do not share bytes, provided that their source gives each copy its own.
pub struct Pool {
    draws: [[u8; DRAW_BYTES]; CAPACITY],
    left: usize,
    last_refill: usize,
    fetched_at: f64,
}

impl Pool {
    /// A pool that holds nothing.
    pub const EMPTY: Self =
        Self { draws: [[0; DRAW_BYTES]; CAPACITY], left: 0, last_refill: 0, fetched_at: 0.0 };

    /// 80 random bits. `now` is the wall clock, whatever time the ID gets. It is only compared, so
    /// even a broken clock serves.
    ///
    /// # Errors
    ///
    /// What `source` fails with. Nothing that it wrote is used then.
    #[inline(always)]
    pub fn draw(
        &mut self,
        now: f64,
        source: impl FnOnce(&mut [u8]) -> Result<(), Error>,
    ) -> Result<u128, Error> {
        if now != self.fetched_at {
            self.left = 0;
            self.last_refill = 0;
            self.fetched_at = now;
        }
        if self.left == 0 {
            // A busy millisecond gets ever larger refills; a quiet one wastes little.
            let size = (self.last_refill * 4).clamp(FIRST_REFILL, CAPACITY);
            source(self.draws[..size].as_flattened_mut())?;
            self.left = size;
            self.last_refill = size;
        }
        self.left -= 1;
        // The remainder changes nothing, but spares the module a check and its panic.
        let [low @ .., a, b] = self.draws[self.left % CAPACITY];
        Ok(u128::from(u16::from_le_bytes([a, b])) << 64 | u128::from(u64::from_le_bytes(low)))
    }
}
