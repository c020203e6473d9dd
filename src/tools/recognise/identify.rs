//! Everything that can be said about the one ID in a text.

use alloc::vec::Vec;

use super::{Located, Refusal, locate};
use crate::tools::kinds::{Id, IdKind, KINDS, Note, Plausible, Reading};
use crate::tools::text::Prefix;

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

/// Reads the one ID in a text, of any kind in the table.
///
/// # Errors
///
/// See [`Refusal`].
pub fn identify(
    pasted: &str,
    reading: Option<Reading>,
    plausible: Plausible,
) -> Result<Identified<'_>, Refusal<'_>> {
    let located = locate(pasted, plausible)?;
    let (kind, id) = (KINDS[located.row], under_reading(&located, reading)?);

    let mut readings = Vec::new();
    for other in kind.readings {
        match other.apply(&located.id).and_then(|id| id.time) {
            Some(time) if plausible.contains(time) && Some(time) != id.time => {
                readings.push((other, time))
            }
            _ => {}
        }
    }
    let doubt = id.time.filter(|&time| !plausible.contains(time)).map(|_| Note::Implausible);
    let notes = [id.notes[0], id.notes[1], doubt].iter().filter_map(|note| *note).collect();
    let prefix = Prefix::ending(located.before().as_bytes())
        .and_then(|prefix| str::from_utf8(prefix.name).ok());
    Ok(Identified { kind, id, prefix, readings, notes })
}

/// What an ID holds under a reading, if one is chosen.
fn under_reading(located: &Located, reading: Option<Reading>) -> Result<Id, Refusal<'static>> {
    let Some(reading) = reading else { return Ok(located.id) };
    let kind = KINDS[located.row];
    reading.apply(&located.id).filter(|_| kind.has(&reading)).ok_or(Refusal::WrongReading(kind))
}
