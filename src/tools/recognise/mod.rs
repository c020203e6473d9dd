//! Saying what the one ID in a text is, or why there is none.

mod damage;
mod fragments;
mod identify;
mod locate;
mod refusal;

use core::fmt;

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

/// [`Refusal::describe`] can say more, as it is given the text.
impl fmt::Display for Refusal<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if let Self::Damaged(damage) = self { damage.text } else { "" };
        out.write_str(&self.describe(text))
    }
}

impl fmt::Display for Unrecognized<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::NearUlid(text) | Self::NearUuid(text) | Self::Other(text)) = self;
        out.write_str(&Refusal::Unknown.describe(text))
    }
}

impl core::error::Error for Refusal<'_> {}
impl core::error::Error for Unrecognized<'_> {}
