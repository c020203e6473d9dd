//! Marking each hit of a scan as a repeat or as out of order.

use crate::tools::audit::{Auditor, Full, Marks};
use crate::tools::kinds::ULID_ROW;
use crate::tools::scan::Found;

/// Audits the ULIDs among hits of any kinds, and marks every hit.
#[derive(Debug)]
pub struct Marker {
    ulids: Auditor,
    /// Serves only to find repeats.
    others: Auditor,
    last_times: [i64; 16],
}

impl Marker {
    /// A marker for up to `limit` ULIDs, and as many other IDs.
    pub fn new(limit: u32) -> Self {
        Self { ulids: Auditor::new(limit), others: Auditor::new(limit), last_times: [0; 16] }
    }

    /// The audit of the ULIDs.
    pub fn auditor(&self) -> &Auditor {
        &self.ulids
    }

    /// Takes the next hit into account.
    ///
    /// # Errors
    ///
    /// [`Full`], with how many IDs the auditor in question holds.
    pub fn mark(&mut self, found: &Found) -> Result<Marks, (Full, u32)> {
        let is_ulid = found.row == ULID_ROW;
        let auditor = if is_ulid { &mut self.ulids } else { &mut self.others };
        let marks = auditor.add(found).map_err(|full| (full, auditor.report().count))?;
        let is_older = found.time < core::mem::replace(&mut self.last_times[found.row], found.time);
        Ok(if is_ulid { marks } else { Marks { is_out_of_order: is_older, ..marks } })
    }
}
