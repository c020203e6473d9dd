//! Copying a table, with the changes that a sink makes to it.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use ulid_wasm::internal::{CELL_SEPARATORS, is_empty_cell, is_header, unwrapped};

use super::header::{Header, columns_named};
use super::row::Rows;
use super::split::Extent;
use super::{Cell, CellSink};
use crate::problem::{Problem, Problems};

/// How much of a cell a message gets.
const EXCERPT_CHARS: usize = 100;

/// What a sink's output becomes.
#[derive(Debug)]
pub enum Edit {
    /// It is all the output, and the table is not copied.
    NoCopy,
    /// It takes the place of the cell.
    Replace,
    /// It is a new last column of this name.
    Append(String),
    /// It is a new last column, named as the one that is read and then this.
    AppendBeside(&'static str),
}

impl Edit {
    /// What is added to the header, if the column at `index` is read.
    pub fn header_ending(&self, header: &Header, index: usize) -> Result<Vec<u8>, Problem> {
        let name = match self {
            Self::NoCopy | Self::Replace => return Ok(Vec::new()),
            Self::Append(name) => name.clone(),
            Self::AppendBeside(ending) => format!("{}{ending}", header.names[index].trim()),
        };
        if !columns_named(&header.names, &name).is_empty() {
            return Err(Problem::misuse(format!("There already is a column \"{name}\".")));
        }
        let is_special = |byte| {
            b"\"\r\n".contains(&byte) || CELL_SEPARATORS.contains(&byte) || byte == header.separator
        };
        let needs_quotes = name.bytes().any(is_special);
        let cell = if needs_quotes { format!("\"{}\"", name.replace('"', "\"\"")) } else { name };
        Ok([&[header.separator], cell.as_bytes()].concat())
    }
}

/// Copies the input of one push to the output, a stretch at a time.
pub struct Copier<'a> {
    pub text: &'a [u8],
    /// How much of the text is the file's, and how much is done with.
    pub length: usize,
    pub done: usize,
    pub is_copying: bool,
    pub out: &'a mut Vec<u8>,
}

impl Copier<'_> {
    pub fn up_to(&mut self, end: usize) {
        if self.is_copying {
            self.out
                .extend_from_slice(&self.text[self.done.min(self.length)..end.min(self.length)]);
        }
        self.done = end;
    }
}

/// Hands the cells of each row to a sink, and puts what that writes in its place.
pub struct Editor {
    pub edit: Edit,
    pub sink: Box<dyn CellSink>,
    pub problems: Problems,
    /// How many cells were empty, in rows that had other values.
    pub empty_cells: u64,
    /// The first line of a list, if it looks like a header. It is one only if an ID follows.
    pub header: Option<Problem>,
    /// Whether the input has had a cell, and whether it has had a good one.
    has_had_cell: bool,
    has_had_good_cell: bool,
}

impl Editor {
    pub fn new(edit: Edit, sink: Box<dyn CellSink>) -> Self {
        Self {
            edit,
            sink,
            problems: Problems::default(),
            empty_cells: 0,
            header: None,
            has_had_cell: false,
            has_had_good_cell: false,
        }
    }

    /// Edits the row at which the copier stands, and may leave its end to be copied.
    pub fn edit_row(&mut self, rows: &Rows, extent: Extent, line: u64, copier: &mut Copier) {
        let start = copier.done;
        let row = &copier.text[start..];
        let is_appending = matches!(self.edit, Edit::Append(_) | Edit::AppendBeside(_));
        if let Some(separator) = rows.splitter.separator.filter(|_| is_appending) {
            copier.up_to(start + rows.cells[rows.cells.len() - 1].end);
            copier.done = start + extent.content;
            copier.out.resize(copier.out.len() + rows.width - rows.cells.len() + 1, separator);
        }
        for span in rows.wanted.iter().map(|&index| rows.cells[index].clone()) {
            let bytes = &row[span.clone()];
            let written = str::from_utf8(bytes)
                .map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
            let text = unwrapped(&written);
            if is_empty_cell(text) {
                self.empty_cells += u64::from(rows.has_values(row) || rows.width == 1);
                // A database would load an empty cell as an empty string, so `NULL` stays `NULL`.
                if is_appending && !text.is_empty() {
                    copier.out.extend_from_slice(bytes.trim_ascii());
                }
                continue;
            }
            // What is not UTF-8 is no ID, and has no positions in common with its text.
            let is_replaced = matches!((&self.edit, &written), (Edit::Replace, Cow::Borrowed(_)));
            let place = if is_replaced { place_of(text, &written) } else { 0..0 };
            if is_replaced {
                copier.up_to(start + span.start + place.start);
            }
            let may_be_header = rows.splitter.separator.is_none() && !self.has_had_cell;
            self.has_had_cell = true;
            if self.take(&written, line, may_be_header, copier.out) {
                self.has_had_good_cell = true;
                copier.done += place.len();
            }
        }
    }

    /// Gives a cell to the sink, and returns whether it was good.
    pub fn take(
        &mut self,
        written: &str,
        line: u64,
        may_be_header: bool,
        out: &mut Vec<u8>,
    ) -> bool {
        let text = unwrapped(written);
        let cell = Cell { written, text, line, needs_message: !self.problems.is_full() };
        let Err(problem) = self.sink.take(cell, out) else { return true };
        let placed =
            || Problem { line, text: text.chars().take(EXCERPT_CHARS).collect(), ..problem };
        if may_be_header && is_header(text) {
            self.header = Some(placed());
        } else {
            self.problems.add(placed);
        }
        false
    }

    pub fn end_input(&mut self) {
        if !self.has_had_good_cell
            && let Some(problem) = self.header.take()
        {
            self.problems.add(|| problem);
        }
        self.has_had_cell = false;
        self.has_had_good_cell = false;
    }
}

/// Where a value stands in its cell. Braces are part of how a UUID is written.
fn place_of(value: &str, written: &str) -> Range<usize> {
    let start = value.as_ptr().addr() - written.as_ptr().addr();
    let end = start + value.len();
    let braces = usize::from(written[..start].ends_with('{') && written[end..].starts_with('}'));
    start - braces..end + braces
}
