//! Text on its way through a selection into a sink.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::finder::find_each;
use super::{CONTEXT, Found, Search, Selection};

/// How many bytes before its end decide whether a word is selected: room for an ID, its prefix and
/// its field.
pub const LOOK_BEHIND: usize = 2 * CONTEXT;

/// What becomes of the hits of a scan.
///
/// `text` is the input that the sink has not let go of yet, and [`Found::end`] counts in it.
pub trait Sink {
    /// Takes a hit.
    fn hit(&mut self, text: &[u8], found: &Found, out: &mut Vec<u8>);

    /// Learns of an ID that was found, but not selected.
    fn skip(&mut self, _text: &[u8], _found: &Found) {}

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
    /// The current line is longer than `MatchingLines::MAX_LINE`.
    LineTooLong,
    /// There are more than `Histogram::MAX_INTERVALS`.
    TooManyIntervals,
    /// The auditor has no room after this many IDs.
    AuditFull(u32),
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::LineTooLong => "A line is too long.",
            Self::TooManyIntervals => "The histogram has too many intervals.",
            Self::AuditFull(_) => "The audit has no room for another ID.",
        })
    }
}

impl core::error::Error for Limit {}

/// Inputs on their way into a sink, one after another.
#[derive(Debug)]
pub struct Pipeline {
    pub(crate) selection: Selection,
    /// [`LOOK_BEHIND`] bytes, then what the sink still holds.
    buffer: Vec<u8>,
    line: u64,
}

impl Pipeline {
    /// A pipeline at the start of its input, for all that `search` finds.
    pub fn new(search: Search) -> Self {
        Self::with(Selection::new(search))
    }

    pub(crate) fn with(selection: Selection) -> Self {
        Self { selection, buffer: vec![b' '; LOOK_BEHIND], line: 1 }
    }

    /// The line that the input has reached.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Forgets the input, so that the next can begin.
    pub(crate) fn restart(&mut self) {
        (self.buffer, self.line) = (vec![b' '; LOOK_BEHIND], 1);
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
        let held = self.buffer.len() - LOOK_BEHIND;
        // The space ends a last word, and is not part of the text.
        self.buffer.extend_from_slice(chunk.unwrap_or(b" "));
        let (buffer, selection) = (&self.buffer, &mut self.selection);
        let text = &buffer[LOOK_BEHIND..][..held + chunk.map_or(0, <[u8]>::len)];
        let window = &buffer[LOOK_BEHIND + held - CONTEXT..];
        self.line = find_each(&selection.search.clone(), window, self.line, |mut found| {
            found.end += held;
            let found = &found;
            let before = &buffer[found.end..found.end + LOOK_BEHIND - found.text.len()];
            if selection.has_names(before) && selection.admit(found.time) {
                sink.hit(text, found, out);
            } else {
                sink.skip(text, found);
            }
        });
        let done = sink.flush(text, chunk.is_none(), out)?;
        self.buffer.drain(..done);
        Ok(())
    }
}
