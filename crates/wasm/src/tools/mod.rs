//! The module of `ulid-wasm/tools` and of the page.

mod cells;
mod job;
mod list;
mod records;
