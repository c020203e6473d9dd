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

mod identify;
pub mod kinds;
pub(crate) mod recognise;
pub(crate) mod text;

pub use identify::{Identified, Refusal, identify};
pub use recognise::Damage;
