//! Checking a list of IDs for repeats, disorder, guessable steps and mixed case.

mod audited_id;
mod auditor;
mod report;
mod seen;

pub use auditor::{Auditor, MAX_IDS, Marks, TOO_MANY};
pub use report::Report;
