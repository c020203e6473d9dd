//! The one recogniser: where the IDs and the damaged IDs of a text are.

mod characters;
mod damage;
mod fragments;
mod mention;
mod search;
mod typos;
mod words;

pub use characters::unwrapped;
pub use damage::Damage;
pub use mention::{Located, Mention};
pub use search::{locate, locate_listed, mentions};
