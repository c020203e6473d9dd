//! Strict, fast [ULIDs](https://github.com/ulid/spec): 48 bits of Unix milliseconds and 80 random
//! bits, as 26 characters that sort by time.
//!
//! ```
//! use ulid_wasm::Ulid;
//!
//! let id = Ulid::generate();
//! assert_eq!(id.to_string().parse(), Ok(id));
//!
//! let old: Ulid = "01arz3ndektsv4rrffq69g5fav".parse()?;
//! assert_eq!(old.timestamp_ms(), 1_469_922_850_259);
//! assert_eq!(uuid::Uuid::from(old).to_string(), "01563e3a-b5d3-d676-4c61-efb99302bd5b");
//! assert!(old < id);
//!
//! // Nothing is wrapped or repaired: a first character above 7 would need more than 128 bits.
//! assert!("81ARZ3NDEKTSV4RRFFQ69G5FAV".parse::<Ulid>().is_err());
//! # Ok::<(), ulid_wasm::ParseError>(())
//! ```
//!
//! # Order
//!
//! IDs from [`Ulid::generate`] are in no order within a millisecond. Those of a [`SharedGenerator`]
//! only ever rise. A [`Generator`] has the same rules, and takes time and randomness as arguments:
//!
//! ```
//! use ulid_wasm::{Generator, Time, Ulid};
//!
//! // The clock is behind the last ID, so the generator counts on from that ID.
//! let last: Ulid = "01ARZ3NDEKTSV4RRFFQ69G5FAV".parse()?;
//! let next = Generator::after(last).next(Time::from_millis(5)?, &mut || Ok(0))?;
//! assert_eq!(next.to_string(), "01ARZ3NDEKTSV4RRFFQ69G5FAW");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `std` (default) | The system's clock and randomness, and `SystemTime`. Without it, the crate is `no_std` |
//! | `bindings` (default) | On wasm32 only: `generate` and `decode` as exports to JavaScript |
//! | `serde` | Text in readable formats, and 16 bytes in others |
//! | `tools` | Recognising, scanning and auditing IDs of many kinds |
//!
//! A program for wasm32 that wants no exports but its own uses `default-features = false` and
//! `features = ["std"]`.

#![no_std]

extern crate alloc;
// Cargo also builds this crate as a dynamic library where the target has those, and that needs a
// panic handler: `lean` brings one, and otherwise `std` must.
#[cfg(any(
    feature = "std",
    not(any(target_os = "none", all(target_arch = "wasm32", feature = "lean")))
))]
extern crate std;

pub mod base32;
mod convert;
mod encode;
mod error;
mod generator;
pub mod lanes;
mod parse;
mod pool;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "std")]
mod system;
mod time;
#[cfg(any(feature = "tools", all(feature = "npm", target_arch = "wasm32")))]
mod uuid7;
mod value;

#[cfg(feature = "tools")]
pub mod tools;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use base32::Case;
pub use encode::{Encoder, Line};
pub use error::{Error, ParseError};
pub use generator::{Generator, OnOverflow, Random, Step};
pub use pool::Pool;
#[cfg(feature = "std")]
pub use system::SharedGenerator;
pub use time::Time;
pub use value::Ulid;
