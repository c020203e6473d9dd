//! The exports that only `ulid-wasm/tools` has.

pub mod audit;
pub mod buffers;
mod inspect;
mod kinds;
mod marks;
pub mod options;
mod scan;
