//! The lines of a text that have no ID, among which an audit looks for broken ones.

use super::Found;
use super::lines::{first_line_length, line_start, whole_lines};
use crate::Ulid;
use crate::tools::kinds::Plausible;
use crate::tools::recognise::{is_broken_ulid, locate, unwrapped};

/// A longer line is not held, and so not searched for a broken ID.
const MAX_LINE: usize = 4096;

/// Takes the number of a line, and the broken ID on it.
type Report<'a> = &'a mut dyn FnMut(u64, &str);

/// Follows a sink's text. It reads only the gaps between the lines that have an ID.
#[derive(Debug)]
pub struct LinesWithoutId {
    /// How many lines had text but no ID.
    pub count: u64,
    plausible: Plausible,
    /// How far the text has been followed, and the line there.
    done: usize,
    line: u64,
    has_id: bool,
    /// Whether the start of that line has been let go of.
    is_cut: bool,
}

impl LinesWithoutId {
    pub fn new(plausible: Plausible) -> Self {
        Self { count: 0, plausible, done: 0, line: 1, has_id: false, is_cut: false }
    }

    /// Moves on to an ID.
    pub fn reach(&mut self, text: &[u8], found: &Found, report: Report) {
        if found.line > self.line + u64::from(self.has_id) {
            self.walk(&text[..line_start(&text[..found.end])], report);
        }
        (self.done, self.line, self.has_id) = (found.end, found.line, true);
    }

    /// As [`Sink::flush`](super::Sink::flush).
    pub fn flush(&mut self, text: &[u8], is_end: bool, report: Report) -> usize {
        self.walk(&text[..if is_end { text.len() } else { whole_lines(text, self.done) }], report);
        if is_end {
            (self.line, self.has_id) = (1, false);
        } else if text.len() - self.done > MAX_LINE {
            // The last byte stays, so that the line is still there to end.
            (self.done, self.is_cut) = (text.len() - 1, true);
        }
        core::mem::take(&mut self.done)
    }

    fn walk(&mut self, text: &[u8], report: Report) {
        while let Some(rest @ [_, ..]) = text.get(self.done..) {
            let length = first_line_length(rest).unwrap_or(rest.len());
            if !self.has_id {
                self.check(&rest[..length], report);
            }
            (self.done, self.line) = (self.done + length, self.line + 1);
            (self.has_id, self.is_cut) = (false, false);
        }
    }

    fn check(&mut self, line: &[u8], report: Report) {
        let is_separator = |byte: &u8| b",;\t".contains(byte);
        let cells =
            line.split(is_separator).map(<[u8]>::trim_ascii).filter(|cell| !cell.is_empty());
        let count = cells.clone().take(2).count();
        self.count += u64::from(self.is_cut || count > 0);
        if self.is_cut || line.len() > MAX_LINE {
            return;
        }
        let is_broken = |cell: &&str| {
            (count == 1 && self.has_only_the_length(cell))
                || is_broken_ulid(cell, count == 1, self.plausible)
        };
        if let Some(cell) = cells.filter_map(|cell| str::from_utf8(cell).ok()).find(is_broken) {
            report(self.line, cell);
        }
    }

    /// Whether a cell is one word of about a ULID's length, and no ID.
    fn has_only_the_length(&self, cell: &str) -> bool {
        let word = unwrapped(cell);
        word.len().abs_diff(Ulid::LEN) <= 1
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && locate(word, self.plausible).is_err()
    }
}
