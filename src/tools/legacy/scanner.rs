//! Scanners that call back with each hit.

use alloc::vec;
use alloc::vec::Vec;

use crate::tools::kinds::{Plausible, ULID_ROW};
use crate::tools::scan::{CONTEXT, Found, Search, find};
use crate::{Time, Ulid};

/// In place of the clock, for telling a mixed-case ULID from Base64.
const YEAR_2100: Time = Time(4_102_444_800_000);

/// Finds the IDs that stand as whole ASCII words or as UUID text, in constant memory.
#[derive(Debug)]
pub struct Finder {
    /// The last [`CONTEXT`] bytes seen, and during a push the new ones.
    window: Vec<u8>,
    line: u64,
}

impl Default for Finder {
    fn default() -> Self {
        Self { window: vec![b' '; CONTEXT], line: 1 }
    }
}

impl Finder {
    /// Reports each ID whose word ends in `chunk`. To end the input, push a space.
    pub fn push(&mut self, search: &Search, chunk: &[u8], report: &mut dyn FnMut(&Found)) {
        self.window.extend_from_slice(chunk);
        self.line = find(search, &self.window, self.line, report);
        self.window.drain(..chunk.len());
    }
}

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

/// Finds the ULIDs that stand as whole ASCII words, in constant memory.
#[derive(Debug, Default)]
pub struct Scanner(Finder);

impl Scanner {
    /// Reports each ID whose word ends in `chunk`. To end the input, push a space.
    pub fn push(&mut self, chunk: &[u8], mut report: impl FnMut(Hit)) {
        let search = Search::new(1 << ULID_ROW, None, Plausible::at(YEAR_2100), false);
        self.0.push(&search, chunk, &mut |found| {
            if let Ok(text) = found.text.try_into() {
                report(Hit { text, id: Ulid(found.value), line: found.line });
            }
        });
    }
}
