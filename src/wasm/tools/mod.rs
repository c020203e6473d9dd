//! The exports that only `ulid-wasm/tools` has.

mod audit;
mod inspect;
mod kinds;
mod scan;
