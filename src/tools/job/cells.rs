//! The ID in a cell, for the sinks that read a column.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use base64ct::{Base64, Encoding};
use serde::Deserialize;
use uuid::Uuid;

use crate::tools::csv::Cell;
use crate::tools::kinds::{KINDS, Plausible, ROWS};
use crate::tools::problem::Problem;
use crate::tools::recognise::{Located, locate};
use crate::tools::scan::{Found, Selection};
use crate::tools::text::Prefix;
use crate::{Case, Ulid};

const NEEDS_READING: &str = "This ID has a date only with --as, such as --as discord.";

/// The one ID in a text, or why it has none.
pub fn read(text: &str, plausible: Plausible) -> Result<Located<'_>, Problem> {
    // The search for a damaged ID is slow on a long text.
    if text.len() > 4096 {
        return Err("This is too long for an ID.".into());
    }
    locate(text, plausible).map_err(|refusal| Problem {
        suggestion: refusal.suggestion(text).unwrap_or_default(),
        ..refusal.describe(text).into()
    })
}

/// The ID of a cell with its time. Unlike a log, a column is expected to hold only the selected
/// kinds and prefix. `any_bits_are_ulid` dates 128 bits that have no time of their own.
pub fn dated<'a>(
    cell: &Cell<'a>,
    selection: &Selection,
    any_bits_are_ulid: bool,
) -> Result<Found<'a>, Problem> {
    let search = &selection.search;
    let located = read(cell.text, search.plausible)?;
    let (row, kind) = (located.row, KINDS[located.row]);
    if ROWS[row].is_number && search.reading.is_none() {
        return Err(NEEDS_READING.into());
    }
    if !search.wants(row) {
        return Err(
            format!("Its kind is {0}. To read that kind, add --kind {0}.", kind.name).into()
        );
    }
    if let Some(prefix) =
        selection.prefix.as_ref().filter(|_| !selection.has_names(located.before().as_bytes()))
    {
        return Err(lacks(prefix));
    }
    let id = match search.reading.filter(|reading| kind.has(reading)) {
        Some(reading) => {
            reading.apply(&located.id).ok_or("That reading gives no date for this ID.")?
        }
        None => located.id,
    };
    let time = match id.time {
        Some(time) => time,
        None if !ROWS[row].is_128_bits => return Err(NEEDS_READING.into()),
        None if any_bits_are_ulid => Ulid(id.value).timestamp_ms() as i64,
        None => {
            return Err(
                "This ID holds no time. If the column has stored ULIDs, add --as ulid.".into()
            );
        }
    };
    Ok(Found { text: located.word(), row, value: id.value, time, line: cell.line, end: 0 })
}

fn lacks(prefix: &[u8]) -> Problem {
    format!("This ID does not have the prefix \"{}\".", String::from_utf8_lossy(prefix)).into()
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
        let (before, is_to_ulid) = (located.before(), self.spelling == Spelling::Ulid);
        if !ROWS[located.row].is_128_bits {
            return Err(format!(
                "Its kind is {}, which does not have 128 bits.",
                KINDS[located.row].name
            )
            .into());
        }
        let is_prefix =
            Prefix::ending(before.as_bytes()).is_some_and(|prefix| prefix.length() == before.len());
        if !located.after().is_empty() || !(before.is_empty() || is_prefix) {
            return Err("There is more here than an ID, and converting would drop it. For CSV, name the --column.".into());
        }
        if before != self.prefix && !(is_to_ulid && before.is_empty()) {
            return Err(match self.prefix.as_bytes() {
                b"" => format!(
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
