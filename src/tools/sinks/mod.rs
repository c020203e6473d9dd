//! One scanner feeding a sink, which writes the output bytes itself.

mod annotation;
mod audit;
mod dates;
mod histogram;
mod hit_list;
mod lines;
mod matching_lines;

use alloc::vec;
use alloc::vec::Vec;

pub use annotation::Annotation;
pub use audit::LineAudit;
pub use dates::{Dates, Zone};
pub use histogram::Histogram;
pub use hit_list::HitList;
pub use matching_lines::MatchingLines;

use super::{CONTEXT, Found, Search, find};

/// What becomes of the hits of a scan.
///
/// `text` is the input that the sink has not let go of yet, and [`Found::end`] counts in it.
pub trait Sink {
    /// Takes a hit.
    fn hit(&mut self, text: &[u8], found: &Found, out: &mut Vec<u8>);

    /// Writes what can be written so far, and returns how many bytes of `text` it lets go of. At
    /// the end of an input, that is all of them.
    ///
    /// # Errors
    ///
    /// A limit that the input has passed.
    fn flush(&mut self, text: &[u8], _is_end: bool, _out: &mut Vec<u8>) -> Result<usize, Limit> {
        Ok(text.len())
    }
}

/// Why a sink can take no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The current line is longer than [`MatchingLines::MAX_LINE`].
    LineTooLong,
    /// There are more than [`Histogram::MAX_INTERVALS`].
    TooManyIntervals,
    /// The auditor has no room after this many IDs.
    AuditFull(u32),
}

/// One input on its way into a sink.
#[derive(Debug)]
pub struct Pipeline {
    search: Search,
    /// [`CONTEXT`] bytes for the scanner, then what the sink still holds.
    buffer: Vec<u8>,
    line: u64,
}

impl Pipeline {
    /// A pipeline at the start of its input.
    pub fn new(search: Search) -> Self {
        Self { search, buffer: vec![b' '; CONTEXT], line: 1 }
    }

    /// The line that the input has reached.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Scans a chunk, or with `None` ends the input. The output is the same however the input is cut.
    ///
    /// # Errors
    ///
    /// As [`Sink::flush`].
    pub fn push(
        &mut self,
        chunk: Option<&[u8]>,
        sink: &mut dyn Sink,
        out: &mut Vec<u8>,
    ) -> Result<(), Limit> {
        let held = self.buffer.len() - CONTEXT;
        // The space ends a last word, and is not part of the text.
        self.buffer.extend_from_slice(chunk.unwrap_or(b" "));
        let text = &self.buffer[CONTEXT..][..held + chunk.map_or(0, <[u8]>::len)];
        self.line = find(&self.search, &self.buffer[held..], self.line, &mut |found| {
            sink.hit(text, &Found { end: held + found.end, ..*found }, out);
        });
        let done = sink.flush(text, chunk.is_none(), out)?;
        self.buffer.drain(..done);
        Ok(())
    }
}

/// Writes an ID, for a terminal in colour.
fn write_id(id: &[u8], is_coloured: bool, out: &mut Vec<u8>) {
    let (start, end): (&[u8], &[u8]) =
        if is_coloured { (b"\x1b[1;35m", b"\x1b[0m") } else { (b"", b"") };
    for part in [start, id, end] {
        out.extend_from_slice(part);
    }
}

fn write_number(number: u64, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
