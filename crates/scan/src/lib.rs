//! Finds, selects and audits the IDs in a stream of text, and gives their lines.
//!
//! A [`Query`] makes a [`Pipeline`], which is fed chunks and hands each selected ID to a [`Sink`].

#![no_std]

extern crate alloc;

pub mod audit;
mod dates;
mod find;
pub mod inspection;
mod json;
pub mod lines;
mod pipeline;
mod query;
mod select;

pub use dates::{Dates, Zone};
pub use find::{Found, Search};
pub use json::{read_json, write_json};
pub use pipeline::{LOOK_BEHIND, Pipeline, Sink};
pub use query::{Query, plausible_at};
pub use select::{Counts, Selection};
