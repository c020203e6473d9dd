//! Everything that can be said about the one ID in a text, or why there is none.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::kinds::digits::{is_all_digits, mixes_cases};
use super::kinds::{Id, IdKind, Note, Plausible, Reading};
use super::recognise::{Damage, locate, unwrapped};
use crate::prefix::is_name_byte;

/// An ID, and everything that can be said about it.
#[derive(Debug)]
pub struct Identified<'a> {
    /// Its kind.
    pub kind: &'static IdKind,
    /// What it holds, under the chosen reading if there is one.
    pub id: Id,
    /// The name joined to it, without the separator.
    pub prefix: Option<&'a str>,
    /// Every other reading that gives a plausible time, with that time.
    pub readings: Vec<(&'static Reading, i64)>,
    /// What else the reader should know.
    pub notes: Vec<Note>,
}

/// Reads the one ID in a text, of any kind in the table. The [module](super) has an example.
///
/// # Errors
///
/// See [`Refusal`].
pub fn identify(
    pasted: &str,
    reading: Option<Reading>,
    plausible: Plausible,
) -> Result<Identified<'_>, Refusal<'_>> {
    locate(pasted, plausible)?.identified(reading, plausible)
}

/// Why a text gives no ID.
#[derive(Debug)]
pub enum Refusal<'a> {
    /// It holds a ULID or a UUID that has a typo or is cut off.
    Damaged(Damage<'a>),
    /// It holds this many different IDs.
    Several(usize),
    /// It holds nothing known.
    Unknown,
    /// Its ID is of this kind, and the chosen reading gives it no date.
    WrongReading(&'static IdKind),
}

impl Refusal<'_> {
    /// One or two plain sentences about the text that was refused.
    pub fn describe(&self, pasted: &str) -> String {
        let text = unwrapped(pasted).as_bytes();
        let has_digit = text.iter().any(u8::is_ascii_digit);
        let could_be_random_id = (12..=64).contains(&text.len())
            && text.iter().copied().all(is_name_byte)
            && (mixes_cases(text) || has_digit && !is_all_digits(text));
        match self {
            Self::Damaged(damage) => damage.describe(),
            Self::Several(count) => format!("This text holds {count} IDs. Give one at a time."),
            Self::Unknown if could_be_random_id => format!(
                "No known kind of ID matches this text of length {}. Random IDs, such as Nano IDs, hold no time.",
                text.len(),
            ),
            Self::Unknown => "No known kind of ID is in this text.".into(),
            Self::WrongReading(kind) => {
                format!("That reading gives no date for this ID. Its kind is {}.", kind.label)
            }
        }
    }
}

impl fmt::Display for Refusal<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.describe(""))
    }
}

impl core::error::Error for Refusal<'_> {}
