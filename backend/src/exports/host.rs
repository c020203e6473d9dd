//! What the JavaScript host provides: one thread, and randomness.

use core::cell::RefCell;
use core::ops::Deref;

use ulid_wasm::{Error, Random};

use crate::pool::Pool;

/// Module-wide state. JavaScript views some of it in words, which have to be aligned.
#[repr(align(16))]
pub struct Global<T>(pub T);

#[cfg(not(target_feature = "atomics"))]
// SAFETY: without atomics, a wasm instance has one thread.
unsafe impl<T> Sync for Global<T> {}

impl<T> Deref for Global<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

static POOL: Global<RefCell<Pool>> = Global(RefCell::new(Pool::EMPTY));

/// `crypto.getRandomValues`, buffered for the wall-clock millisecond that this holds.
pub struct Crypto(pub f64);

impl Random for Crypto {
    fn draw(&mut self) -> Result<u128, Error> {
        POOL.borrow_mut()
            .draw(self.0, |bytes| getrandom::fill(bytes).map_err(|_| Error::NoRandomness))
    }
}
