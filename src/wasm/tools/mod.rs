//! The exports that only `ulid-wasm/tools` has.

mod audit;
mod buffers;
mod inspect;
mod kinds;
mod options;
mod scan;
