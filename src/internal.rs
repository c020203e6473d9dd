//! What the macros and this repository's other crates need of this one. Any release may change it.

pub use crate::base32::{REPAIRS, successor};
pub use crate::constant::parse_constant;
pub use crate::encode::{Encoder, Line};
pub use crate::error::{diagnosis, error_code};
#[cfg(feature = "postgres")]
pub use crate::external::postgres;
#[cfg(feature = "schemars")]
pub use crate::external::schemars;
#[cfg(feature = "serde")]
pub use crate::external::serde;
#[cfg(feature = "sqlx")]
pub use crate::external::sqlx;
pub use crate::external::{impl_postgres, impl_schemars, impl_serde, impl_sqlx};
pub use crate::forms::{Forms, write_uuid};
pub use crate::generator::{LastMade, StepFacts, is_far_ahead};
pub use crate::iso::{ISO_LEN, write_iso};
pub use crate::parse::diagnose;
pub use crate::prefix::{is_name_byte, is_prefix, prefix_length};
#[cfg(target_arch = "wasm32")]
pub use crate::simd::vector;
pub use crate::simd::{classify, equal, scalar};
#[cfg(feature = "std")]
pub use crate::system::Uuid7Sequence;
#[cfg(feature = "tools")]
pub use crate::tools::{
    kinds::digits::{is_all_digits, mixes_cases, without_hex_mark},
    kinds::generator::{GeneratorState, IdGenerator, Request},
    kinds::model::Scanned,
    kinds::table::{BYTES_ROW, OBJECT_ID_ROW, ULID_ROW, UUID_ROW, UUID_TEXT_LEN, read_any_kind},
    recognise::{Located, Mention, locate, locate_listed, mentions, unwrapped},
    text::{CELL_SEPARATORS, Prefix, is_cell_separator, is_empty_cell, is_header, is_id_name},
    text::{ends_with_escape, may_continue_escape, without_terminal_code},
};
pub use crate::typed::{TypedText, parse_typed};
pub use crate::uuid7::{FREE_BITS, next_uuid7, uuid7_from_count, with_uuid_bits};
