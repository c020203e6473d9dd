//! Checking a list of IDs for repeats, disorder, guessable steps and mixed case.

mod auditor;
mod seen;

pub use auditor::{Auditor, Finding, MAX_IDS, Marks, Place, Report};
pub use seen::{Full, Sighting};
