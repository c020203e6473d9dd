//! What the npm package's back end and the macros need of this crate. Any release may change it.

pub use alloc::string::{String, ToString};

pub use uuid::Uuid;

pub use crate::base32::{REPAIRS, successor};
pub use crate::constant::parse_constant;
pub use crate::encode::{Encoder, Line};
pub use crate::error::{code, diagnosis};
pub use crate::external::*;
pub use crate::lanes::*;
pub use crate::prefix::{is_name_byte, is_prefix, missing_separator};
#[cfg(feature = "tools")]
pub use crate::tools::{kinds::internal::*, recognise::*, text::*};
pub use crate::typed::{parse_typed, write_typed};
pub use crate::uuid7::{COUNT_BITS, from_count, next_uuid7, with_uuid_bits};
