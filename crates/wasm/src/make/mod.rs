//! The two modules that make IDs. Apps ship them, so they have no parser and no error messages, and
//! nothing in them can panic.

mod buffers;
#[cfg(feature = "fresh")]
mod fresh;
#[cfg(feature = "ordered")]
mod ordered;
mod random_bits;
