//! An audit of the hits in a text, which also reports the broken IDs on the lines that have none.

use alloc::string::String;
use alloc::vec::Vec;

use ulid_scan::audit::Auditor;
use ulid_scan::lines::{first_line_length, line_start, whole_lines};
use ulid_scan::{Found, Search, Sink};
use ulid_wasm::Ulid;
use ulid_wasm::internal::{
    CELL_SEPARATORS, ULID_ROW, UUID_ROW, is_name_byte, locate_listed, unwrapped,
};
use ulid_wasm::tools::Refusal;

use super::LogSink;
use crate::problem::{MAX_TEXT, Problem, Problems};
use crate::summary::Summary;

/// Of the text, it reads only the gaps between the lines that have an ID.
#[derive(Debug)]
pub struct TextAudit {
    auditor: Auditor,
    problems: Problems,
    /// How many lines had text but no ID.
    lines_without_id: u64,
    search: Search,
    /// How far the text has been followed, and the line there.
    done: usize,
    line: u64,
    has_id: bool,
    /// Whether the start of that line has been let go of.
    is_cut: bool,
}

impl LogSink for TextAudit {
    fn summary(&self) -> Summary<'_> {
        let report = Some(&self.auditor.report);
        Summary { report, without_id: self.lines_without_id, ..Summary::default() }
    }

    fn problems(&mut self) -> Option<&mut Problems> {
        Some(&mut self.problems)
    }
}

impl Sink for TextAudit {
    fn hit(&mut self, text: &[u8], found: &Found, _: &mut Vec<u8>) {
        self.auditor.add(found);
        self.skip(text, found);
    }

    fn skip(&mut self, text: &[u8], found: &Found) {
        if found.line > self.line + u64::from(self.has_id) {
            self.walk(&text[..line_start(&text[..found.end])]);
        }
        self.done = found.end;
        self.line = found.line;
        self.has_id = true;
    }

    fn flush(
        &mut self,
        text: &[u8],
        _: u64,
        is_end: bool,
        _: &mut Vec<u8>,
    ) -> Result<usize, String> {
        self.walk(&text[..if is_end { text.len() } else { whole_lines(text, self.done) }]);
        if is_end {
            self.line = 1;
            self.has_id = false;
        } else if text.len() - self.done > MAX_TEXT {
            // The last byte stays, so that the line is still there to end.
            self.done = text.len() - 1;
            self.is_cut = true;
        }
        self.auditor.check_room()?;
        Ok(core::mem::take(&mut self.done))
    }
}

impl TextAudit {
    pub fn new(search: Search) -> Self {
        Self {
            auditor: Auditor::new(search.plausible),
            problems: Problems::default(),
            lines_without_id: 0,
            search,
            done: 0,
            line: 1,
            has_id: false,
            is_cut: false,
        }
    }

    fn walk(&mut self, text: &[u8]) {
        while let Some(rest @ [_, ..]) = text.get(self.done..) {
            let length = first_line_length(rest).unwrap_or(rest.len());
            if !self.has_id {
                self.check(&rest[..length]);
            }
            self.done += length;
            self.line += 1;
            self.has_id = false;
            self.is_cut = false;
        }
    }

    fn check(&mut self, line: &[u8]) {
        let is_separator = |byte: &u8| CELL_SEPARATORS.contains(byte);
        let cells =
            line.split(is_separator).map(<[u8]>::trim_ascii).filter(|cell| !cell.is_empty());
        let count = cells.clone().take(2).count();
        self.lines_without_id += u64::from(self.is_cut || count > 0);
        if self.is_cut || line.len() > MAX_TEXT {
            return;
        }
        let mut texts = cells.flat_map(str::from_utf8);
        if let Some(problem) = texts.find_map(|cell| self.broken(cell, count == 1)) {
            self.problems.add(|| problem);
        }
    }

    /// The problem with a cell that holds a damaged ID of a kind that is searched for.
    fn broken(&self, cell: &str, is_alone: bool) -> Option<Problem> {
        // Most cells of a log are ruled out quickly.
        let signs = unwrapped(cell).bytes().filter(|&byte| byte.is_ascii() && !is_name_byte(byte));
        if !(Ulid::TIME_LEN..128).contains(&cell.len()) || signs.count() > 1 {
            return None;
        }
        let refusal = locate_listed(cell, self.search.plausible).err()?;
        let Refusal::Damaged(damage) = &refusal else { return None };
        let row = if damage.ulid_error.is_some() { ULID_ROW } else { UUID_ROW };
        (self.search.wants(row) && (is_alone || damage.is_convincing)).then(|| Problem {
            line: self.line,
            text: cell.into(),
            ..Problem::refused(refusal, cell)
        })
    }
}
