//! What the wasm modules of the npm package hold besides the `ulid-wasm` crate: the jobs that scan,
//! audit and edit text, and the exports to JavaScript.

#![no_std]

extern crate alloc;

// Each module uses only those before it: pool, json, scan, audit, records, command, job, exports.
#[cfg(feature = "tools")]
mod audit;
#[cfg(feature = "command")]
pub mod command;
#[cfg(all(feature = "exports", target_arch = "wasm32"))]
mod exports;
#[cfg(feature = "tools")]
pub mod job;
#[cfg(feature = "tools")]
mod json;
pub mod pool;
#[cfg(feature = "tools")]
mod records;
#[cfg(feature = "tools")]
mod scan;
