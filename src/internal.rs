//! What the npm package's back end needs of this crate. Any release may change it.

pub use crate::base32::{REPAIRS, successor};
pub use crate::encode::{Encoder, Line};
pub use crate::error::{code, diagnosis};
pub use crate::lanes::*;
#[cfg(feature = "tools")]
pub use crate::tools::{kinds::internal::*, recognise::*, text::*};
pub use crate::uuid7::{COUNT_BITS, from_count, next_uuid7, with_uuid_bits};
