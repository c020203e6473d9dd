//! Other crates' traits for our IDs, each behind its feature.
//!
//! Each file has a macro that serves `Ulid` and the types of `id_type!` alike. That macro expands in
//! the user's crate, which cannot ask for our features, so the choice is made here.

#[cfg(feature = "postgres")]
pub mod postgres;
#[cfg(feature = "schemars")]
pub mod schemars;
#[cfg(feature = "serde")]
pub mod serde;
#[cfg(feature = "sqlx")]
pub mod sqlx;
#[cfg(any(feature = "postgres", feature = "sqlx"))]
mod stored_text;

#[cfg(not(feature = "postgres"))]
pub use crate::__impl_nothing as impl_postgres;
#[cfg(not(feature = "schemars"))]
pub use crate::__impl_nothing as impl_schemars;
#[cfg(not(feature = "serde"))]
pub use crate::__impl_nothing as impl_serde;
#[cfg(not(feature = "sqlx"))]
pub use crate::__impl_nothing as impl_sqlx;
#[cfg(feature = "postgres")]
pub use crate::__impl_postgres as impl_postgres;
#[cfg(feature = "schemars")]
pub use crate::__impl_schemars as impl_schemars;
#[cfg(feature = "serde")]
pub use crate::__impl_serde as impl_serde;
#[cfg(feature = "sqlx")]
pub use crate::__impl_sqlx as impl_sqlx;

#[doc(hidden)]
#[macro_export]
macro_rules! __impl_nothing {
    ($($ignored:tt)*) => {};
}
