//! IDs with a prefix, each sort a type of its own.

mod declare;
mod text;

pub use text::{ParseIdError, TypedText, parse_typed};
