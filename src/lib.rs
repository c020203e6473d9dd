//! A strict ULID codec and generator.
//!
//! The core knows nothing of JavaScript: time and randomness are arguments.
//!
//! ```
//! use ulid_wasm::{Generator, Time, Ulid};
//!
//! let id = Ulid::parse(b"01arz3ndektsv4rrffq69g5fav")?;
//! assert_eq!(id.time().millis(), 1_469_922_850_259);
//!
//! // The clock is behind the last ID, so the generator counts on from that ID.
//! let next = Generator::after(id).next(Time::MIN, &mut || Ok(0))?;
//! assert_eq!(next.to_string(), "01ARZ3NDEKTSV4RRFFQ69G5FAW");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(all(target_arch = "wasm32", feature = "lean"), no_std)]

extern crate alloc;

pub mod base32;
mod encode;
mod error;
mod generator;
pub mod lanes;
mod parse;
mod pool;
mod time;
mod value;

#[cfg(feature = "tools")]
pub mod tools;
#[cfg(all(target_arch = "wasm32", feature = "npm"))]
pub mod wasm;

pub use base32::Case;
pub use encode::{Encoder, Line};
pub use error::{Error, ParseError};
pub use generator::{Generator, OnOverflow, Random, Step};
pub use pool::Pool;
pub use time::Time;
pub use value::Ulid;
