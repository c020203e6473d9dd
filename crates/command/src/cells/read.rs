//! Reading the ID in a cell.

use alloc::format;
use alloc::string::String;

use ulid_scan::{Found, Pipeline, Search};
use ulid_wasm::internal::{BYTES_ROW, Located, UUID_ROW, locate_listed};
use ulid_wasm::tools::kinds::Plausible;

use crate::csv::Cell;
use crate::problem::{MAX_TEXT, Problem};

/// The one ID in a text, or why it has none.
pub fn read_id(text: &str, plausible: Plausible) -> Result<Located<'_>, Problem> {
    if text.len() > MAX_TEXT {
        return Err("This is too long for an ID.".into());
    }
    locate_listed(text, plausible).map_err(|refusal| Problem::refused(refusal, text))
}

/// The ID of a cell. Unlike a log, a column is expected to hold only the selected kinds and prefixes.
pub fn read_expected<'a>(cell: &Cell<'a>, pipeline: &Pipeline) -> Result<Found<'a>, Problem> {
    let located = read_id(cell.text, pipeline.search.plausible)?;
    let found = as_searched(located, cell.line, &pipeline.search)?;
    let selection = pipeline.selection();
    if !selection.has_prefix(&found) {
        return Err(lacks_prefix(&selection.prefixes));
    }
    if !selection.has_version(&found) {
        return Err("This is not a UUID of the version that --kind names.".into());
    }
    Ok(found)
}

/// The ID under the search's reading, or why the search does not take its kind.
pub fn as_searched<'a>(
    located: Located<'a>,
    line: u64,
    search: &Search,
) -> Result<Found<'a>, Problem> {
    let kind = located.kind();
    let reading = search.reading.filter(|reading| kind.has(reading));
    if kind.is_number && reading.is_none() {
        return Err("This ID has a date only with --as, such as --as discord.".into());
    }
    // A cell holds an ID and nothing else, so there any spelling of 128 bits is one.
    let is_stored = located.row == BYTES_ROW && search.wants(UUID_ROW);
    if !is_stored && !search.wants(located.row) {
        return Err(
            format!("Its kind is {0}. To read that kind, add --kind {0}.", kind.name).into()
        );
    }
    let id = located.under(reading).map_err(|refusal| Problem::refused(refusal, located.word))?;
    Ok(Found {
        text: located.word.as_bytes(),
        before: located.before.as_bytes(),
        row: located.row,
        value: id.value,
        time: id.time,
        line,
        end: 0,
        is_tentative: false,
    })
}

pub fn lacks_prefix(prefixes: &[String]) -> Problem {
    format!("This ID does not have the prefix \"{}\".", prefixes.join("\" or \"")).into()
}
