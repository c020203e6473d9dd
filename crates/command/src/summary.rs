//! What a job has gathered, besides its output.

use alloc::vec::Vec;

use serde::Serialize;
use ulid_scan::Counts;
use ulid_scan::audit::Report;

use crate::hints::Hints;

/// A field that a job has no use for is empty.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary<'a> {
    pub counts: Counts,
    pub hints: Hints,
    pub report: Option<&'a Report>,
    /// How many lines or cells had no ID.
    pub without_id: u64,
    /// How many rows had fewer cells than the header.
    pub short_rows: u64,
    /// The first line of a list, if it was skipped as a header.
    pub header: Option<(u64, &'a str)>,
    /// How many lines `grep` wanted.
    pub lines: u64,
    /// The start and the count of each interval of a histogram.
    pub intervals: Vec<(i64, u64)>,
}
