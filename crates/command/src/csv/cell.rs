//! A cell, and what takes it.

use alloc::vec::Vec;

use crate::problem::Problem;
use crate::summary::Summary;

/// A cell that is not empty.
pub struct Cell<'a> {
    pub written: &'a str,
    /// Without its quotes and spaces.
    pub text: &'a str,
    pub line: u64,
    /// Whether a problem with it would be shown, and not only counted.
    pub needs_message: bool,
}

pub trait CellSink {
    /// Takes a cell, and writes a value for it. If it fails, it has written nothing.
    fn take(&mut self, cell: Cell, out: &mut Vec<u8>) -> Result<(), Problem>;

    /// Whether a text looks like one that it would take.
    fn is_good(&self, text: &str) -> bool;

    /// Fails once it can take no more cells.
    fn check_room(&self) -> Result<(), Problem> {
        Ok(())
    }

    fn summary(&self) -> Summary<'_> {
        Summary::default()
    }
}
