//! What the JavaScript host provides: the clock, randomness, strings and objects.

use core::cell::RefCell;
use core::ops::Deref;

use base64ct::{Base64, Encoding};
use js_sys::{Date, JsString, Object};
use uuid::Uuid;
use wasm_bindgen::prelude::*;

use crate::{Case, Error, Pool, Random, Ulid};

/// Module-wide state.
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
        // Busy only if a replaced `getRandomValues` asks this library for an ID.
        let mut pool = POOL.try_borrow_mut().map_err(|_| Error::NoRandomness)?;
        pool.draw(self.0, |bytes| getrandom::fill(bytes).map_err(|_| Error::NoRandomness))
    }
}

pub fn iso(millis: f64) -> JsString {
    Date::new(&millis.into()).to_iso_string()
}

/// The string of what one of our encoders wrote.
pub fn ascii(bytes: &[u8]) -> JsString {
    debug_assert!(bytes.is_ascii());
    // SAFETY: encoders write only ASCII. Checking again would cost more than the encoding.
    unsafe { str::from_utf8_unchecked(bytes) }.into()
}

#[inline(never)]
pub fn uuid_text(uuid: Uuid) -> JsString {
    ascii(uuid.hyphenated().encode_lower(&mut Uuid::encode_buffer()).as_bytes())
}

/// Up to 21 bytes, as padded Base64.
pub fn base64(bytes: &[u8]) -> JsString {
    Base64::encode(bytes, &mut [0; 28]).unwrap_or_default().into()
}

impl From<Ulid> for JsString {
    fn from(id: Ulid) -> Self {
        ascii(&id.encode(Case::Upper))
    }
}

#[wasm_bindgen]
extern "C" {
    /// An object to set properties on.
    pub type Record;

    #[wasm_bindgen(method, indexing_setter)]
    pub fn set(this: &Record, key: &str, value: &JsValue);
}

impl Record {
    pub fn new() -> Self {
        Object::new().unchecked_into()
    }

    pub fn set_text(&self, key: &str, text: &str) {
        self.set(key, &text.into());
    }
}
