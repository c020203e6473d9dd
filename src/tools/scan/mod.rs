//! Finding IDs in a stream of text, and choosing among them.

mod finder;
mod pipeline;
mod search;
mod selection;

pub use finder::{CONTEXT, Found, find};
pub(crate) use pipeline::LOOK_BEHIND;
pub use pipeline::{Limit, Pipeline, Sink};
pub use search::Search;
pub use selection::Selection;
