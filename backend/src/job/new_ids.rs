//! A column of new IDs. Time zones live in JavaScript, so each chunk takes two steps: its cells go
//! up as JSON, and their times come back as numbers.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::cells::{Format, Spelling};
use super::write_json;
use crate::backfill::Backfill;
use crate::csv::{Cell, Table};
use crate::problem::Problem;
use ulid_wasm::{Error, Random, Time};

/// In bytes. No time is longer.
const MAX_CELL: usize = 1000;

pub struct NewIds {
    format: Format,
    backfill: Backfill,
    /// The rows of the last chunk, and where in them each ID goes.
    rows: Vec<u8>,
    gaps: Vec<usize>,
}

#[derive(Default, Serialize)]
struct Cells {
    texts: Vec<String>,
    lines: Vec<u64>,
}

impl NewIds {
    pub fn new(format: Format) -> Self {
        Self { format, backfill: Backfill::default(), rows: Vec::new(), gaps: Vec::new() }
    }

    /// Holds the rows of a chunk, and writes the cells whose times are needed.
    pub fn ask_times(
        &mut self,
        table: &mut Table,
        chunk: Option<&[u8]>,
        out: &mut Vec<u8>,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let mut cells = Cells::default();
        let keep = &mut |Cell { text, line }: Cell, rows: &mut Vec<u8>| {
            if text.len() > MAX_CELL {
                return Err("This is too long for a time.".into());
            }
            self.gaps.push(rows.len());
            cells.texts.push(text.into());
            cells.lines.push(line);
            Ok(())
        };
        let result = table.push(chunk, keep, &mut self.rows, problems);
        write_json(&cells, out);
        result
    }

    /// Writes the rows that are held, each with an ID of its time.
    pub fn write_rows(
        &mut self,
        times: &[u8],
        random: &mut dyn Random,
        out: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let mut copied = 0;
        for (gap, time) in self.gaps.drain(..).zip(times.as_chunks().0) {
            out.extend_from_slice(&self.rows[copied..gap]);
            copied = gap;
            let Ok(time) = Time::new(f64::from_le_bytes(*time)) else { continue };
            let id = match self.format.spelling {
                Spelling::Ulid => self.backfill.ulid(time, random)?,
                _ => self.backfill.uuid7(time, random)?.into(),
            };
            out.extend_from_slice(self.format.prefix.as_bytes());
            self.format.write(id, out);
        }
        out.extend_from_slice(&self.rows[copied..]);
        self.rows.clear();
        Ok(())
    }
}
