//! The lines that have a selected ID, and those around them, as grep prints them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use serde::Deserialize;

use super::endings::{first_line_length, last_line_start, line_start, whole_lines};
use super::{write_id, write_number};
use crate::{Found, Sink};

/// A line has to be held until it ends, as its last word may match. So do the lines before it.
const MAX_HELD: usize = 64_000_000;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct GrepOptions {
    coloured: bool,
    numbered: bool,
    /// Whether the lines without a hit are wanted instead.
    inverted: bool,
    /// How many lines to write before and after each wanted one. With these, `--` parts the groups.
    context: Option<[u32; 2]>,
    /// Whether the wanted lines are only counted.
    counts_only: bool,
}

/// The start of a line in the text, and its number.
#[derive(Clone, Copy, Debug, Default)]
struct Line {
    start: usize,
    number: u64,
}

#[derive(Debug, Default)]
pub struct MatchingLines {
    options: GrepOptions,
    /// The input's name, if it is to stand before each line's number.
    file: Vec<u8>,
    /// Where the matches in the text are, and their lines.
    matches: Vec<(Range<usize>, u64)>,
    /// The first line that is not known to be whole. Its number is kept only if the search is inverted.
    unread: Line,
    /// How much of the text is known to have no line ending after that.
    searched: usize,
    /// The line after the last one that was written, and how many more are owed as context.
    unwritten: Line,
    owed: u32,
    has_written: bool,
    /// How long the text may grow before it is worth looking for context to let go of.
    release_at: usize,
    /// How many lines were wanted, in all inputs.
    pub count: u64,
}

impl MatchingLines {
    pub fn new(options: GrepOptions) -> Self {
        Self { options, unread: Line { start: 0, number: 1 }, ..Self::default() }
    }

    /// Writes a wanted line, after the context that comes before it.
    fn write_wanted(&mut self, text: &[u8], line: Line, ids: Range<usize>, out: &mut Vec<u8>) {
        self.count += 1;
        if self.options.counts_only {
            return;
        }
        self.write_owed(&text[..line.start], out);
        let (start, count) = self.context_before(&text[..line.start]);
        let first = Line { start, number: line.number - count };
        if self.options.context.is_some()
            && self.has_written
            && first.number != self.unwritten.number
        {
            out.extend_from_slice(b"--\n");
        }
        self.unwritten = first;
        self.owed = count as u32;
        self.has_written = true;
        self.write_owed(text, out);
        self.write_next(text, b':', ids, out);
        self.owed = self.options.context.unwrap_or_default()[1];
    }

    /// Where the context of the line after `text` starts, and how many lines it has.
    fn context_before(&self, text: &[u8]) -> (usize, u64) {
        let mut start = text.len();
        let mut count = 0;
        while count < self.options.context.unwrap_or_default()[0] && start > self.unwritten.start {
            start = last_line_start(&text[..start]);
            count += 1;
        }
        (start, count.into())
    }

    /// How much of a text of whole lines cannot be context for a later one.
    fn releasable(&mut self, text: &[u8], line: u64) -> Result<usize, String> {
        // Going back over a long context for each chunk would take quadratic time.
        if text.len() < self.release_at {
            return Ok(0);
        }
        let (start, _) = self.context_before(text);
        let held = text.len() - start;
        self.release_at = 2 * held;
        if held > MAX_HELD {
            return Err(format!(
                "The lines before line {line} are longer than 64 MB, so the rest was not read. Use a smaller -B."
            ));
        }
        Ok(start)
    }

    fn write_owed(&mut self, text: &[u8], out: &mut Vec<u8>) {
        while self.owed > 0 && self.unwritten.start < text.len() {
            self.write_next(text, b'-', 0..0, out);
            self.owed -= 1;
        }
    }

    /// Writes the first unwritten line, which has these of the matches. A last line without an ending gets one.
    fn write_next(&mut self, text: &[u8], mark: u8, ids: Range<usize>, out: &mut Vec<u8>) {
        let Line { start: mut copied, number } = self.unwritten;
        if self.options.numbered {
            if !self.file.is_empty() {
                out.extend(self.file.iter().chain(&[mark]));
            }
            write_number(number, out);
            out.push(mark);
        }
        for (id, _) in &self.matches[ids] {
            let start = id.start.max(copied);
            out.extend_from_slice(&text[copied..start]);
            write_id(&text[start..id.end], self.options.coloured, out);
            copied = id.end;
        }
        let length = first_line_length(&text[copied..]);
        let end = length.map_or(text.len(), |length| copied + length);
        out.extend_from_slice(&text[copied..end]);
        out.extend(length.is_none().then_some(b'\n'));
        self.unwritten = Line { start: end, number: number + 1 };
    }

    /// Writes the wanted lines of a text of whole lines, which has the first `count` matches.
    fn write_all(&mut self, text: &[u8], count: usize, out: &mut Vec<u8>) {
        let mut first = 0;
        while !self.options.inverted && first < count {
            let (id, number) = self.matches[first].clone();
            let start = line_start(&text[..id.start]);
            let end = first
                + self.matches[first..].iter().take_while(|(_, line)| *line == number).count();
            self.write_wanted(text, Line { start, number }, first..end, out);
            first = end;
        }
        while self.options.inverted && self.unread.start < text.len() {
            let line @ Line { start, number } = self.unread;
            if self.matches.binary_search_by_key(&number, |(_, line)| *line).is_err() {
                self.write_wanted(text, line, 0..0, out);
            }
            let length = first_line_length(&text[start..]).unwrap_or(text.len() - start);
            self.unread = Line { start: start + length, number: number + 1 };
        }
        self.write_owed(text, out);
    }
}

impl Sink for MatchingLines {
    fn begin(&mut self, name: &[u8], _: &mut Vec<u8>) {
        let Self { options, has_written, count, .. } = *self;
        *self = Self { file: name.into(), has_written, count, ..Self::new(options) };
    }

    fn hit(&mut self, _: &[u8], found: &Found, _: &mut Vec<u8>) {
        self.matches.push((found.end - found.text.len()..found.end, found.line));
    }

    fn flush(
        &mut self,
        text: &[u8],
        line: u64,
        is_end: bool,
        out: &mut Vec<u8>,
    ) -> Result<usize, String> {
        let whole = if is_end {
            text.len()
        } else {
            whole_lines(text, self.searched).max(self.unread.start)
        };
        let ready = self.matches.partition_point(|(id, _)| id.end <= whole);
        self.write_all(&text[..whole], ready, out);

        let done = if is_end { whole } else { self.releasable(&text[..whole], line)? };
        self.matches.drain(..ready);
        if done > 0 {
            for (id, _) in &mut self.matches {
                *id = id.start - done..id.end - done;
            }
        }
        self.unread.start = whole - done;
        self.unwritten.start = self.unwritten.start.saturating_sub(done);
        self.searched = (text.len() - done).saturating_sub(1).max(self.unread.start);
        if text.len() - whole > MAX_HELD {
            return Err(format!(
                "Line {line} is longer than 64 MB, so the rest was not read. Use scan or annotate."
            ));
        }
        Ok(done)
    }
}
