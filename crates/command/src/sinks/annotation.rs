//! The input, with a date after each ID.

use alloc::string::String;
use alloc::vec::Vec;

use ulid_scan::lines::write_id;
use ulid_scan::{Dates, Found, Sink};

use super::LogSink;

/// No ID that a scan finds is longer.
const MAX_ID: usize = 64;

/// Copies the input, adding a space and the time in brackets after each ID.
#[derive(Debug)]
pub struct Annotation {
    dates: Dates,
    is_coloured: bool,
    /// How much of the text has been copied.
    copied: usize,
    /// Whether the last line so far has no ending.
    is_line_open: bool,
}

impl Annotation {
    /// A sink at the start of its input.
    pub fn new(dates: Dates, is_coloured: bool) -> Self {
        Self { dates, is_coloured, copied: 0, is_line_open: false }
    }
}

impl LogSink for Annotation {}

impl Sink for Annotation {
    fn begin(&mut self, _: &[u8], out: &mut Vec<u8>) {
        if core::mem::take(&mut self.is_line_open) {
            out.push(b'\n');
        }
    }

    fn hit(&mut self, text: &[u8], found: &Found, out: &mut Vec<u8>) {
        let Some(time) = found.time else { return };
        // UUID text can start inside the last hit, which may be written already.
        let start = found.end.saturating_sub(found.text.len()).max(self.copied);
        out.extend_from_slice(&text[self.copied..start]);
        write_id(&text[start..found.end], self.is_coloured, out);
        out.extend_from_slice(b" [");
        self.dates.write(time, out);
        out.push(b']');
        self.copied = found.end;
    }

    fn flush(
        &mut self,
        text: &[u8],
        _: u64,
        is_end: bool,
        out: &mut Vec<u8>,
    ) -> Result<usize, String> {
        // What may turn out to be the start of an ID waits, so that it can be coloured.
        let is_of_id =
            |byte: &&u8| !is_end && (byte.is_ascii_alphanumeric() || br"-_+/=\".contains(byte));
        let done =
            text.len() - text[self.copied..].iter().rev().take(MAX_ID).take_while(is_of_id).count();
        out.extend_from_slice(&text[self.copied..done]);
        self.copied = 0;
        self.is_line_open = text.last().map_or(self.is_line_open, |last| !b"\r\n".contains(last));
        Ok(done)
    }
}
