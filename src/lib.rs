#![cfg_attr(feature = "std", doc = include_str!("README.md"))]
#![cfg_attr(not(feature = "std"), doc = "Strict, fast ULIDs.")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]

extern crate alloc;
// Cargo also builds this crate as a dynamic library where the target has those, and that needs a
// panic handler: `lean` brings one, and otherwise `std` must.
#[cfg(any(
    feature = "std",
    not(any(target_os = "none", all(target_arch = "wasm32", feature = "lean")))
))]
extern crate std;

#[doc(hidden)]
pub mod base32;
mod convert;
mod encode;
mod error;
mod generator;
#[doc(hidden)]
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
#[doc(hidden)]
pub mod wasm;

#[doc(inline)]
pub use base32::Case;
#[doc(hidden)]
pub use encode::{Encoder, Line};
pub use error::{Error, ParseError};
pub use generator::{Generator, OnOverflow, Random, Step};
#[doc(hidden)]
pub use pool::Pool;
#[cfg(feature = "std")]
pub use system::SharedGenerator;
pub use time::Time;
pub use value::Ulid;
