//! What becomes of the IDs in a log. These sinks write the command's output themselves.

mod annotation;
mod histogram;
mod hit_list;
mod text_audit;

pub use annotation::Annotation;
pub use histogram::Histogram;
pub use hit_list::HitList;
pub use text_audit::TextAudit;
use ulid_scan::lines::MatchingLines;
use ulid_scan::{Counts, Sink};

use crate::problem::Problems;
use crate::summary::Summary;

/// A sink, and what it has to report besides its output.
pub trait LogSink: Sink {
    fn summary(&self) -> Summary<'_> {
        Summary::default()
    }

    /// The counts of the scan, corrected for the IDs that the sink has read by itself.
    fn with_own_counts(&self, scanned: Counts) -> Counts {
        scanned
    }

    fn problems(&mut self) -> Option<&mut Problems> {
        None
    }
}

impl LogSink for MatchingLines {
    fn summary(&self) -> Summary<'_> {
        Summary { lines: self.count, ..Summary::default() }
    }
}
