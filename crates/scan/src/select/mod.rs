//! Choosing among the IDs that were found.

mod field;
mod selection;

pub use field::announces_object_id;
pub use selection::{Counts, Selection};
