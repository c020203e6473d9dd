//! One row of data, and the checks that it fits the header.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use ulid_wasm::internal::unwrapped;

use super::split::{Extent, Splitter, is_blank, well_quoted};

/// Splits the rows of a file, and holds the cells of the last one.
#[derive(Debug)]
pub struct Rows {
    pub splitter: Splitter,
    /// How many cells the header has.
    pub width: usize,
    /// The wanted columns, from left to right.
    pub wanted: Vec<usize>,
    /// The cells that the header has a name for.
    pub cells: Vec<Range<usize>>,
    /// Whether any other cell has a value.
    has_extra: bool,
}

impl Rows {
    pub fn new(splitter: Splitter, width: usize, wanted: Vec<usize>) -> Self {
        Self { splitter, width, wanted, cells: Vec::new(), has_extra: false }
    }

    /// Moves on to the first row of `text`, if all of it is there.
    pub fn next(&mut self, text: &[u8]) -> Option<Extent> {
        self.cells.clear();
        self.has_extra = false;
        self.splitter.row(text, self.width, |index, cell| {
            if index < self.width {
                self.cells.push(cell)
            } else {
                self.has_extra |= !is_blank(&text[cell])
            }
        })
    }

    pub fn has_values(&self, row: &[u8]) -> bool {
        self.has_extra || self.cells.iter().any(|cell| !is_blank(&row[cell.clone()]))
    }

    pub fn has_wanted_cells(&self) -> bool {
        self.wanted.last() < Some(&self.cells.len())
    }

    /// Why there is no telling which cell of a row belongs to a column.
    pub fn misfit(&self, row: &[u8], extent: Extent) -> Option<String> {
        let (cells, width) = (extent.cells, self.width);
        if extent.has_lone_feed && (cells != width || &row[extent.content..] == b"\n") {
            return Some("Lines end with CR LF in this file, but here with LF alone.".into());
        }
        // A cell that starts with a space may follow a comma that lacks quotes.
        let is_shifted = || {
            self.cells[..=self.wanted[self.wanted.len() - 1]]
                .iter()
                .skip(1)
                .any(|cell| row[cell.start] == b' ')
        };
        let noun = if cells == 1 { "cell" } else { "cells" };
        (self.has_extra || !self.has_wanted_cells() || (cells > width && is_shifted()))
            .then(|| format!("The row has {cells} {noun}, but the header has {width}."))
    }

    /// How many lines a text ends.
    pub fn count_lines(&self, text: &[u8]) -> u64 {
        self.splitter
            .ending
            .last()
            .map_or(0, |&last| memchr::memchr_iter(last, text).count() as u64)
    }

    /// Whether a row of several lines hides another, which has a good value in a wanted column.
    /// If its quotes or its line endings are broken, any cell could be in that column.
    pub fn hides_row(&self, row: &[u8], extent: Extent, is_good: &dyn Fn(&str) -> bool) -> bool {
        let (separator, ending) = (self.splitter.separator, self.splitter.ending.last().copied());
        let is_misquoted =
            |cell: &[u8]| cell.trim_ascii_start().starts_with(b"\"") && well_quoted(cell).is_none();
        let is_broken =
            extent.has_lone_feed || self.cells.iter().any(|cell| is_misquoted(&row[cell.clone()]));
        let is_read = |cell: &[u8]| {
            self.wanted.iter().any(|&index| {
                self.cells.get(index).is_some_and(|own| row[own.clone()].as_ptr() == cell.as_ptr())
            })
        };
        row[..extent.content].split(|&byte| Some(byte) == ending).any(|line| {
            let mut cells = line.split(|&byte| Some(byte) == separator).enumerate();
            let has_width = cells.clone().count() == self.width;
            cells.any(|(index, cell)| {
                let is_in_column = is_broken || (has_width && self.wanted.contains(&index));
                is_in_column
                    && !is_read(cell)
                    && str::from_utf8(cell).is_ok_and(|text| is_good(unwrapped(text)))
            })
        })
    }
}
