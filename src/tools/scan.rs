//! Finding ULIDs in a stream of bytes.

use alloc::vec;
use alloc::vec::Vec;

use super::escapes::ends_with_escape;
use crate::{Ulid, lanes};

/// Whether a word is an ID depends on this many bytes before its end and on nothing else. That
/// much is carried from chunk to chunk, so it cannot matter where the input is cut.
pub(crate) const CONTEXT: usize = 128;
const STRIDE: usize = 32;

/// An ID that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// As written.
    pub text: [u8; Ulid::LEN],
    /// Its value.
    pub id: Ulid,
    /// Its line, from 1.
    pub line: u64,
}

/// Finds the IDs that stand as whole ASCII words, in constant memory.
#[derive(Debug)]
pub struct Scanner {
    /// The last [`CONTEXT`] bytes seen, and during a push the new ones.
    window: Vec<u8>,
    line: u64,
}

impl Default for Scanner {
    fn default() -> Self {
        Self { window: vec![b' '; CONTEXT], line: 1 }
    }
}

impl Scanner {
    /// A scanner that goes on where another was, given that one's [`Scanner::state`].
    pub fn resume(context: &[u8; CONTEXT], line: u64) -> Self {
        Self { window: context.into(), line }
    }

    /// The last bytes seen, and the current line.
    pub fn state(&self) -> (&[u8], u64) {
        (&self.window, self.line)
    }

    /// Reports each ID whose word ends in `chunk`. To end the input, push a space.
    pub fn push(&mut self, chunk: &[u8], mut report: impl FnMut(Hit)) {
        self.window.extend_from_slice(chunk);
        let end = self.window.len();
        // Padding with a letter cannot end a word, so an open word waits for the next chunk.
        self.window.resize(end.next_multiple_of(STRIDE), b'x');

        let strides = self.window.as_chunks().0;
        let mut word_before = classify(&strides[CONTEXT / STRIDE - 1]).0;
        for (index, stride) in strides.iter().enumerate().skip(CONTEXT / STRIDE) {
            let (word, line_feeds) = classify(stride);
            let mut ends = long_word_ends(word_before, word);
            while ends != 0 {
                let offset = ends.trailing_zeros();
                let word_end = index * STRIDE + offset as usize;
                if let Some((text, id)) = id_ending(&self.window[word_end - CONTEXT..word_end]) {
                    let lines_passed = (line_feeds & !(u32::MAX << offset)).count_ones();
                    report(Hit { text, id, line: self.line + u64::from(lines_passed) });
                }
                ends &= ends - 1;
            }
            self.line += u64::from(line_feeds.count_ones());
            word_before = word;
        }

        self.window.copy_within(end - CONTEXT..end, 0);
        self.window.truncate(CONTEXT);
    }
}

#[inline(always)]
fn classify(stride: &[u8; STRIDE]) -> (u32, u32) {
    let halves = stride.as_chunks().0;
    let (low, high) = (lanes::classify(&halves[0]), lanes::classify(&halves[1]));
    (u32::from(high.0) << 16 | u32::from(low.0), u32::from(high.1) << 16 | u32::from(low.1))
}

/// Marks the bytes of a stride that end a word of 26 or more, given the word masks of the stride
/// before and of this one.
fn long_word_ends(before: u32, word: u32) -> u32 {
    let mut runs = u64::from(word) << 32 | u64::from(before);
    // What is left marks the last byte of a run of 2, 4, 8, 16 and then 26.
    for shift in [1, 2, 4, 8, 10] {
        runs &= runs << shift;
    }
    (runs >> 31) as u32 & !word
}

fn id_ending(context: &[u8]) -> Option<([u8; Ulid::LEN], Ulid)> {
    let (before, text) = context.split_last_chunk()?;
    let id = Ulid::try_parse(text)?;
    let starts_word = !before.last()?.is_ascii_alphanumeric() || ends_with_escape(before);
    (starts_word && !text.iter().all(u8::is_ascii_digit)).then_some((*text, id))
}
