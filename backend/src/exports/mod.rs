//! The exports to JavaScript.
//!
//! The npm package passes only numbers and bytes. It keeps the last ID of each sequence itself, so
//! that it can replace an instance that an exception has left half way through a call.

mod convert;
mod exchange;
mod failure;
mod host;
mod new_ids;
mod runtime;
#[cfg(feature = "tools")]
mod tools;
