//! What debugging needs: naming an ID, making other kinds, and scanning and auditing logs.

mod audit;
mod escapes;
mod inspect;
mod kinds;
mod ksuid;
mod notes;
mod scan;

pub use audit::{Auditor, Finding, Full, Report, Sighting};
pub use inspect::{Inspection, Kind, Unrecognized, inspect};
pub use kinds::{Maker, OtherKind};
pub use notes::Note;
pub use scan::{Hit, Scanner};
