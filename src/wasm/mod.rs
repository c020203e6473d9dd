//! The exports to JavaScript. Arguments arrive as `JsValue` and are checked here, because
//! wasm-bindgen would coerce them or trap.

mod arguments;
mod batch;
mod block;
mod exchange;
mod failure;
mod host;
#[cfg(feature = "lean")]
mod lean;
mod single;
mod symbols;
#[cfg(feature = "tools")]
mod tools;

pub use batch::{generate, generate_text};
pub use single::decode;
