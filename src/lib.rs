#![cfg_attr(feature = "std", doc = include_str!("README.md"))]
#![cfg_attr(not(feature = "std"), doc = "Strict, fast ULIDs.")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod base32;
#[cfg(all(feature = "bindings", target_arch = "wasm32"))]
pub mod bindings;
mod constant;
mod convert;
mod encode;
mod error;
mod external;
mod forms;
mod generator;
#[doc(hidden)]
pub mod internal;
mod iso;
mod parse;
mod prefix;
mod simd;
#[cfg(feature = "std")]
mod system;
mod time;
#[cfg(feature = "tools")]
pub mod tools;
mod typed;
mod uuid7;
mod value;

pub use base32::Case;
pub use error::{Error, ParseError};
pub use generator::{Generator, OnOverflow, Random, Step};
#[cfg(feature = "std")]
pub use system::{SharedGenerator, try_uuid7, uuid7};
pub use time::Time;
pub use typed::ParseIdError;
pub use value::Ulid;

/// Other forms of an ID, for `#[serde(with = "…")]`.
#[cfg(feature = "serde")]
pub mod serde {
    pub use crate::external::serde::{as_text, as_u128, as_uuid};
}
