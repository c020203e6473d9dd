//! The two modules that make IDs. Apps ship them, so they have no parser and no words, and nothing
//! in them can panic. Each exports a `fill`, which JavaScript calls in the same way.

mod buffers;
#[cfg(feature = "fresh")]
mod fresh;
#[cfg(feature = "ordered")]
mod ordered;
mod source;
