//! A stream of CSV, copied with one column read, replaced or added.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::take;

use super::header::{self, HEAD_BYTES, columns_named};
use super::row::{Layout, Row};
use super::split::{FINAL_ENDING, Splitter};
use crate::problem::{Outcome, Problem};
use ulid_wasm::internal::unwrapped;

const MAX_ROW: usize = 16_000_000;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// What a sink's output becomes.
#[derive(Debug)]
pub enum Edit {
    /// The table is only read, and the copy is of no use.
    Nothing,
    /// It takes the place of the cell.
    Replace,
    /// It is a new last column of this name.
    Append(String),
    /// It is a new last column, named as the one that is read and then this.
    AppendBeside(&'static str),
}

/// A cell that is not empty, without its quotes and spaces.
pub struct Cell<'a> {
    pub text: &'a str,
    pub line: u64,
}

/// Takes a cell, and writes a value for it. If it fails, it has written nothing.
pub type CellSink<'a> = dyn FnMut(Cell, &mut Vec<u8>) -> Result<(), Problem> + 'a;

#[derive(Debug)]
pub struct Table {
    /// None to read plain lines.
    column: Option<String>,
    edit: Edit,
    /// How many rows had values, but none in the column.
    pub empty_cells: u64,
    input: Input,
}

/// The state of the input that is being read.
#[derive(Debug, Default)]
struct Input {
    unread: Vec<u8>,
    /// How much must be unread before it is worth splitting again.
    awaited: usize,
    layout: Option<Layout>,
    lines_read: u64,
    has_had_cell: bool,
}

impl Table {
    pub fn new(column: Option<String>, edit: Edit) -> Self {
        Self { column, edit, empty_cells: 0, input: Input::default() }
    }

    /// Reads a chunk, or with `None` ends the input. So does a problem that is returned.
    pub fn push(
        &mut self,
        chunk: Option<&[u8]>,
        sink: &mut CellSink,
        out: &mut Vec<u8>,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let mut text = take(&mut self.input.unread);
        text.extend_from_slice(chunk.unwrap_or_default());
        let length = text.len();
        if chunk.is_none() {
            text.extend_from_slice(FINAL_ENDING);
        }
        let stream =
            &mut Stream { text: &text, length, done: 0, is_end: chunk.is_none(), out, problems };
        let result = self.read(stream, sink);
        let done = stream.done;
        if result.is_err() || chunk.is_none() {
            self.input = Input::default();
        } else {
            text.drain(..done);
            self.input.unread = text;
        }
        result
    }

    fn read(&mut self, stream: &mut Stream, sink: &mut CellSink) -> Result<(), Problem> {
        let awaited = match (&self.input.layout, &self.column) {
            (Some(_), _) => self.input.awaited,
            (None, Some(_)) => HEAD_BYTES + BYTE_ORDER_MARK.len(),
            (None, None) => BYTE_ORDER_MARK.len(),
        };
        if stream.length < awaited && !stream.is_end {
            return Ok(());
        }
        let mut layout = match self.input.layout.take() {
            Some(layout) => layout,
            None => self.read_header(stream)?,
        };
        while stream.done < stream.length {
            let (rest, line) = (&stream.text[stream.done..], self.input.lines_read + 1);
            let stop = |message| Err(Problem::new(Outcome::Stops, line, message));
            let row = layout.row(rest);
            if row
                .as_ref()
                .map_or(rest.len().saturating_sub(FINAL_ENDING.len()), |row| row.extent.content)
                > MAX_ROW
            {
                return stop(
                    "The row is longer than 16 MB, or a quote is never closed. The rest was not read.",
                );
            }
            match row {
                Some(row) => self.read_row(&mut layout, &row, stream, sink),
                None if stream.is_end => {
                    return stop("A quote is never closed. The rest was not read.");
                }
                None => break,
            }
        }
        // Splitting a long row again for each chunk would take quadratic time.
        self.input.awaited =
            (2 * stream.length.saturating_sub(stream.done)).min(MAX_ROW + HEAD_BYTES);
        self.input.layout = Some(layout);
        Ok(())
    }

    fn read_header(&mut self, stream: &mut Stream) -> Result<Layout, Problem> {
        let start =
            if stream.text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let head = &stream.text[start..stream.text.len().min(start + HEAD_BYTES)];
        let is_empty = stream.is_end && stream.text[start..].trim_ascii().is_empty();
        let Some(column) = self.column.as_ref().filter(|_| !is_empty) else {
            stream.copy_to(start);
            return Ok(Layout { splitter: Splitter::new(None, b""), width: 1, index: 0 });
        };
        let header = header::find(head, column)?;
        let new_name = match &self.edit {
            Edit::Append(name) => Some(name.clone()),
            Edit::AppendBeside(ending) => {
                Some(format!("{}{ending}", header.names[header.index].trim()))
            }
            Edit::Nothing | Edit::Replace => None,
        };
        if let Some(name) = &new_name
            && !columns_named(&header.names, name).is_empty()
        {
            return Err(Problem::new(
                Outcome::Misuse,
                0,
                format!("There already is a column \"{name}\"."),
            ));
        }
        stream.copy_to(start + header.content);
        if let Some(name) = new_name {
            let needs_quotes = name.contains(['"', ',', ';', '\t', '\r', '\n']);
            let cell =
                if needs_quotes { format!("\"{}\"", name.replace('"', "\"\"")) } else { name };
            stream.out.extend([header.separator].iter().chain(cell.as_bytes()));
        }
        stream.copy_to(start + header.length);
        let splitter = Splitter::new(Some(header.separator), header.ending);
        let layout = Layout { splitter, width: header.names.len(), index: header.index };
        self.input.lines_read = layout.count_lines(&head[..header.length]);
        Ok(layout)
    }

    fn read_row(
        &mut self,
        layout: &mut Layout,
        row: &Row,
        stream: &mut Stream,
        sink: &mut CellSink,
    ) {
        let (start, line) = (stream.done, self.input.lines_read + 1);
        let whole = &stream.text[start..start + row.extent.length];
        let (content, ending) = whole.split_at(row.extent.content);
        let lines = 1 + layout.count_lines(content);
        self.input.lines_read += lines;
        if lines > 1 && layout.has_swallowed_rows(whole) {
            let cause = if row.extent.has_lone_feed {
                "Line endings are mixed"
            } else {
                "A quote is misplaced"
            };
            let message = format!("{cause}, so {lines} lines were read as one row.");
            stream.problems.push(Problem::new(Outcome::GoesOn, line, message));
        }
        let is_blank = row.values == 0 && (row.cell.is_none() || row.extent.cells == 1);
        match layout.misfit(row, ending) {
            _ if is_blank => {}
            Some(message) => stream.problems.push(Problem::new(Outcome::GoesOn, line, message)),
            None => self.edit_row(layout, row, line, stream, sink),
        }
        stream.copy_to(start + row.extent.length);
    }

    fn edit_row(
        &mut self,
        layout: &Layout,
        row: &Row,
        line: u64,
        stream: &mut Stream,
        sink: &mut CellSink,
    ) {
        let (start, span) = (stream.done, row.cell.clone().unwrap_or_default());
        let bytes = &stream.text[start + span.start..start + span.end];
        let written = String::from_utf8_lossy(bytes);
        let text = unwrapped(&written);
        if let (Edit::Append(_) | Edit::AppendBeside(_), Some(separator)) =
            (&self.edit, layout.splitter.separator)
        {
            stream.copy_to(start + row.fitted_end);
            stream.done = start + row.extent.content;
            let missing = layout.width.saturating_sub(row.extent.cells);
            stream.out.resize(stream.out.len() + missing + 1, separator);
        }
        if text.is_empty() {
            self.empty_cells += u64::from(row.values > 0);
            return;
        }
        let mut replaced = 0;
        // What is not UTF-8 is no ID, and has no positions in common with its text.
        if matches!((&self.edit, &written), (Edit::Replace, Cow::Borrowed(_))) {
            let offset = text.as_ptr().addr() - written.as_ptr().addr();
            // Braces are part of how a UUID is written.
            let braces = usize::from(
                written[..offset].ends_with('{') && written[offset + text.len()..].starts_with('}'),
            );
            stream.copy_to(start + span.start + offset - braces);
            replaced = text.len() + 2 * braces;
        }
        let is_first = !core::mem::replace(&mut self.input.has_had_cell, true);
        match sink(Cell { text, line }, stream.out) {
            Ok(()) => stream.done += replaced,
            Err(problem) => {
                let text = text.chars().take(100).collect();
                stream.problems.push(Problem { line, text, is_first, ..problem });
            }
        }
    }
}

/// The input of one push, and where its results go.
struct Stream<'a> {
    /// At the end of the input, [`FINAL_ENDING`] follows the `length` bytes of the file.
    text: &'a [u8],
    length: usize,
    done: usize,
    is_end: bool,
    out: &'a mut Vec<u8>,
    problems: &'a mut Vec<Problem>,
}

impl Stream<'_> {
    fn copy_to(&mut self, end: usize) {
        self.out.extend_from_slice(&self.text[self.done.min(self.length)..end.min(self.length)]);
        self.done = end;
    }
}
