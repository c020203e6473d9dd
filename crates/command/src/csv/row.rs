//! The rows of data, one at a time.

use alloc::vec::Vec;
use core::ops::Range;

use super::split::{Extent, Splitter, is_blank};

/// Splits the rows of a file, and holds the cells of the last one.
#[derive(Clone, Debug)]
pub struct Rows {
    pub splitter: Splitter,
    /// How many cells the header has.
    pub width: usize,
    /// The wanted columns, from left to right.
    pub wanted: Vec<usize>,
    /// The cells that the header has a name for.
    pub cells: Vec<Range<usize>>,
    /// Whether any other cell has a value.
    pub has_extra: bool,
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

    /// How many lines a text ends.
    pub fn count_lines(&self, text: &[u8]) -> u64 {
        self.splitter
            .ending
            .last()
            .map_or(0, |&last| memchr::memchr_iter(last, text).count() as u64)
    }
}
