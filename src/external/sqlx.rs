//! An ID is a `uuid` in PostgreSQL and text in SQLite.
//!
//! The code is generic over the database, because naming SQLite's would link that library into
//! every program that uses this feature.

pub use sqlx::encode::IsNull;
pub use sqlx::error::BoxDynError;
pub use sqlx::postgres::{PgHasArrayType, PgTypeInfo};
pub use sqlx::{Database, Decode, Encode, Type, ValueRef};

#[doc(hidden)]
#[macro_export]
macro_rules! __impl_sqlx {
    ($id:ty) => {
        const _: () = {
            use ::core::result::Result::{self, Ok};
            use $crate::Ulid;
            use $crate::internal::sqlx::*;
            use $crate::internal::{String, ToString, Uuid};

            impl<DB: Database> Type<DB> for $id
            where
                Uuid: Type<DB>,
                String: Type<DB>,
            {
                fn type_info() -> DB::TypeInfo {
                    if has_uuids::<DB>() { Uuid::type_info() } else { String::type_info() }
                }

                fn compatible(column: &DB::TypeInfo) -> bool {
                    *column == Self::type_info() || String::compatible(column)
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
                    if has_uuids::<DB>() {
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
                        Ok(<&str>::decode(value)?.parse()?)
                    }
                }
            }

            impl PgHasArrayType for $id {
                fn array_type_info() -> PgTypeInfo {
                    Uuid::array_type_info()
                }

                fn array_compatible(column: &PgTypeInfo) -> bool {
                    Uuid::array_compatible(column) || String::array_compatible(column)
                }
            }
        };
    };
}

__impl_sqlx!(Ulid);

/// Whether IDs are bound as UUIDs. Any database but our two fails to compile.
pub fn has_uuids<DB: Database>() -> bool {
    const {
        match DB::NAME.as_bytes() {
            b"PostgreSQL" => true,
            b"SQLite" => false,
            _ => panic!("IDs work with PostgreSQL and SQLite. Elsewhere, use sqlx::types::Text."),
        }
    }
}
