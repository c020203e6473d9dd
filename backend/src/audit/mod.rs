//! Checking a list of IDs for repeats, disorder, guessable steps and mixed case.

mod auditor;
mod report;
mod seen;
mod sighting;

pub use auditor::{Auditor, MAX_IDS, TOO_MANY};
pub use report::Report;
