//! The exports of the npm package's wasm modules. A feature chooses the module.
//!
//! Only numbers and bytes cross to JavaScript. An exception that passes through Rust leaves an
//! instance half way through a call, so JavaScript then replaces it, and keeps what must last itself.

#![no_std]

extern crate alloc;

// The modules.
#[cfg(feature = "command")]
mod command;
#[cfg(feature = "decode")]
mod decode;
#[cfg(any(feature = "fresh", feature = "ordered"))]
mod make;
#[cfg(feature = "read")]
mod read;
#[cfg(feature = "tools")]
mod tools;

// What they share.
#[cfg(any(feature = "tools", feature = "command"))]
mod common;
pub mod pool;
#[cfg(any(feature = "fresh", feature = "ordered", feature = "tools", feature = "command"))]
mod random;
#[cfg(target_arch = "wasm32")]
mod runtime;

#[allow(dead_code, reason = "each module uses some of them")]
mod protocol {
    include!(concat!(env!("OUT_DIR"), "/protocol.rs"));
}
