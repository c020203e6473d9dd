//! What only the `ulid` command does: it reads CSV, backfills IDs, and formats its own output.
//!
//! A [`Command`] is opened with a request in JSON, is fed bytes, and gives a summary. It works on a
//! log, through one of the `sinks`, or on a column, through one of the `cells`.

#![no_std]

extern crate alloc;

mod backfill;
mod cells;
mod command;
mod csv;
mod format;
mod hints;
mod host;
mod log;
mod problem;
mod request;
mod sinks;
mod summary;
mod times;

pub use command::Command;
pub use host::Host;
