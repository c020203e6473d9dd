//! The exports that the tools' module and the command's both have.

pub mod buffers;
mod inspect;
mod kinds;
