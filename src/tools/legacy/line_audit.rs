//! An audit of lines of text that writes its broken IDs as text.

use alloc::format;
use alloc::vec::Vec;

use crate::tools::audit::Auditor;
use crate::tools::kinds::{Plausible, ULID_ROW};
use crate::tools::scan::{Found, Limit, Sink};
use crate::tools::sinks::LinesWithoutId;

/// Audits the ULIDs among the hits. For each broken ULID on a line without a hit, it writes the
/// line's number, a tab, the broken ID and a line feed.
#[derive(Debug)]
pub struct LineAudit {
    /// Has the hits of every input so far.
    pub auditor: Auditor,
    /// How many lines had text but no ULID.
    pub lines_without_id: u64,
    lines: LinesWithoutId,
    is_full: bool,
}

impl LineAudit {
    /// A sink at the start of its first input.
    pub fn new(auditor: Auditor, plausible: Plausible) -> Self {
        Self { auditor, lines_without_id: 0, lines: LinesWithoutId::new(plausible), is_full: false }
    }
}

fn write_to(out: &mut Vec<u8>) -> impl FnMut(u64, &str) {
    |line, cell| out.extend(format!("{line}\t{cell}\n").bytes())
}

impl Sink for LineAudit {
    fn hit(&mut self, text: &[u8], found: &Found, out: &mut Vec<u8>) {
        self.is_full = self.is_full || (found.row == ULID_ROW && self.auditor.add(found).is_err());
        self.lines.reach(text, found, &mut write_to(out));
    }

    fn flush(&mut self, text: &[u8], is_end: bool, out: &mut Vec<u8>) -> Result<usize, Limit> {
        if self.is_full {
            return Err(Limit::AuditFull(self.auditor.report().count));
        }
        let done = self.lines.flush(text, is_end, &mut write_to(out));
        self.lines_without_id += core::mem::take(&mut self.lines.count);
        Ok(done)
    }
}
