//! An ID is bound as text, unless its type was declared for a `uuid` column of PostgreSQL.
//!
//! Text is the default because a mistake then fails: PostgreSQL never casts text into a `uuid`
//! column, but it does cast a `uuid` into a text column.
//!
//! The code is generic over the database, because naming SQLite's would link that library into
//! every program that uses this feature.

pub use alloc::string::{String, ToString};

pub use sqlx::encode::IsNull;
pub use sqlx::error::BoxDynError;
pub use sqlx::postgres::{PgHasArrayType, PgTypeInfo};
pub use sqlx::{Database, Decode, Encode, Type, ValueRef};
pub use uuid::Uuid;

pub use super::stored_text::parse_stored;

/// How a type of ID is sent to PostgreSQL.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    /// With its prefix.
    Text,
    /// As its 128 bits.
    Uuid,
}

#[doc(hidden)]
#[macro_export]
macro_rules! __impl_sqlx {
    ($id:ty, $binding:ident) => {
        const _: () = {
            use ::core::result::Result::{self, Ok};
            use $crate::Ulid;
            use $crate::internal::sqlx::*;

            const WANTS_UUID: bool = ::core::matches!(Binding::$binding, Binding::Uuid);

            impl<DB: Database> Type<DB> for $id
            where
                Uuid: Type<DB>,
                String: Type<DB>,
            {
                fn type_info() -> DB::TypeInfo {
                    if WANTS_UUID && has_uuids::<DB>() {
                        Uuid::type_info()
                    } else {
                        String::type_info()
                    }
                }

                fn compatible(column: &DB::TypeInfo) -> bool {
                    String::compatible(column) || (has_uuids::<DB>() && Uuid::compatible(column))
                }
            }

            impl<'q, DB: Database> Encode<'q, DB> for $id
            where
                Uuid: Encode<'q, DB>,
                String: Encode<'q, DB>,
            {
                fn encode_by_ref(
                    &self,
                    out: &mut DB::ArgumentBuffer,
                ) -> Result<IsNull, BoxDynError> {
                    if WANTS_UUID && has_uuids::<DB>() {
                        Ulid::from(*self).to_uuid().encode(out)
                    } else {
                        self.to_string().encode(out)
                    }
                }
            }

            impl<'r, DB: Database> Decode<'r, DB> for $id
            where
                Uuid: Decode<'r, DB> + Type<DB>,
                &'r str: Decode<'r, DB>,
            {
                fn decode(value: DB::ValueRef<'r>) -> Result<Self, BoxDynError> {
                    if has_uuids::<DB>() && Uuid::compatible(&value.type_info()) {
                        Ok(Self::from(Ulid::from(Uuid::decode(value)?)))
                    } else {
                        Ok(parse_stored(<&str>::decode(value)?)?)
                    }
                }
            }

            impl PgHasArrayType for $id {
                fn array_type_info() -> PgTypeInfo {
                    if WANTS_UUID { Uuid::array_type_info() } else { String::array_type_info() }
                }

                fn array_compatible(column: &PgTypeInfo) -> bool {
                    Uuid::array_compatible(column) || String::array_compatible(column)
                }
            }
        };
    };
}

__impl_sqlx!(Ulid, Text);

/// Whether a database has a type for UUIDs. Any database but our two fails to compile.
pub fn has_uuids<DB: Database>() -> bool {
    const {
        match DB::NAME.as_bytes() {
            b"PostgreSQL" => true,
            b"SQLite" => false,
            _ => panic!("IDs work with PostgreSQL and SQLite. Elsewhere, use sqlx::types::Text."),
        }
    }
}
