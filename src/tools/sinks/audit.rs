//! An audit of the ULIDs in lines of text, which also looks at the lines that have none.

use alloc::vec::Vec;

use super::lines::{first_line_length, whole_lines};
use super::{Found, Limit, Sink, write_number};
use crate::tools::kinds::Plausible;
use crate::tools::{Auditor, Sighting, is_broken_ulid};

/// A longer line is not held, and so not searched for a broken ID.
const MAX_LINE: usize = 4096;

/// Audits the hits. For each broken ULID on a line without a hit, it writes the line's number, a
/// tab, the broken ID and a line feed.
#[derive(Debug)]
pub struct LineAudit {
    /// Has the hits of every input so far.
    pub auditor: Auditor,
    /// How many lines had text but no ULID.
    pub lines_without_id: u64,
    plausible: Plausible,
    is_full: bool,
    /// The line that the text starts in, and whether its start has been let go of.
    line: (u64, bool),
    /// The lines from that one on that have a hit.
    lines_with_id: Vec<u64>,
}

impl LineAudit {
    /// A sink at the start of its first input.
    pub fn new(auditor: Auditor, plausible: Plausible) -> Self {
        Self {
            auditor,
            lines_without_id: 0,
            plausible,
            is_full: false,
            line: (1, false),
            lines_with_id: Vec::new(),
        }
    }

    fn check_line_without_id(&mut self, text: &[u8], out: &mut Vec<u8>) {
        let (line, is_cut) = self.line;
        let is_separator = |byte: &u8| b",;\t".contains(byte);
        let mut cells =
            text.split(is_separator).map(<[u8]>::trim_ascii).filter(|cell| !cell.is_empty());
        let count = cells.clone().take(2).count();
        self.lines_without_id += u64::from(is_cut || count > 0);
        if is_cut || text.len() > MAX_LINE {
            return;
        }
        let is_broken = |cell: &&[u8]| {
            str::from_utf8(cell).is_ok_and(|cell| is_broken_ulid(cell, count == 1, self.plausible))
        };
        if let Some(cell) = cells.find(is_broken) {
            write_number(line, out);
            out.extend(b"\t".iter().chain(cell).chain(b"\n"));
        }
    }
}

impl Sink for LineAudit {
    fn hit(&mut self, _: &[u8], found: &Found, _: &mut Vec<u8>) {
        let line = u32::try_from(found.line).unwrap_or(0);
        if let Some(sighting) =
            found.text.try_into().ok().and_then(|text| Sighting::new(text, line))
        {
            self.is_full = self.is_full || self.auditor.push(sighting).is_err();
        }
        if self.lines_with_id.last() != Some(&found.line) {
            self.lines_with_id.push(found.line);
        }
    }

    fn flush(&mut self, text: &[u8], is_end: bool, out: &mut Vec<u8>) -> Result<usize, Limit> {
        if self.is_full {
            return Err(Limit::AuditFull(self.auditor.report().count));
        }
        let whole = if is_end { text.len() } else { whole_lines(text, 0) };
        let (mut done, mut passed) = (0, 0);
        while done < whole {
            let length = first_line_length(&text[done..whole]).unwrap_or(whole - done);
            if self.lines_with_id.get(passed) == Some(&self.line.0) {
                passed += 1;
            } else {
                self.check_line_without_id(&text[done..done + length], out);
            }
            (done, self.line) = (done + length, (self.line.0 + 1, false));
        }
        self.lines_with_id.drain(..passed);
        if is_end {
            self.line = (1, false);
        } else if text.len() - done > MAX_LINE {
            // The last byte stays, so that the line is still there to end.
            (done, self.line.1) = (text.len() - 1, true);
        }
        Ok(done)
    }
}
