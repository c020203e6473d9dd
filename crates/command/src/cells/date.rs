//! `annotate --column`.

use alloc::vec::Vec;

use ulid_scan::{Dates, Pipeline};

use super::read::{read_expected, read_id};
use crate::csv::{Cell, CellSink};
use crate::problem::Problem;
use crate::summary::Summary;

const NO_TIME: &str = "This ID holds no time. If the column has stored ULIDs, add --as ulid.";
const IMPLAUSIBLE: &str = "Its date is before 2000 or over a year from now, so it is left out.";

pub struct DateCells {
    pub pipeline: Pipeline,
    pub dates: Dates,
}

impl CellSink for DateCells {
    fn take(&mut self, cell: Cell, out: &mut Vec<u8>) -> Result<(), Problem> {
        let mut found = read_expected(&cell, &self.pipeline)?;
        let is_selected = self.pipeline.takes_cell(&mut found);
        let time = found.time.ok_or(NO_TIME)?;
        if !self.pipeline.search.plausible.contains(time) {
            return Err(IMPLAUSIBLE.into());
        }
        if is_selected {
            self.dates.write(time, out);
        }
        Ok(())
    }

    fn is_good(&self, text: &str) -> bool {
        read_id(text, self.pipeline.search.plausible).is_ok()
    }

    fn summary(&self) -> Summary<'_> {
        Summary { counts: self.pipeline.counts(), ..Summary::default() }
    }
}
