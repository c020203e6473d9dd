//! The exports to JavaScript.
//!
//! The npm package passes only numbers and bytes. It keeps the last ID of each sequence itself, so
//! that it can replace an instance that an exception has left half way through a call.

#[cfg(feature = "bindings")]
mod bindings;
#[cfg(feature = "npm")]
mod convert;
#[cfg(feature = "npm")]
mod exchange;
#[cfg(feature = "npm")]
mod failure;
#[cfg(feature = "npm")]
mod host;
#[cfg(feature = "lean")]
mod lean;
#[cfg(feature = "npm")]
mod new_ids;
#[cfg(feature = "npm-tools")]
mod tools;

#[cfg(feature = "bindings")]
pub use bindings::{decode, generate, generate_text};

/// JavaScript's clock, as this target has no other.
#[cfg(all(feature = "std", target_os = "unknown"))]
pub(crate) fn now() -> Result<crate::Time, crate::Error> {
    crate::Time::new(js_sys::Date::now())
}
