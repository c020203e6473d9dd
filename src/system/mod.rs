//! IDs from the system's clock and randomness.

mod clock;
mod fork;
mod random;
mod sequence;
mod shared;
mod unordered;
mod uuid7;

pub use shared::SharedGenerator;
pub use uuid7::{Uuid7Sequence, try_uuid7, uuid7};
