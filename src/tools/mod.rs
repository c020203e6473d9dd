//! What debugging needs: naming an ID, making other kinds, and scanning and auditing logs.

mod audit;
mod backfill;
mod damage;
mod escapes;
mod finder;
mod identify;
mod inspect;
pub mod kinds;
mod maker;
mod marks;
mod notes;
mod pieces;
mod refusal;
mod scan;
mod search;
#[cfg(feature = "sinks")]
pub mod sinks;

pub use audit::{Auditor, Finding, Full, Report, Sighting};
pub use backfill::Backfill;
pub use damage::Damage;
pub use finder::{CONTEXT, Finder, Found, find};
pub use identify::{Identified, Refusal, identify};
pub use inspect::{Inspection, Kind, Unrecognized, inspect};
pub use maker::{Maker, OtherKind};
pub use marks::{Marker, Marks};
pub use notes::Note;
pub use refusal::{diagnose, is_broken_ulid, nearest};
pub use scan::{Hit, Scanner};
pub use search::Search;
