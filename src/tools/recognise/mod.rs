//! Saying what the one ID in a text is, or why there is none.

mod damage;
mod fragments;
mod identify;
mod locate;
mod refusal;

pub use damage::Damage;
pub use identify::{Identified, identify};
pub(crate) use locate::{Located, locate, unwrapped};
pub use refusal::{Unrecognized, diagnose, is_broken_ulid, nearest};

use super::kinds::IdKind;

/// Why a text gives no ID.
#[derive(Debug)]
pub enum Refusal<'a> {
    /// It holds a ULID or a UUID with a typo.
    Damaged(Damage<'a>),
    /// It holds this many different IDs.
    Several(usize),
    /// It holds nothing known.
    Unknown,
    /// Its ID is of this kind, and the chosen reading gives it no date.
    WrongReading(&'static IdKind),
}
