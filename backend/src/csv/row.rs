//! One row of data, and the checks that it fits the header.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use super::split::{Extent, Splitter, is_blank, well_quoted};

/// How the rows of a file are split, and which cell is wanted.
#[derive(Debug)]
pub struct Layout {
    pub splitter: Splitter,
    pub width: usize,
    pub index: usize,
}

pub struct Row {
    pub extent: Extent,
    /// The wanted cell, if the row is long enough to have it.
    pub cell: Option<Range<usize>>,
    /// Where the last cell that the header has a name for ends.
    pub fitted_end: usize,
    /// How many cells it has, without empty ones at its end.
    pub values: usize,
    /// Whether a cell up to the wanted one starts with a space, as after a comma that lacks quotes.
    may_be_shifted: bool,
}

impl Layout {
    /// The first row of `text`, if all of it is there.
    pub fn row(&mut self, text: &[u8]) -> Option<Row> {
        let (mut wanted, mut fitted_end, mut values, mut may_be_shifted) = (None, 0, 0, false);
        let extent = self.splitter.row(text, self.width, |index, cell| {
            let bytes = &text[cell.clone()];
            may_be_shifted |= (1..=self.index).contains(&index) && bytes.starts_with(b" ");
            if !is_blank(bytes) {
                values = index + 1;
            }
            if index < self.width {
                fitted_end = cell.end;
            }
            if index == self.index {
                wanted = Some(cell);
            }
        })?;
        Some(Row { extent, cell: wanted, fitted_end, values, may_be_shifted })
    }

    /// Why there is no telling which cell of a row belongs to the column.
    pub fn misfit(&self, row: &Row, ending: &[u8]) -> Option<String> {
        let (cells, width) = (row.extent.cells, self.width);
        if row.extent.has_lone_feed && (cells != width || ending == b"\n") {
            return Some("Lines end with CR LF in this file, but here with LF alone.".into());
        }
        let is_too_wide = row.values > width || (cells > width && row.may_be_shifted);
        let noun = if cells == 1 { "cell" } else { "cells" };
        (is_too_wide || row.cell.is_none())
            .then(|| format!("The row has {cells} {noun}, but the header has {width}."))
    }

    /// How many lines a text ends.
    pub fn count_lines(&self, text: &[u8]) -> u64 {
        self.splitter
            .ending
            .last()
            .map_or(0, |&last| memchr::memchr_iter(last, text).count() as u64)
    }

    /// Whether a row of several lines, given with its ending, seems to be several rows: a quote that
    /// spans them is misplaced, or two of them have the header's width and an ID or a date.
    pub fn has_swallowed_rows(&mut self, text: &[u8]) -> bool {
        let (separator, ending) = (self.splitter.separator, self.splitter.ending.last().copied());
        let mut is_misquoted = false;
        self.splitter.row(text, self.width, |_, cell| {
            let cell = text[cell].trim_ascii_start();
            let spans_lines =
                cell.starts_with(b"\"") && cell.iter().any(|&byte| Some(byte) == ending);
            is_misquoted |= spans_lines && well_quoted(cell).is_none();
        });
        let looks_like_row = |line: &&[u8]| {
            let mut cells = line.split(|&byte| Some(byte) == separator);
            let digits = |cell: &[u8]| cell.iter().filter(|byte| byte.is_ascii_digit()).count();
            cells.clone().count() == self.width
                && cells.nth(self.index).is_some_and(|cell| digits(cell) >= 4)
        };
        is_misquoted || text.split(|&byte| Some(byte) == ending).filter(looks_like_row).count() > 1
    }
}
