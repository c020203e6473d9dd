//! Whether a row fits the header, so that its cells can be trusted to be in their columns.

use alloc::format;
use alloc::string::String;

use memchr::memchr2;
use ulid_wasm::internal::unwrapped;

use super::CellSink;
use super::row::Rows;
use super::split::{Extent, well_quoted};

/// How many separators all the rows of a text end with, beyond those of the header.
///
/// Some programs end each row with one. In any other file, an empty cell too many means that a
/// value had a separator in it, and has pushed the later cells along.
pub fn trailing_separators(rows: &Rows, mut text: &[u8]) -> usize {
    let mut rows = rows.clone();
    let mut fewest = None;
    while let Some(extent) = rows.next(text) {
        if rows.has_values(text) {
            let extra = extent.cells.saturating_sub(rows.width);
            fewest = Some(extra.min(fewest.unwrap_or(extra)));
        }
        text = &text[extent.length..];
    }
    fewest.unwrap_or(0)
}

/// Why there is no telling which cell of a row belongs to a column.
pub fn misfit(rows: &Rows, row: &[u8], extent: Extent, trailing: usize) -> Option<String> {
    let Extent { cells, has_lone_feed, .. } = extent;
    let width = rows.width;
    if has_lone_feed && (cells != width || &row[extent.content..] == b"\n") {
        return Some("Lines end with CR LF in this file, but here with LF alone.".into());
    }
    if (cells == width && trailing == 0) || !rows.has_values(row) {
        return None;
    }
    if cells < width + trailing && trailing > 0 {
        return Some(
            "The rows before this one end with a separator, but this one does not.".into(),
        );
    }
    // A cell that starts with a space may follow a comma that lacks quotes.
    let is_shifted = || {
        let last_wanted = rows.wanted[rows.wanted.len() - 1];
        rows.cells[1..=last_wanted].iter().any(|cell| row[cell.start] == b' ')
    };
    let is_too_wide = rows.has_extra || cells > width + trailing || (cells > width && is_shifted());
    let noun = if cells == 1 { "cell" } else { "cells" };
    (is_too_wide || !rows.has_wanted_cells())
        .then(|| format!("The row has {cells} {noun}, but the header has {width}."))
}

/// Why a row of several lines seems to hide another, which has a good value in a wanted column.
pub fn hidden_row(rows: &Rows, row: &[u8], extent: Extent, sink: &dyn CellSink) -> Option<String> {
    let content = &row[..extent.content];
    memchr2(b'\n', b'\r', content)?;
    let cells = || rows.cells.iter().map(|cell| &row[cell.clone()]);
    let is_quoted = |cell: &[u8]| cell.trim_ascii_start().starts_with(b"\"");
    let is_misquoted = cells().any(|cell| is_quoted(cell) && well_quoted(cell).is_none());
    let has_stray_ending =
        cells().any(|cell| !is_quoted(cell) && memchr2(b'\n', b'\r', cell).is_some());
    // If its quotes or its line endings are broken, any cell could be in the column.
    let is_broken = extent.has_lone_feed || is_misquoted;
    let is_read = |cell: &[u8]| {
        let mut own = rows.wanted.iter().filter_map(|&index| rows.cells.get(index));
        own.any(|own| row[own.clone()].as_ptr() == cell.as_ptr())
    };
    let hides_row = content.split(|byte| b"\r\n".contains(byte)).any(|line| {
        let mut cells = line.split(|&byte| Some(byte) == rows.splitter.separator).enumerate();
        let is_row = has_stray_ending || cells.clone().count() == rows.width;
        cells.any(|(index, cell)| {
            let is_in_column = is_broken || (is_row && rows.wanted.contains(&index));
            is_in_column
                && !is_read(cell)
                && str::from_utf8(cell).is_ok_and(|text| sink.is_good(unwrapped(text)))
        })
    });
    let cause = if has_stray_ending { "Line endings are mixed" } else { "A quote is misplaced" };
    // The count starts at the second byte, and the first may end a line too.
    let lines = || 1 + ulid_scan::lines::count_line_ends(&[b" ", content].concat());
    hides_row.then(|| format!("{cause}, so {} lines were read as one row.", lines()))
}
