//! Finding the IDs in a chunk of text.

mod finder;
mod listed;
mod search;
mod stored;

pub use finder::{CONTEXT, Found, find};
pub use listed::ListedIds;
pub use search::Search;
pub use stored::{StoredUlids, Unproven, Verdict};
