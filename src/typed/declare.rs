//! The macro that declares a type of ID.

/// Declares a type for the IDs of one prefix, as `idType` does in the npm package.
///
/// A prefix is 1 to 63 letters, digits, `_` or `-`, and starts with a letter or a digit. It may end
/// with its separator: `_`, `-`, `:` or `#`. Otherwise `_` follows it. Either case is read after the
/// prefix, and upper case is written. The type is `Copy`, has 16 bytes, sorts by time, and works with
/// each of the crate's features.
///
/// sqlx binds it as text. For a `uuid` column in PostgreSQL, write `id_type!(pub OrderId, "order", uuid)`.
///
/// ```
/// use ulid_wasm::{Ulid, id_type};
///
/// id_type!(pub OrderId, "order");
///
/// let id: OrderId = "order_01arz3ndektsv4rrffq69g5fav".parse()?;
/// assert_eq!(id.to_string(), "order_01ARZ3NDEKTSV4RRFFQ69G5FAV");
/// assert!(OrderId::min(id.time()) < id && id < OrderId::max(id.time()));
/// assert_eq!(OrderId::from(Ulid::from(id)), id);
/// assert!("user_01ARZ3NDEKTSV4RRFFQ69G5FAV".parse::<OrderId>().is_err());
/// # Ok::<(), ulid_wasm::ParseIdError>(())
/// ```
///
/// ```compile_fail,E0080
/// ulid_wasm::id_type!(OrderId, "my order");
/// ```
#[macro_export]
macro_rules! id_type {
    ($(#[$attribute:meta])* $visibility:vis $name:ident, $prefix:literal $(,)?) => {
        $crate::__declare_id_type!($(#[$attribute])* $visibility $name, $prefix, Text);
    };
    ($(#[$attribute:meta])* $visibility:vis $name:ident, $prefix:literal, uuid $(,)?) => {
        $crate::__declare_id_type!($(#[$attribute])* $visibility $name, $prefix, Uuid);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __declare_id_type {
    ($(#[$attribute:meta])* $visibility:vis $name:ident, $prefix:literal, $binding:ident) => {
        $(#[$attribute])*
        #[doc = ::core::concat!("\n\nA ULID with the prefix `", $prefix, "`.")]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name($crate::Ulid);

        const _: () = ::core::assert!(
            $crate::internal::is_prefix($prefix),
            "A prefix is 1 to 63 letters, digits, _ or -, and starts with a letter or digit. \
             It may end with its separator: _, -, : or #."
        );

        impl $name {
            /// The same 128 bits as an ID of this type. Unlike `from`, it can make a constant.
            pub const fn from_ulid(ulid: $crate::Ulid) -> Self {
                Self(ulid)
            }

            /// When the ID was made.
            pub const fn time(self) -> $crate::Time {
                self.0.time()
            }

            /// The least ID of a millisecond.
            pub const fn min(time: $crate::Time) -> Self {
                Self($crate::Ulid::min_at(time))
            }

            /// The greatest ID of a millisecond.
            pub const fn max(time: $crate::Time) -> Self {
                Self($crate::Ulid::max_at(time))
            }
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, out: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                out.pad($crate::internal::TypedText::new($prefix, self.0).as_str())
            }
        }

        impl ::core::fmt::Debug for $name {
            fn fmt(&self, out: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(self, out)
            }
        }

        impl ::core::str::FromStr for $name {
            type Err = $crate::ParseIdError;

            fn from_str(text: &str) -> ::core::result::Result<Self, Self::Err> {
                $crate::internal::parse_typed($prefix, text).map(Self)
            }
        }

        impl ::core::convert::From<$crate::Ulid> for $name {
            fn from(ulid: $crate::Ulid) -> Self {
                Self(ulid)
            }
        }

        impl ::core::convert::From<$name> for $crate::Ulid {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        $crate::__impl_generate!($name);
        $crate::internal::impl_postgres!($name);
        $crate::internal::impl_schemars!($name, $prefix);
        $crate::internal::impl_serde!($name, $prefix);
        $crate::internal::impl_sqlx!($name, $binding);
    };
}

/// Stands in for the methods that need `std`. The macro above expands in the user's crate, which
/// cannot ask for our features.
#[cfg(not(feature = "std"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_generate {
    ($id:ty) => {};
}

#[cfg(feature = "std")]
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_generate {
    ($id:ty) => {
        impl $id {
            /// An ID for now, whose bits are also a valid version 7 UUID.
            ///
            /// Those of this type in one process rise by random steps, unless the clock steps back
            /// by over 10 seconds: they then follow the clock.
            ///
            /// # Panics
            ///
            /// Where `try_generate` fails.
            pub fn generate() -> Self {
                Self::try_generate().unwrap_or_else(|error| ::core::panic!("{}", error))
            }

            /// `generate` without the panic.
            ///
            /// # Errors
            ///
            /// If the system gives no random bits, or its clock is before 1970.
            pub fn try_generate() -> ::core::result::Result<Self, $crate::Error> {
                use $crate::internal::Uuid7Sequence;
                static IDS: Uuid7Sequence = Uuid7Sequence::new();
                IDS.generate().map(Self)
            }
        }
    };
}
