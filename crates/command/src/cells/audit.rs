//! `audit --column`.

use alloc::vec::Vec;

use ulid_scan::Pipeline;
use ulid_scan::audit::Auditor;

use super::read::{read_expected, read_id};
use crate::csv::{Cell, CellSink};
use crate::problem::Problem;
use crate::summary::Summary;

pub struct AuditCells {
    pub pipeline: Pipeline,
    pub auditor: Auditor,
}

impl CellSink for AuditCells {
    fn take(&mut self, cell: Cell, _: &mut Vec<u8>) -> Result<(), Problem> {
        let mut found = read_expected(&cell, &self.pipeline)?;
        if self.pipeline.takes_cell(&mut found) {
            self.auditor.add(&found);
        }
        Ok(())
    }

    fn is_good(&self, text: &str) -> bool {
        read_id(text, self.pipeline.search.plausible).is_ok()
    }

    fn check_room(&self) -> Result<(), Problem> {
        Ok(self.auditor.check_room()?)
    }

    fn summary(&self) -> Summary<'_> {
        let report = Some(&self.auditor.report);
        Summary { counts: self.pipeline.counts(), report, ..Summary::default() }
    }
}
