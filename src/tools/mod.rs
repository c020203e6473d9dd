//! Recognising and dating IDs of many kinds.
//!
//! ```
//! use ulid_wasm::Time;
//! use ulid_wasm::tools::{identify, kinds::Plausible};
//!
//! let plausible = Plausible::at(Time::from_millis(1_800_000_000_000)?);
//! let found = identify("see ORD-01ARZ3NDEKTSV4RRFFQ69G5FAV", None, plausible).unwrap();
//! assert_eq!((found.kind.name, found.prefix), ("ulid", Some("ORD")));
//! assert_eq!(found.id.time, Some(1_469_922_850_259));
//! # Ok::<(), ulid_wasm::Error>(())
//! ```

// Much that is private to the crate serves only the command's wasm module.
#![cfg_attr(
    not(all(feature = "npm-command", target_arch = "wasm32")),
    allow(dead_code, unused_imports)
)]

// Each module uses only those before it: kinds, text, recognise, scan, audit, sinks,
// problem, csv, job.
mod audit;
mod backfill;
#[cfg(feature = "npm-command")]
mod csv;
#[cfg(feature = "npm-tools")]
#[doc(hidden)]
pub mod job;
pub mod kinds;
mod legacy;
#[cfg(feature = "npm-tools")]
mod problem;
mod recognise;
mod scan;
#[cfg(feature = "sinks")]
#[doc(hidden)]
pub mod sinks;
mod text;

#[doc(hidden)]
pub use audit::{Auditor, Finding, Full, Marks, Report, Sighting};
#[doc(hidden)]
pub use backfill::Backfill;
#[doc(hidden)]
pub use kinds::Note;
#[allow(deprecated)]
#[doc(hidden)]
pub use legacy::{Finder, Hit, Inspection, Kind, Maker, Marker, OtherKind, Scanner, inspect};
#[doc(hidden)]
pub use recognise::{Damage, Unrecognized, diagnose, is_broken_ulid, nearest};
pub use recognise::{Identified, Refusal, identify};
#[doc(hidden)]
pub use scan::{CONTEXT, Found, Search, find};
