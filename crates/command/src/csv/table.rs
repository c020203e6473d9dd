//! A stream of CSV or of plain lines, cut into rows.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::CellSink;
use super::checks::{hidden_row, misfit, trailing_separators};
use super::edit::{Copier, Edit, Editor};
use super::header::{self, HEAD_BYTES, index_of};
use super::row::Rows;
use super::split::{Extent, FINAL_ENDING, Splitter};
use crate::problem::{Problem, Problems};
use crate::summary::Summary;

const MAX_ROW: usize = 16_000_000;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

const TOO_LONG: &str =
    "The row is longer than 16 MB, or a quote is never closed. The rest was not read.";
const CUT_OFF: &str = "This row is cut off, so it was copied but not read.";
const OPEN_QUOTE: &str = "A quote is never closed. The rest was not read.";

pub struct Table {
    /// None to read plain lines.
    columns: Vec<String>,
    editor: Editor,
    /// How many rows had fewer cells than the header, but were read.
    short_rows: u64,
    input: Input,
}

/// The state of the input that is being read.
#[derive(Default)]
struct Input {
    unread: Vec<u8>,
    /// How much must be unread before it is worth splitting again.
    awaited: usize,
    /// None until the header is known.
    rows: Option<Rows>,
    /// How many separators each row ends with, once the first has been seen.
    trailing: Option<usize>,
    lines_read: u64,
    is_cut: bool,
}

impl Table {
    pub fn new(columns: Vec<String>, edit: Edit, sink: Box<dyn CellSink>) -> Self {
        Self { columns, editor: Editor::new(edit, sink), short_rows: 0, input: Input::default() }
    }

    pub fn problems(&mut self) -> &mut Problems {
        &mut self.editor.problems
    }

    pub fn summary(&self) -> Summary<'_> {
        Summary {
            without_id: self.editor.empty_cells,
            short_rows: self.short_rows,
            header: self.editor.header.as_ref().map(|header| (header.line, &*header.text)),
            ..self.editor.sink.summary()
        }
    }

    /// Says that the input ends early. A last row without an ending is then not read.
    pub fn cut(&mut self) {
        self.input.is_cut = true;
    }

    /// Gives the sink a text that is on no line.
    pub fn push_argument(&mut self, text: &str, out: &mut Vec<u8>) {
        self.editor.take(text, 0, false, out);
    }

    /// Reads a chunk, or with `None` ends the input. So does a problem that is returned.
    pub fn push(&mut self, chunk: Option<&[u8]>, out: &mut Vec<u8>) -> Result<(), Problem> {
        let length = self.input.unread.len() + chunk.map_or(0, <[u8]>::len);
        self.input.unread.extend_from_slice(chunk.unwrap_or(FINAL_ENDING));
        if chunk.is_some_and(|chunk| !self.is_worth_splitting(chunk)) {
            return Ok(());
        }
        let mut text = core::mem::take(&mut self.input.unread);
        let is_copying = !matches!(self.editor.edit, Edit::NoCopy);
        let mut copier = Copier { text: &text, length, done: 0, is_copying, out };
        let result = self.read(&mut copier, chunk.is_none()).and(self.editor.sink.check_room());
        if result.is_err() || chunk.is_none() {
            self.editor.end_input();
            self.input = Input::default();
        } else {
            text.drain(..copier.done);
            // Splitting a long row again for each chunk would take quadratic time.
            let is_long = text.len() > HEAD_BYTES;
            self.input.awaited =
                if is_long { (2 * text.len()).min(MAX_ROW + HEAD_BYTES) } else { 0 };
            self.input.unread = text;
        }
        result
    }

    /// Whether this chunk, which is now unread, may have completed a row or taken it past the limit.
    fn is_worth_splitting(&self, chunk: &[u8]) -> bool {
        let unread = self.input.unread.len();
        let may_end_row = memchr::memchr2(b'\n', b'\r', chunk).is_some();
        unread >= self.input.awaited && (may_end_row || unread > HEAD_BYTES)
    }

    fn read(&mut self, copier: &mut Copier, is_end: bool) -> Result<(), Problem> {
        if self.input.rows.is_none() {
            self.input.rows = self.read_header(copier, is_end)?;
        }
        let Some(mut rows) = self.input.rows.take() else { return Ok(()) };
        while copier.done < copier.length && self.read_row(&mut rows, copier, is_end)? {}
        self.input.rows = Some(rows);
        Ok(())
    }

    /// Gives nothing if it has to wait for more input.
    fn read_header(&mut self, copier: &mut Copier, is_end: bool) -> Result<Option<Rows>, Problem> {
        let text = copier.text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(copier.text);
        let start = copier.text.len() - text.len();
        let is_empty = is_end && text.trim_ascii().is_empty();
        let Some(first) = self.columns.first().filter(|_| !is_empty) else {
            copier.up_to(start);
            return Ok(Some(Rows::new(Splitter::new(None, b""), 1, [0].into())));
        };
        let head = &text[..text.len().min(HEAD_BYTES)];
        let is_whole = is_end || head.len() == HEAD_BYTES;
        let Some(header) = header::find(head, is_whole, first, &*self.editor.sink)? else {
            return Ok(None);
        };
        let indexes = self.columns.iter().map(|column| index_of(&header.names, column));
        let mut wanted = indexes.collect::<Result<Vec<_>, _>>()?;
        wanted.sort_unstable();
        wanted.dedup();
        let ending = self.editor.edit.header_ending(&header, wanted[0])?;
        copier.up_to(start + header.content);
        copier.out.extend(ending);
        copier.up_to(start + header.length);
        let splitter = Splitter::new(Some(header.separator), header.ending);
        let rows = Rows::new(splitter, header.names.len(), wanted);
        self.input.lines_read = rows.count_lines(&head[..header.length]);
        Ok(Some(rows))
    }

    /// Returns false if it has to wait for more input.
    fn read_row(
        &mut self,
        rows: &mut Rows,
        copier: &mut Copier,
        is_end: bool,
    ) -> Result<bool, Problem> {
        let start = copier.done;
        let rest = &copier.text[start..];
        let line = self.input.lines_read + 1;
        let extent = rows.next(rest);
        if extent.map_or(rest.len().saturating_sub(FINAL_ENDING.len()), |row| row.content) > MAX_ROW
        {
            return Err(Problem::at(line, TOO_LONG));
        }
        let has_ending = extent.is_some_and(|row| start + row.content < copier.length);
        let is_short = extent.is_some_and(|row| row.cells < rows.width) && rows.has_values(rest);
        if !has_ending && (self.input.is_cut || is_short) {
            copier.up_to(copier.length);
            return Err(Problem::at(line, CUT_OFF));
        }
        let Some(extent) = extent else {
            return if is_end { Err(Problem::at(line, OPEN_QUOTE)) } else { Ok(false) };
        };
        if self.input.trailing.is_none() && rows.has_values(rest) {
            let is_wide = extent.cells > rows.width;
            if is_wide && !is_end && rest.len() < HEAD_BYTES {
                return Ok(false);
            }
            let ahead = &rest[..if is_wide { rest.len().min(HEAD_BYTES) } else { 0 }];
            self.input.trailing = Some(trailing_separators(rows, ahead));
        }
        self.input.lines_read += 1 + rows.count_lines(&rest[..extent.content]);
        if self.check_row(rows, &rest[..extent.length], extent, line) {
            self.short_rows += u64::from(is_short);
            self.editor.edit_row(rows, extent, line, copier);
        }
        copier.up_to(start + extent.length);
        Ok(true)
    }

    /// Reports the faults of a row, and returns whether its cells are to be read.
    fn check_row(&mut self, rows: &Rows, row: &[u8], extent: Extent, line: u64) -> bool {
        if let Some(message) = hidden_row(rows, row, extent, &*self.editor.sink) {
            self.editor.problems.add(|| Problem::at(line, message));
        }
        let is_blank_line = extent.cells == 1 && row.trim_ascii().is_empty();
        if is_blank_line || (!rows.has_wanted_cells() && !rows.has_values(row)) {
            return false;
        }
        let trailing = self.input.trailing.unwrap_or(0);
        let Some(message) = misfit(rows, row, extent, trailing) else { return true };
        self.editor.problems.add(|| Problem::at(line, message));
        false
    }
}
