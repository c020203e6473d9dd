//! Released items that the product no longer uses. Each is a thin adapter.

#![deprecated = "use `identify`, `kinds::generators`, `Auditor` and `Pipeline`"]
#![allow(deprecated)]

mod inspect;
#[cfg(feature = "sinks")]
mod line_audit;
mod maker;
mod marker;
mod scanner;

pub use inspect::{Inspection, Kind, inspect};
#[cfg(feature = "sinks")]
pub use line_audit::LineAudit;
pub use maker::{Maker, OtherKind};
pub use marker::Marker;
pub use scanner::{Finder, Hit, Scanner};
