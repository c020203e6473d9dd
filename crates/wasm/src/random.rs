//! Random bits from JavaScript's `crypto.getRandomValues`.

use core::cell::UnsafeCell;

use ulid_wasm::Error;

use crate::pool::Pool;
use crate::runtime::Global;

static POOL: Global<UnsafeCell<Pool>> = Global(UnsafeCell::new(Pool::EMPTY));

/// 80 random bits. They are buffered for as long as the wall clock shows `now`.
pub fn draw(now: f64) -> Result<u128, Error> {
    // SAFETY: there is no other borrow. A replaced `getRandomValues` may call the library, but
    // JavaScript gives such a call another instance.
    let pool = unsafe { &mut *POOL.get() };
    pool.draw(now, |bytes| getrandom::fill(bytes).map_err(|_| Error::NoRandomness))
}
