//! Text on its way through a selection into a sink.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use ulid_wasm::internal::{BYTES_ROW, UUID_ROW};

use crate::find::{CONTEXT, ListedIds, StoredUlids, Unproven, Verdict, find};
use crate::{Counts, Found, Search, Selection};

/// How many bytes before its end decide whether a word is selected: room for an ID, its prefix and
/// its field.
pub const LOOK_BEHIND: usize = 2 * CONTEXT;

/// What becomes of the hits of a scan.
///
/// `text` is the input that the sink has not let go of yet, and [`Found::end`] counts in it.
pub trait Sink {
    /// Learns what to call the next input in its output.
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
#[derive(Clone, Debug)]
pub struct Pipeline {
    pub search: Search,
    /// The only IDs that are wanted, if there is a list of them.
    listed: Option<ListedIds>,
    chooser: Chooser,
    /// [`LOOK_BEHIND`] bytes, then what the sink still holds.
    buffer: Vec<u8>,
    line: u64,
}

/// Decides on each ID that is found.
#[derive(Clone, Debug)]
struct Chooser {
    selection: Selection,
    /// None if the user has said what the UUIDs are.
    stored: Option<StoredUlids>,
    plausible: Range<i64>,
    unproven_uuids: Unproven,
    unproven_hex: Unproven,
}

impl Chooser {
    /// Settles the kind and the time of what was found, and says whether it is an ID.
    #[inline(always)]
    fn settle(&mut self, found: &mut Found, is_in_column: bool) -> bool {
        let may_be_stored = matches!(found.row, UUID_ROW | BYTES_ROW);
        let Some(stored) = self.stored.as_mut().filter(|_| may_be_stored) else {
            return !found.is_tentative;
        };
        match stored.judge(found, is_in_column) {
            Verdict::Stored => return true,
            Verdict::Unproven(time) => self.count_unproven(found, time, is_in_column),
            Verdict::Other => {}
        }
        !found.is_tentative
    }

    #[inline(always)]
    fn count_unproven(&mut self, found: &Found, time: i64, is_in_column: bool) {
        let is_hex = found.is_bare_hex() && !is_in_column;
        let unproven = if is_hex { &mut self.unproven_hex } else { &mut self.unproven_uuids };
        unproven.all += 1;
        if self.plausible.contains(&time) {
            let is_missed = self.selection.is_in_window(Some(time)) && self.selection.wants(found);
            unproven.plausible += 1;
            unproven.missed += u64::from(is_missed);
        }
    }
}

impl Pipeline {
    pub(crate) fn new(
        search: Search,
        listed: Option<ListedIds>,
        stored: Option<StoredUlids>,
        selection: Selection,
    ) -> Self {
        let chooser = Chooser {
            selection,
            stored,
            plausible: search.plausible.range(),
            unproven_uuids: Unproven::default(),
            unproven_hex: Unproven::default(),
        };
        Self { search, listed, chooser, buffer: vec![b' '; LOOK_BEHIND], line: 1 }
    }

    /// A pipeline that selects all that a search finds.
    pub fn unselective(search: Search) -> Self {
        Self::new(search, None, None, Selection::default())
    }

    pub fn selection(&self) -> &Selection {
        &self.chooser.selection
    }

    /// The line that the input has reached.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The days on which the input has shown stored ULIDs. A [`Query`](crate::Query) takes them back.
    pub fn stored_days(&self) -> &[i32] {
        self.chooser.stored.as_ref().map_or(&[], |stored| &stored.days)
    }

    /// What was passed over is reported only if there is more of it than chance would give.
    pub fn counts(&self) -> Counts {
        let Chooser { unproven_uuids: uuids, unproven_hex: hex, .. } = self.chooser;
        let may_store_uuids = uuids.exceeds_chance() || !self.stored_days().is_empty();
        Counts {
            passed_over: if may_store_uuids { uuids.missed } else { 0 },
            hex_passed_over: if hex.exceeds_chance() { hex.missed } else { 0 },
            ..self.chooser.selection.counts
        }
    }

    /// Whether an ID that the caller has read from a column is selected. It is counted, and may be
    /// dated as a stored ULID.
    pub fn takes_cell(&mut self, found: &mut Found) -> bool {
        self.chooser.settle(found, true)
            && self.listed.as_ref().is_none_or(|listed| listed.contains(found))
            && self.chooser.selection.takes(found)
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
        let Self { search, listed, chooser, buffer, .. } = self;
        let text = &buffer[LOOK_BEHIND..][..held + chunk.map_or(0, <[u8]>::len)];
        let report = |found: Found| {
            let end = found.end + held;
            let before = &buffer[end..end + LOOK_BEHIND - found.text.len()];
            let mut found = Found { end, before, ..found };
            if !chooser.settle(&mut found, false) {
                return;
            }
            if chooser.selection.takes(&found) {
                sink.hit(text, &found, out);
            } else {
                sink.skip(text, &found);
            }
        };
        let window = &buffer[LOOK_BEHIND + held - CONTEXT..];
        self.line = match listed {
            Some(listed) => listed.find(search, window, self.line, report),
            None => find(search, window, self.line, report),
        };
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
