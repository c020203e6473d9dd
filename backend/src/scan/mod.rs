//! Finding IDs in a stream of text, and choosing among them.

mod field;
mod finder;
mod pipeline;
mod search;
mod selection;
#[cfg(feature = "command")]
mod survey;

pub use finder::Found;
pub use pipeline::{Pipeline, Sink};
pub use search::Search;
pub use selection::{Counts, Selection};
#[cfg(feature = "command")]
pub use survey::Survey;
