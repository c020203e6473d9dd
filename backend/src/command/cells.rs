//! What the commands that read a column do with each cell.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;

use ulid_wasm::internal::{Located, Prefix, locate_listed};
use ulid_wasm::tools::kinds::Plausible;
use ulid_wasm::{Error, Time, Ulid};

use super::Host;
use super::backfill::Backfill;
use super::csv::{Cell, Table};
use super::format::{Format, Spelling};
use super::problem::{MAX_TEXT, Problem};
use super::sinks::Dates;
use super::times::plain_time;
use crate::audit::Auditor;
use crate::scan::{Found, Pipeline};

pub enum Column {
    Audit(Box<Auditor>),
    Date(Dates),
    Convert(Format),
    Backfill { format: Format, ids: Backfill, local: bool, host: Host },
}

impl Column {
    /// Feeds a chunk to a table whose column this is.
    pub fn feed(
        &mut self,
        table: &mut Table,
        pipeline: &mut Pipeline,
        chunk: Option<&[u8]>,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let plausible = pipeline.search.plausible;
        let host = if let Self::Backfill { host, .. } = self { Some(*host) } else { None };
        let is_good = &|text: &str| match host {
            Some(host) => (host.read_time)(text, 0).is_ok(),
            None => read(text, plausible).is_ok(),
        };
        let result =
            table.push(chunk, &mut |cell, out| self.take(cell, pipeline, out), is_good, out);
        let Self::Audit(auditor) = self else { return result };
        // An audit has no use for the copy.
        out.clear();
        result.and(auditor.check_room().map_err(Problem::from))
    }

    fn take(
        &mut self,
        cell: Cell,
        pipeline: &mut Pipeline,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let plausible = pipeline.search.plausible;
        match self {
            Self::Audit(auditor) => {
                let found = selected(&cell, pipeline)?;
                if pipeline.selection.takes(&found) {
                    auditor.add(&found);
                }
            }
            Self::Date(dates) => {
                let no_time =
                    "This ID holds no time. If the column has stored ULIDs, add --as ulid.";
                let found = selected(&cell, pipeline)?;
                let time = found.time.ok_or(no_time)?;
                if !plausible.contains(time) {
                    return Err(
                        "Its date is before 2000 or over a year from now, so it is left out."
                            .into(),
                    );
                } else if pipeline.selection.takes(&found) {
                    dates.write(time, out);
                }
            }
            Self::Convert(format) => {
                convert(cell.text, format, plausible, out)?;
                pipeline.selection.counts.selected += 1;
            }
            Self::Backfill { format, ids, local, host } => {
                let plain = plain_time(cell.text.as_bytes(), !*local)
                    .filter(|&time| plausible.contains(time));
                let time = plain.map_or_else(
                    || (host.read_time)(cell.text, cell.line),
                    |time| Ok(time as f64),
                )?;
                let id = Time::new(time).and_then(|time| match format.spelling {
                    Spelling::Ulid => ids.ulid(time, &mut host.random),
                    _ => ids.uuid7(time, &mut host.random),
                });
                let id = id.map_err(Error::message)?;
                out.extend_from_slice(format.prefix.as_bytes());
                format.write(id, out);
            }
        }
        Ok(())
    }
}

/// The one ID in a text, or why it has none.
fn read(text: &str, plausible: Plausible) -> Result<Located<'_>, Problem> {
    if text.len() > MAX_TEXT {
        return Err("This is too long for an ID.".into());
    }
    locate_listed(text, plausible).map_err(|refusal| Problem::refused(refusal, text))
}

/// The ID of a cell. Unlike a log, a column is expected to hold only the selected kinds and prefix.
fn selected<'a>(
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
    let id = located.under(reading).map_err(|refusal| Problem::refused(refusal, cell.text))?;
    let (text, before) = (located.word.as_bytes(), located.before.as_bytes());
    let found =
        Found { text, before, row, value: id.value, time: id.time, line: cell.line, end: 0 };
    match &selection.prefix {
        Some(prefix) if !selection.has_prefix(&found) => Err(lacks(prefix)),
        _ if !selection.has_version(&found) => {
            Err("This is not a UUID of the version that --kind names.".into())
        }
        _ => Ok(found),
    }
}

fn lacks(prefix: &str) -> Problem {
    format!("This ID does not have the prefix \"{prefix}\".").into()
}

/// Writes the ID of a cell in another spelling. A ULID gains the prefix, and any other loses it.
fn convert(
    cell: &str,
    format: &Format,
    plausible: Plausible,
    out: &mut Vec<u8>,
) -> Result<(), Problem> {
    let located = read(cell, plausible)?;
    let (kind, before, is_to_ulid) =
        (located.kind(), located.before, format.spelling == Spelling::Ulid);
    if !kind.is_128_bits {
        return Err(format!("Its kind is {}, which does not have 128 bits.", kind.name).into());
    }
    if Prefix::ending(before.as_bytes()).map_or(0, Prefix::length) + located.word.len()
        != cell.len()
    {
        return Err("There is more here than an ID, and converting would drop it. For CSV, name the --column.".into());
    }
    if before != format.prefix && !(is_to_ulid && before.is_empty()) {
        let unnamed = format!(
            "This ID has a prefix, which converting would drop. Name it: --prefix {before}"
        );
        return Err(if format.prefix.is_empty() { unnamed.into() } else { lacks(&format.prefix) });
    }
    if is_to_ulid {
        out.extend_from_slice(format.prefix.as_bytes());
    }
    format.write(Ulid(located.id.value), out);
    Ok(())
}
