//! A stream of CSV, whose cells go to a sink.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::{replace, take};

use super::edit::{Cell, Copy, Edit, place_of, value_of};
use super::header::{self, HEAD_BYTES, index_of};
use super::row::Rows;
use super::split::{Extent, FINAL_ENDING, Splitter};
use crate::command::problem::{Problem, Problems};

const MAX_ROW: usize = 16_000_000;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Takes a cell, and writes a value for it. If it fails, it has written nothing.
type CellSink<'a> = dyn FnMut(Cell, &mut Vec<u8>) -> Result<(), Problem> + 'a;

#[derive(Debug)]
pub struct Table {
    /// None to read plain lines.
    columns: Vec<String>,
    edit: Edit,
    pub problems: Problems,
    /// How many cells were empty, in rows that had other values.
    pub empty_cells: u64,
    input: Input,
}

/// The state of the input that is being read.
#[derive(Debug, Default)]
struct Input {
    unread: Vec<u8>,
    /// How much must be unread before it is worth splitting again.
    awaited: usize,
    rows: Option<Rows>,
    lines_read: u64,
    has_had_cell: bool,
    is_cut: bool,
}

impl Table {
    pub fn new(columns: Vec<String>, edit: Edit) -> Self {
        Self {
            columns,
            edit,
            problems: Problems::default(),
            empty_cells: 0,
            input: Input::default(),
        }
    }

    /// Says that the input ends early. A last row without an ending is then not read.
    pub fn cut(&mut self) {
        self.input.is_cut = true;
    }

    /// Reads a chunk, or with `None` ends the input. So does a problem that is returned. `is_good`
    /// says whether the sink would take a text.
    pub fn push(
        &mut self,
        chunk: Option<&[u8]>,
        sink: &mut CellSink,
        is_good: &dyn Fn(&str) -> bool,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let mut text = take(&mut self.input.unread);
        let length = text.len() + chunk.map_or(0, <[u8]>::len);
        text.extend_from_slice(chunk.unwrap_or(FINAL_ENDING));
        let copy = &mut Copy { text: &text, length, done: 0, out };
        let (result, done) = (self.read(copy, chunk.is_none(), sink, is_good), copy.done);
        if result.is_err() || chunk.is_none() {
            self.input = Input::default();
        } else {
            text.drain(..done);
            self.input.unread = text;
        }
        result
    }

    fn read(
        &mut self,
        copy: &mut Copy,
        is_end: bool,
        sink: &mut CellSink,
        is_good: &dyn Fn(&str) -> bool,
    ) -> Result<(), Problem> {
        let head = BYTE_ORDER_MARK.len() + if self.columns.is_empty() { 0 } else { HEAD_BYTES };
        if !is_end
            && copy.length < if self.input.rows.is_some() { self.input.awaited } else { head }
        {
            return Ok(());
        }
        let mut rows = self.input.rows.take().map_or_else(|| self.read_header(copy, is_end), Ok)?;
        while copy.done < copy.length {
            let (start, line) = (copy.done, self.input.lines_read + 1);
            let (rest, stop) = (&copy.text[start..], |message| Err(Problem::at(line, message)));
            let extent = rows.next(rest);
            if extent.map_or(rest.len().saturating_sub(FINAL_ENDING.len()), |row| row.content)
                > MAX_ROW
            {
                return stop(
                    "The row is longer than 16 MB, or a quote is never closed. The rest was not read.",
                );
            } else if self.input.is_cut
                && extent.is_none_or(|row| start + row.content >= copy.length)
            {
                copy.up_to(copy.length);
                return stop("This row is cut off, so it was copied but not read.");
            }
            match extent {
                Some(extent) if self.check_row(&rows, &rest[..extent.length], extent, is_good) => {
                    self.edit_row(&rows, extent, line, copy, sink)
                }
                Some(_) => {}
                None if is_end => return stop("A quote is never closed. The rest was not read."),
                None => break,
            }
            copy.up_to(start + extent.map_or(0, |row| row.length));
        }
        // Splitting a long row again for each chunk would take quadratic time.
        self.input.awaited = (2 * copy.length.saturating_sub(copy.done)).min(MAX_ROW + HEAD_BYTES);
        self.input.rows = Some(rows);
        Ok(())
    }

    fn read_header(&mut self, copy: &mut Copy, is_end: bool) -> Result<Rows, Problem> {
        let start = if copy.text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let head = &copy.text[start..copy.text.len().min(start + HEAD_BYTES)];
        let is_empty = is_end && copy.text[start..].trim_ascii().is_empty();
        let Some(first) = self.columns.first().filter(|_| !is_empty) else {
            copy.up_to(start);
            return Ok(Rows::new(Splitter::new(None, b""), 1, [0].into()));
        };
        let header = header::find(head, first)?;
        let mut wanted = self
            .columns
            .iter()
            .map(|column| index_of(&header.names, column))
            .collect::<Result<Vec<_>, _>>()?;
        wanted.sort_unstable();
        wanted.dedup();
        let ending = self.edit.header_ending(&header, wanted[0])?;
        copy.up_to(start + header.content);
        copy.out.extend(ending);
        copy.up_to(start + header.length);
        let rows = Rows::new(
            Splitter::new(Some(header.separator), header.ending),
            header.names.len(),
            wanted,
        );
        self.input.lines_read = rows.count_lines(&head[..header.length]);
        Ok(rows)
    }

    /// Counts the lines of a row and reports its faults. Returns whether its cells are to be read.
    fn check_row(
        &mut self,
        rows: &Rows,
        row: &[u8],
        extent: Extent,
        is_good: &dyn Fn(&str) -> bool,
    ) -> bool {
        let (line, lines) =
            (self.input.lines_read + 1, 1 + rows.count_lines(&row[..extent.content]));
        self.input.lines_read += lines;
        if lines > 1 && rows.hides_row(row, extent, is_good) {
            let cause = if extent.has_lone_feed {
                "Line endings are mixed"
            } else {
                "A quote is misplaced"
            };
            self.problems.add(|| {
                Problem::at(line, format!("{cause}, so {lines} lines were read as one row."))
            });
        }
        if row.trim_ascii().is_empty() && extent.cells == 1
            || (!rows.has_wanted_cells() && !rows.has_values(row))
        {
            return false;
        }
        rows.misfit(row, extent)
            .map(|message| self.problems.add(|| Problem::at(line, message)))
            .is_none()
    }

    fn edit_row(
        &mut self,
        rows: &Rows,
        extent: Extent,
        line: u64,
        copy: &mut Copy,
        sink: &mut CellSink,
    ) {
        let (start, row) = (copy.done, &copy.text[copy.done..]);
        let is_replacing = matches!(self.edit, Edit::Replace);
        if let Some(separator) = rows.splitter.separator.filter(|_| !is_replacing) {
            copy.up_to(start + rows.cells[rows.cells.len() - 1].end);
            copy.done = start + extent.content;
            copy.out.resize(copy.out.len() + rows.width - rows.cells.len() + 1, separator);
        }
        for span in rows.wanted.iter().map(|&index| rows.cells[index].clone()) {
            let bytes = &row[span.clone()];
            let written = str::from_utf8(bytes)
                .map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
            let Some(text) = value_of(&written) else {
                self.empty_cells += u64::from(rows.has_values(row) || rows.width == 1);
                continue;
            };
            // What is not UTF-8 is no ID, and has no positions in common with its text.
            let place = (is_replacing && matches!(written, Cow::Borrowed(_)))
                .then(|| place_of(text, &written));
            if let Some(place) = &place {
                copy.up_to(start + span.start + place.start);
            }
            let is_first = !replace(&mut self.input.has_had_cell, true);
            match sink(Cell { text, line }, copy.out) {
                Ok(()) => copy.done += place.map_or(0, |place| place.len()),
                Err(problem) => self.problems.add(|| Problem {
                    line,
                    text: text.chars().take(100).collect(),
                    is_first,
                    ..problem
                }),
            }
        }
    }
}
