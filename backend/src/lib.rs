//! What the wasm modules of the npm package hold besides the `ulid-wasm` crate: the jobs that scan,
//! audit and edit text, and the exports to JavaScript.

#![no_std]

extern crate alloc;

// Each module uses only those before it: problem, scan, audit, sinks, csv, job, exports.
#[cfg(feature = "tools")]
mod audit;
#[cfg(feature = "command")]
mod backfill;
#[cfg(feature = "command")]
mod csv;
#[cfg(all(feature = "exports", target_arch = "wasm32"))]
mod exports;
#[cfg(feature = "tools")]
pub mod job;
pub mod pool;
#[cfg(feature = "tools")]
mod problem;
#[cfg(feature = "tools")]
mod scan;
#[cfg(feature = "command")]
mod sinks;
