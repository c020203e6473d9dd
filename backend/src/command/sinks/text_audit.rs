//! An audit of the hits in a text, which also reports the broken IDs on the lines that have none.

use alloc::string::String;
use alloc::vec::Vec;

use ulid_wasm::Ulid;
use ulid_wasm::internal::{ULID_ROW, UUID_ROW, is_name_byte, locate_listed, unwrapped};
use ulid_wasm::tools::Refusal;

use super::lines::{first_line_length, line_start, whole_lines};
use super::{Found, Sink};
use crate::audit::Auditor;
use crate::command::problem::{MAX_TEXT, Problem, Problems};
use crate::scan::Search;

/// Of the text, it reads only the gaps between the lines that have an ID.
#[derive(Debug)]
pub struct TextAudit {
    pub auditor: Auditor,
    pub problems: Problems,
    /// How many lines had text but no ID.
    pub lines_without_id: u64,
    search: Search,
    /// How far the text has been followed, and the line there.
    done: usize,
    line: u64,
    has_id: bool,
    /// Whether the start of that line has been let go of.
    is_cut: bool,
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
        (self.done, self.line, self.has_id) = (found.end, found.line, true);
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
            (self.line, self.has_id) = (1, false);
        } else if text.len() - self.done > MAX_TEXT {
            // The last byte stays, so that the line is still there to end.
            (self.done, self.is_cut) = (text.len() - 1, true);
        }
        self.auditor.check_room().map(|()| core::mem::take(&mut self.done))
    }
}

impl TextAudit {
    pub fn new(search: Search) -> Self {
        let (auditor, problems) = (Auditor::new(search.plausible), Problems::default());
        Self {
            auditor,
            problems,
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
            (self.done, self.line) = (self.done + length, self.line + 1);
            (self.has_id, self.is_cut) = (false, false);
        }
    }

    fn check(&mut self, line: &[u8]) {
        let is_separator = |byte: &u8| b",;\t".contains(byte);
        let cells =
            line.split(is_separator).map(<[u8]>::trim_ascii).filter(|cell| !cell.is_empty());
        let count = cells.clone().take(2).count();
        self.lines_without_id += u64::from(self.is_cut || count > 0);
        if !self.is_cut && line.len() <= MAX_TEXT {
            let broken =
                cells.filter_map(|cell| self.broken(str::from_utf8(cell).ok()?, count == 1)).next();
            broken.into_iter().for_each(|problem| self.problems.add(|| problem));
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
