//! Marking each hit of a scan as a repeat or as out of order.

use super::kinds::ULID_ROW;
use super::{Auditor, Found, Full, Sighting};
use crate::{Case, Ulid};

/// What stands out about a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    /// It was seen before.
    pub is_repeat: bool,
    /// A ULID is less than the ULID before it. Any other ID is older than the last of its kind.
    pub is_out_of_order: bool,
}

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
        let (auditor, text) = match found.text.try_into() {
            Ok(text) if found.row == ULID_ROW => (&mut self.ulids, text),
            _ => (&mut self.others, Ulid(found.value).encode(Case::Upper)),
        };
        let counts = |auditor: &Auditor| {
            (auditor.report().duplicates.count, auditor.report().out_of_order.count)
        };
        let before = counts(auditor);
        if let Some(sighting) = Sighting::new(&text, u32::try_from(found.line).unwrap_or(0)) {
            auditor.push(sighting).map_err(|full| (full, auditor.report().count))?;
        }
        let after = counts(auditor);
        let last_time = core::mem::replace(&mut self.last_times[found.row], found.time);
        let is_out_of_order =
            if found.row == ULID_ROW { after.1 > before.1 } else { found.time < last_time };
        Ok(Marks { is_repeat: after.0 > before.0, is_out_of_order })
    }
}
