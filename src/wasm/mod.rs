//! The exports to JavaScript.
//!
//! The npm package passes only numbers and bytes. It keeps all state that must last, so that it can
//! replace an instance that an exception has left half way through a call.

#[cfg(feature = "bindings")]
mod bindings;
#[cfg(feature = "sinks")]
mod command;
mod convert;
mod exchange;
mod failure;
mod fill;
mod host;
#[cfg(feature = "lean")]
mod lean;
#[cfg(feature = "tools")]
mod tools;

#[cfg(feature = "bindings")]
pub use bindings::{decode, generate, generate_text};
