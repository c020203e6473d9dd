//! An ID's schema is a string with a pattern: either letter case for input, and upper case for output.

pub use alloc::borrow::Cow;
use alloc::format;

use schemars::json_schema;
pub use schemars::{JsonSchema, Schema, SchemaGenerator};

use crate::Ulid;
use crate::prefix::missing_separator;

#[doc(hidden)]
#[macro_export]
macro_rules! __impl_schemars {
    ($id:ident, $prefix:literal) => {
        const _: () = {
            use $crate::internal::schemars::*;

            impl JsonSchema for $id {
                fn schema_name() -> Cow<'static, str> {
                    ::core::stringify!($id).into()
                }

                fn schema_id() -> Cow<'static, str> {
                    ::core::concat!("ulid_wasm::", ::core::stringify!($id), "::", $prefix).into()
                }

                fn inline_schema() -> bool {
                    true
                }

                fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                    schema_of($prefix, generator)
                }
            }
        };
    };
}

__impl_schemars!(Ulid, "");

/// The schema of the IDs with this prefix, which is empty for none.
pub fn schema_of(prefix: &str, generator: &SchemaGenerator) -> Schema {
    let separator = if prefix.is_empty() { "" } else { missing_separator(prefix) };
    let lower_case = if generator.contract().is_deserialize() { "a-hjkmnp-tv-z" } else { "" };
    let pattern = format!("^{prefix}{separator}[0-7][0-9A-HJKMNP-TV-Z{lower_case}]{{25}}$");
    json_schema!({ "type": "string", "pattern": pattern })
}
