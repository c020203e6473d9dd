//! What the recogniser finds.

use alloc::vec::Vec;

use super::Damage;
use crate::tools::kinds::digits::mixes_cases;
use crate::tools::kinds::table::ULID_ROW;
use crate::tools::kinds::{Id, IdKind, KINDS, Note, Plausible, Reading};
use crate::tools::text::Prefix;
use crate::tools::{Identified, Refusal};

/// An ID, and what stands around it.
#[derive(Clone, Copy, Debug)]
pub struct Located<'a> {
    /// Where its kind stands in [`KINDS`].
    pub row: usize,
    /// What it holds.
    pub id: Id,
    /// The text from the last ID, or from the start, up to this one.
    pub before: &'a str,
    /// As it was written, without a prefix.
    pub word: &'a str,
}

/// An ID, or a damaged one.
#[derive(Clone, Debug)]
pub struct Mention<'a> {
    /// As it was written, with any prefix. It is a part of the text that was searched.
    pub text: &'a str,
    /// The ID, or what is wrong with it.
    pub found: Result<Located<'a>, Damage<'a>>,
}

impl<'a> Located<'a> {
    /// Its kind.
    pub fn kind(&self) -> &'static IdKind {
        KINDS[self.row]
    }

    /// What it holds under a reading, if one is chosen.
    pub fn under(&self, reading: Option<Reading>) -> Result<Id, Refusal<'a>> {
        let Some(reading) = reading else { return Ok(self.id) };
        reading
            .apply(&self.id)
            .filter(|_| self.kind().has(&reading))
            .ok_or(Refusal::WrongReading(self.kind()))
    }

    /// Everything that can be said about it.
    pub fn identified(
        &self,
        reading: Option<Reading>,
        plausible: Plausible,
    ) -> Result<Identified<'a>, Refusal<'a>> {
        let kind = self.kind();
        let id = self.under(reading)?;
        let dated = |other: &'static Reading| Some((other, other.apply(&self.id)?.time?));
        let is_of_use = |&(_, time): &(_, i64)| plausible.contains(time) && Some(time) != id.time;
        let readings = kind.readings.iter().filter_map(dated).filter(is_of_use).collect();
        let doubt = id.time.filter(|&time| !plausible.contains(time)).map(|_| Note::Implausible);
        let is_mixed = self.row == ULID_ROW && mixes_cases(self.word.as_bytes());
        let case = is_mixed.then_some(Note::MixedCase);
        let notes: Vec<_> = [id.notes[0], id.notes[1], doubt, case].into_iter().flatten().collect();
        let prefix = Prefix::ending(self.before.as_bytes())
            .and_then(|prefix| str::from_utf8(prefix.name).ok());
        Ok(Identified { kind, id, prefix, readings, notes })
    }
}
