//! The ID in a cell, for the sinks that read a column.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use base64ct::{Base64, Encoding};
use serde::Deserialize;
use uuid::Uuid;

use ulid_wasm::internal::{Located, Prefix, locate_listed};
use ulid_wasm::tools::kinds::Plausible;
use ulid_wasm::{Case, Ulid};

use crate::csv::Cell;
use crate::problem::{MAX_TEXT, Problem};
use crate::scan::{Found, Pipeline};

/// The one ID in a text, or why it has none.
fn read(text: &str, plausible: Plausible) -> Result<Located<'_>, Problem> {
    if text.len() > MAX_TEXT {
        return Err("This is too long for an ID.".into());
    }
    locate_listed(text, plausible).map_err(|refusal| Problem::refused(refusal, text))
}

/// The ID of a cell. Unlike a log, a column is expected to hold only the selected kinds and prefix.
pub fn selected<'a>(
    cell: &Cell<'a>,
    Pipeline { search, selection, .. }: &Pipeline,
) -> Result<Found<'a>, Problem> {
    let located = read(cell.text, search.plausible)?;
    let (row, kind) = (located.row, located.kind());
    let reading = search.reading.filter(|reading| kind.has(reading));
    if kind.is_number && reading.is_none() {
        return Err("This ID has a date only with --as, such as --as discord.".into());
    }
    if !search.wants(row) {
        return Err(
            format!("Its kind is {0}. To read that kind, add --kind {0}.", kind.name).into()
        );
    }
    if let Some(prefix) =
        selection.prefix.as_ref().filter(|_| !selection.has_names(located.before.as_bytes()))
    {
        return Err(lacks(prefix));
    }
    let id = located.under(reading).map_err(|refusal| Problem::refused(refusal, cell.text))?;
    Ok(Found {
        text: located.word.as_bytes(),
        row,
        value: id.value,
        time: id.time,
        line: cell.line,
        end: 0,
    })
}

/// The time of a cell's ID, if it has a plausible one.
pub fn plausible_time(cell: &Cell, pipeline: &Pipeline) -> Result<i64, Problem> {
    match selected(cell, pipeline)?.time {
        Some(time) if pipeline.search.plausible.contains(time) => Ok(time),
        Some(_) => {
            Err("Its date is before 2000 or over a year from now, so it is left out.".into())
        }
        None => Err("This ID holds no time. If the column has stored ULIDs, add --as ulid.".into()),
    }
}

fn lacks(prefix: &str) -> Problem {
    format!("This ID does not have the prefix \"{prefix}\".").into()
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Spelling {
    Ulid,
    Uuid,
    Hex,
    Base64,
}

/// How 128 bits are written.
#[derive(Deserialize)]
pub struct Format {
    pub spelling: Spelling,
    /// With its separator, or empty.
    pub prefix: String,
    pub lowercase: bool,
}

impl Format {
    /// Writes an ID without the prefix.
    pub fn write(&self, id: Ulid, out: &mut Vec<u8>) {
        let (uuid, buffer) = (id.to_uuid(), &mut Uuid::encode_buffer());
        let text;
        out.extend_from_slice(match self.spelling {
            Spelling::Ulid => {
                text = id.encode(if self.lowercase { Case::Lower } else { Case::Upper });
                &text
            }
            Spelling::Uuid => uuid.hyphenated().encode_lower(buffer).as_bytes(),
            Spelling::Hex => uuid.simple().encode_lower(buffer).as_bytes(),
            Spelling::Base64 => {
                Base64::encode(uuid.as_bytes(), buffer).unwrap_or_default().as_bytes()
            }
        });
    }

    /// Writes the ID of a cell in this spelling. A ULID gains the prefix, and any other loses it.
    pub fn convert(
        &self,
        cell: &str,
        plausible: Plausible,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let located = read(cell, plausible)?;
        let (before, is_to_ulid) = (located.before, self.spelling == Spelling::Ulid);
        if !located.kind().is_128_bits {
            return Err(format!(
                "Its kind is {}, which does not have 128 bits.",
                located.kind().name
            )
            .into());
        }
        let is_prefix =
            Prefix::ending(before.as_bytes()).is_some_and(|prefix| prefix.length() == before.len());
        if cell.len() != before.len() + located.word.len() || !(before.is_empty() || is_prefix) {
            return Err("There is more here than an ID, and converting would drop it. For CSV, name the --column.".into());
        }
        if before != self.prefix && !(is_to_ulid && before.is_empty()) {
            return Err(match self.prefix.as_str() {
                "" => format!(
                    "This ID has a prefix, which converting would drop. Name it: --prefix {before}"
                )
                .into(),
                prefix => lacks(prefix),
            });
        }
        if is_to_ulid {
            out.extend_from_slice(self.prefix.as_bytes());
        }
        self.write(Ulid(located.id.value), out);
        Ok(())
    }
}
