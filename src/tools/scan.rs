//! Finding ULIDs alone, without a clock. [`Finder`] finds the other kinds too.

use super::kinds::{Plausible, ULID_ROW};
use super::{Finder, Search};
use crate::{Time, Ulid};

/// In place of the clock, for telling a mixed-case ULID from Base64.
const YEAR_2100: Time = Time(4_102_444_800_000);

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
