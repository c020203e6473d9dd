//! The lines that have an ID made within a window.

use alloc::vec::Vec;
use core::ops::Range;

use super::lines::{first_line_length, line_start, whole_lines};
use super::{Found, Limit, Sink, write_id, write_number};

/// Copies each line that has an ID made within a window.
#[derive(Debug)]
pub struct MatchingLines {
    window: Range<i64>,
    is_coloured: bool,
    /// What stands before each line's number, if lines are numbered.
    numbering: Option<Vec<u8>>,
    /// Where the matches in the text are, and their lines.
    matches: Vec<(Range<usize>, u64)>,
    /// How much of the text is known to have no line ending.
    searched: usize,
}

impl MatchingLines {
    /// A line has to be held until it ends, as its last word may match.
    pub const MAX_LINE: usize = 64_000_000;

    /// A sink for these Unix milliseconds. Lines are numbered if there is a `numbering` to put
    /// before the number.
    pub fn new(window: Range<i64>, is_coloured: bool, numbering: Option<Vec<u8>>) -> Self {
        Self { window, is_coloured, numbering, matches: Vec::new(), searched: 0 }
    }

    /// Writes the line of the first match, and returns how many matches it has.
    fn write_line(&self, text: &[u8], matches: &[(Range<usize>, u64)], out: &mut Vec<u8>) -> usize {
        let (first, line) = &matches[0];
        if let Some(numbering) = &self.numbering {
            out.extend_from_slice(numbering);
            write_number(*line, out);
            out.push(b':');
        }
        let count = matches.iter().take_while(|(_, other)| other == line).count();
        let mut copied = line_start(&text[..first.start]);
        for (id, _) in &matches[..count] {
            let start = id.start.max(copied);
            out.extend_from_slice(&text[copied..start]);
            write_id(&text[start..id.end], self.is_coloured, out);
            copied = id.end;
        }
        let rest = &text[copied..];
        match first_line_length(rest) {
            Some(length) => out.extend_from_slice(&rest[..length]),
            None => out.extend(rest.iter().chain(b"\n")),
        }
        count
    }
}

impl Sink for MatchingLines {
    fn hit(&mut self, _: &[u8], found: &Found, _: &mut Vec<u8>) {
        if self.window.contains(&found.time) {
            self.matches.push((found.end - found.text.len()..found.end, found.line));
        }
    }

    fn flush(&mut self, text: &[u8], is_end: bool, out: &mut Vec<u8>) -> Result<usize, Limit> {
        let done = if is_end { text.len() } else { whole_lines(text, self.searched) };
        let ready = self.matches.partition_point(|(id, _)| id.end <= done);
        let mut written = 0;
        while written < ready {
            written += self.write_line(text, &self.matches[written..ready], out);
        }
        if done > 0 {
            self.matches.drain(..ready);
            self.matches.iter_mut().for_each(|(id, _)| *id = id.start - done..id.end - done);
        }
        self.searched = (text.len() - done).saturating_sub(1);
        if text.len() - done > Self::MAX_LINE { Err(Limit::LineTooLong) } else { Ok(done) }
    }
}
