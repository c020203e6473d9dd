//! Finds and identifies the IDs in a ticket or a cell, damaged ones too.

mod characters;
mod damage;
mod fragments;
mod mention;
mod search;
mod typos;
mod unmistakable;
mod words;

pub use characters::unwrapped;
pub use damage::Damage;
pub use mention::{Located, Mention};
pub use search::{locate, locate_listed, mentions};
