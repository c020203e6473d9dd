//! The lines that have a selected ID.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::lines::{first_line_length, line_start, whole_lines};
use super::{Found, Sink, write_id, write_number};

/// A line has to be held until it ends, as its last word may match.
const MAX_LINE: usize = 64_000_000;

/// Copies each line that has a hit, or else each that has none.
#[derive(Debug)]
pub struct MatchingLines {
    is_coloured: bool,
    /// What stands before each line's number, if lines are numbered.
    numbering: Option<Vec<u8>>,
    /// Where the matches in the text are, and their lines.
    matches: Vec<(Range<usize>, u64)>,
    /// How much of the text is known to have no line ending.
    searched: usize,
    /// Where the other lines are wanted: the number of the first line of the text.
    inverted_from: Option<u64>,
}

impl MatchingLines {
    pub fn new(is_coloured: bool, is_numbered: bool, is_inverted: bool) -> Self {
        let (numbering, inverted_from) = (is_numbered.then(Vec::new), is_inverted.then_some(1));
        Self { is_coloured, numbering, matches: Vec::new(), searched: 0, inverted_from }
    }

    fn write_line_number(&self, line: u64, out: &mut Vec<u8>) {
        if let Some(numbering) = &self.numbering {
            out.extend_from_slice(numbering);
            write_number(line, out);
            out.push(b':');
        }
    }

    /// Writes the lines that have no match, and returns the number of the line after `text`.
    fn write_others(&self, mut text: &[u8], mut line: u64, out: &mut Vec<u8>) -> u64 {
        while !text.is_empty() {
            if self.matches.binary_search_by_key(&line, |(_, line)| *line).is_err() {
                self.write_line_number(line, out);
                write_rest_of_line(text, out);
            }
            (text, line) = (&text[first_line_length(text).unwrap_or(text.len())..], line + 1);
        }
        line
    }

    /// Writes the line of the first match, and returns how many matches it has.
    fn write_line(&self, text: &[u8], matches: &[(Range<usize>, u64)], out: &mut Vec<u8>) -> usize {
        let (first, line) = &matches[0];
        self.write_line_number(*line, out);
        let count = matches.iter().take_while(|(_, other)| other == line).count();
        let mut copied = line_start(&text[..first.start]);
        for (id, _) in &matches[..count] {
            let start = id.start.max(copied);
            out.extend_from_slice(&text[copied..start]);
            write_id(&text[start..id.end], self.is_coloured, out);
            copied = id.end;
        }
        write_rest_of_line(&text[copied..], out);
        count
    }
}

/// A last line without an ending gets one.
fn write_rest_of_line(text: &[u8], out: &mut Vec<u8>) {
    match first_line_length(text) {
        Some(length) => out.extend_from_slice(&text[..length]),
        None => out.extend(text.iter().chain(b"\n")),
    }
}

impl Sink for MatchingLines {
    fn begin(&mut self, name: &[u8]) {
        *self = Self::new(self.is_coloured, self.numbering.is_some(), self.inverted_from.is_some());
        self.numbering.iter_mut().for_each(|numbering| numbering.extend(name));
    }

    fn hit(&mut self, _: &[u8], found: &Found, _: &mut Vec<u8>) {
        self.matches.push((found.end - found.text.len()..found.end, found.line));
    }

    fn flush(
        &mut self,
        text: &[u8],
        last_line: u64,
        is_end: bool,
        out: &mut Vec<u8>,
    ) -> Result<usize, String> {
        let done = if is_end { text.len() } else { whole_lines(text, self.searched) };
        let ready = self.matches.partition_point(|(id, _)| id.end <= done);
        if let Some(line) = self.inverted_from {
            self.inverted_from = Some(self.write_others(&text[..done], line, out));
        } else {
            let mut written = 0;
            while written < ready {
                written += self.write_line(text, &self.matches[written..ready], out);
            }
        }
        if done > 0 {
            self.matches.drain(..ready);
            self.matches.iter_mut().for_each(|(id, _)| *id = id.start - done..id.end - done);
        }
        self.searched = (text.len() - done).saturating_sub(1);
        if text.len() - done > MAX_LINE {
            let advice = "so the rest was not read. Use scan or annotate.";
            return Err(alloc::format!("Line {last_line} is longer than 64 MB, {advice}"));
        }
        Ok(done)
    }
}
