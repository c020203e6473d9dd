//! Text on its way through a selection into a sink.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::finder::{CONTEXT, find};
use super::{Found, Search, Selection};

/// How many bytes before its end decide whether a word is selected: room for an ID, its prefix and
/// its field.
pub const LOOK_BEHIND: usize = 2 * CONTEXT;

/// What becomes of the hits of a scan.
///
/// `text` is the input that the sink has not let go of yet, and [`Found::end`] counts in it.
pub trait Sink {
    /// Learns what to call the next input in its output.
    #[cfg(feature = "command")]
    fn begin(&mut self, _name: &[u8], _out: &mut Vec<u8>) {}

    /// Takes a hit.
    fn hit(&mut self, text: &[u8], found: &Found, out: &mut Vec<u8>);

    /// Learns of an ID that was found, but not selected.
    fn skip(&mut self, _text: &[u8], _found: &Found) {}

    /// Writes what can be written so far, and returns how many bytes of `text` it lets go of. At
    /// the end of an input, that is all of them. The text ends on `line`.
    ///
    /// # Errors
    ///
    /// The message for a limit that the input has passed.
    fn flush(
        &mut self,
        text: &[u8],
        _line: u64,
        _is_end: bool,
        _out: &mut Vec<u8>,
    ) -> Result<usize, String> {
        Ok(text.len())
    }
}

/// Inputs on their way into a sink, one after another.
#[derive(Debug)]
pub struct Pipeline {
    pub search: Search,
    pub selection: Selection,
    #[cfg(feature = "command")]
    pub survey: super::Survey,
    /// [`LOOK_BEHIND`] bytes, then what the sink still holds.
    buffer: Vec<u8>,
    line: u64,
}

impl Pipeline {
    pub fn new(search: Search, selection: Selection) -> Self {
        let buffer = vec![b' '; LOOK_BEHIND];
        Self {
            search,
            selection,
            #[cfg(feature = "command")]
            survey: Default::default(),
            buffer,
            line: 1,
        }
    }

    /// Scans a chunk, or with `None` ends the input. So does a problem. The output is the same
    /// however the input is cut.
    pub fn push(
        &mut self,
        chunk: Option<&[u8]>,
        sink: &mut dyn Sink,
        out: &mut Vec<u8>,
    ) -> Result<(), String> {
        let held = self.buffer.len() - LOOK_BEHIND;
        // The space ends a last word, and is not part of the text.
        self.buffer.extend_from_slice(chunk.unwrap_or(b" "));
        let Self { search, selection, buffer, .. } = self;
        let text = &buffer[LOOK_BEHIND..][..held + chunk.map_or(0, <[u8]>::len)];
        self.line = find(search, &buffer[LOOK_BEHIND + held - CONTEXT..], self.line, |found| {
            let end = found.end + held;
            let found =
                Found { end, before: &buffer[end..end + LOOK_BEHIND - found.text.len()], ..found };
            if selection.takes(&found) {
                sink.hit(text, &found, out);
            } else {
                sink.skip(text, &found);
            }
        });
        #[cfg(feature = "command")]
        if selection.counts.selected == 0 && selection.counts.outside.is_none() {
            self.survey.add(search, &buffer[held..]);
        }
        let flushed = sink.flush(text, self.line, chunk.is_none(), out);
        if let (Ok(done), Some(_)) = (&flushed, chunk) {
            buffer.drain(..done);
        } else {
            buffer.clear();
            buffer.resize(LOOK_BEHIND, b' ');
            self.line = 1;
        }
        flushed.map(drop)
    }
}
