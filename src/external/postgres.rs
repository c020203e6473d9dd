//! postgres-types learns the column's type from the server, so an ID suits `uuid` and text alike.

use alloc::boxed::Box;
pub use alloc::string::ToString;

pub use bytes::BytesMut;
pub use postgres_types::{FromSql, IsNull, ToSql, Type, to_sql_checked};

pub use super::stored_text::parse_stored;

/// The error of postgres-types.
pub type Failure = Box<dyn core::error::Error + Send + Sync>;

#[doc(hidden)]
#[macro_export]
macro_rules! __impl_postgres {
    ($id:ty) => {
        const _: () = {
            use ::core::result::Result::{self, Ok};
            use $crate::Ulid;
            use $crate::internal::postgres::*;

            impl ToSql for $id {
                fn to_sql(&self, column: &Type, out: &mut BytesMut) -> Result<IsNull, Failure> {
                    match *column {
                        Type::UUID => Ulid::from(*self).to_bytes().as_slice().to_sql(column, out),
                        _ => self.to_string().to_sql(column, out),
                    }
                }

                fn accepts(column: &Type) -> bool {
                    holds_ids(column)
                }

                to_sql_checked!();
            }

            impl FromSql<'_> for $id {
                fn from_sql(column: &Type, raw: &[u8]) -> Result<Self, Failure> {
                    Ok(match *column {
                        Type::UUID => {
                            Self::from(Ulid::from_bytes(::core::convert::TryFrom::try_from(raw)?))
                        }
                        _ => parse_stored(<&str>::from_sql(column, raw)?)?,
                    })
                }

                fn accepts(column: &Type) -> bool {
                    holds_ids(column)
                }
            }
        };
    };
}

__impl_postgres!(Ulid);

/// Whether a column is of type `uuid`, or any kind of text.
pub fn holds_ids(column: &Type) -> bool {
    *column == Type::UUID || <&str as ToSql>::accepts(column)
}
