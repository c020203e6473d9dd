//! An audit of the hits in a text. It also looks at each line that has none: a line that is only an
//! ID is read as a cell of a column is, and a broken ID is reported.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use ulid_scan::audit::Auditor;
use ulid_scan::lines::{first_line_length, line_start, whole_lines};
use ulid_scan::{Counts, Found, Pipeline, Sink};
use ulid_wasm::Ulid;
use ulid_wasm::internal::{
    Located, Prefix, ULID_ROW, UUID_ROW, is_cell_separator, is_name_byte, locate_listed, unwrapped,
};
use ulid_wasm::tools::Refusal;

use super::LogSink;
use crate::cells::as_searched;
use crate::problem::{MAX_TEXT, Problem, Problems};
use crate::summary::Summary;

/// The lengths of a cell that could be one ID, whole or broken, with its prefix.
const CELL_LENGTHS: Range<usize> = Ulid::TIME_LEN..128;
/// What a prefix, Base64 or PostgreSQL's hex can have besides the characters of a name.
const ID_SIGNS: &[u8] = b":#+/=\\";

/// Of the text, it reads only the gaps between the lines that have an ID.
#[derive(Debug)]
pub struct TextAudit {
    auditor: Auditor,
    problems: Problems,
    /// How many lines had text but no ID.
    lines_without_id: u64,
    /// Selects among the lines that are only an ID.
    cells: Pipeline,
    /// How many of those lines the scan has passed over as hex.
    hex_cells: u64,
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

    fn with_own_counts(&self, scanned: Counts) -> Counts {
        let cells = self.cells.counts();
        Counts {
            selected: scanned.selected + cells.selected,
            implausible: scanned.implausible + cells.implausible,
            passed_over: scanned.passed_over + cells.passed_over,
            hex_passed_over: scanned.hex_passed_over.saturating_sub(self.hex_cells),
            outside: scanned.outside.or(cells.outside),
        }
    }

    fn problems(&mut self) -> Option<&mut Problems> {
        Some(&mut self.problems)
    }
}

impl Sink for TextAudit {
    fn hit(&mut self, text: &[u8], found: &Found, _: &mut Vec<u8>) {
        // The lines before this one come first, as they may be IDs too.
        self.skip(text, found);
        self.auditor.add(found);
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
    pub fn new(cells: Pipeline) -> Self {
        Self {
            auditor: Auditor::new(cells.search.plausible),
            problems: Problems::default(),
            lines_without_id: 0,
            cells,
            hex_cells: 0,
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
        let mut cells = cells_of(line).peekable();
        if self.is_cut || line.len() > MAX_TEXT {
            self.lines_without_id += u64::from(self.is_cut || cells.peek().is_some());
            return;
        }
        let mut count = 0;
        while let Some(cell) = cells.next() {
            count += 1;
            let is_alone = count == 1 && cells.peek().is_none();
            match self.read_cell(cell, is_alone) {
                Some(Ok(found)) => return self.add_cell(found),
                Some(Err(problem)) => {
                    self.problems.add(|| problem);
                    break;
                }
                None => {}
            }
        }
        self.lines_without_id += u64::from(count > 0);
    }

    /// The ID that is all of a line but a prefix, or the problem with a damaged ID in any cell.
    /// Either must be of a kind that is searched for.
    fn read_cell<'a>(&self, cell: &'a [u8], is_alone: bool) -> Option<Result<Found<'a>, Problem>> {
        if !CELL_LENGTHS.contains(&cell.len()) {
            return None;
        }
        let cell = str::from_utf8(cell).ok()?;
        let text = unwrapped(cell);
        let mut signs = text.bytes().filter(|&byte| byte.is_ascii() && !is_name_byte(byte));
        let may_be_broken =
            signs.nth(1).is_none() && text.bytes().any(|byte| byte.is_ascii_digit());
        let may_be_whole =
            is_alone && text.bytes().all(|byte| is_name_byte(byte) || ID_SIGNS.contains(&byte));
        // This rules out most cells of a log quickly.
        if !may_be_broken && !may_be_whole {
            return None;
        }
        match locate_listed(text, self.cells.search.plausible) {
            Ok(located) if may_be_whole && is_all_of(text, &located) => {
                as_searched(located, self.line, &self.cells.search).ok().map(Ok)
            }
            Err(refusal) if may_be_broken => self.damage(refusal, cell, is_alone).map(Err),
            _ => None,
        }
    }

    fn add_cell(&mut self, mut found: Found) {
        let time = Ulid(found.value).timestamp_ms() as i64;
        let was_passed_over = found.is_bare_hex()
            && self.cells.search.plausible.contains(time)
            && self.cells.selection().is_in_window(Some(time));
        self.hex_cells += u64::from(was_passed_over);
        if self.cells.takes_cell(&mut found) {
            self.auditor.add(&found);
        }
    }

    fn damage(&self, refusal: Refusal, cell: &str, is_alone: bool) -> Option<Problem> {
        let Refusal::Damaged(damage) = &refusal else { return None };
        let row = if damage.ulid_error.is_some() { ULID_ROW } else { UUID_ROW };
        (self.cells.search.wants(row) && (is_alone || damage.is_convincing)).then(|| Problem {
            line: self.line,
            text: cell.into(),
            ..Problem::refused(refusal, cell)
        })
    }
}

/// The cells of a line that are not blank.
fn cells_of(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let cells = line.split(|&byte| is_cell_separator(byte.into()));
    cells.map(<[u8]>::trim_ascii).filter(|cell| !cell.is_empty())
}

/// Whether a text has nothing but this ID and its prefix.
fn is_all_of(text: &str, located: &Located) -> bool {
    let prefix = Prefix::ending(located.before.as_bytes()).map_or(0, Prefix::length);
    prefix + located.word.len() == text.len()
}
