//! Work on 16 bytes at once. Each vector routine has a scalar twin, which native builds use and
//! the tests hold it against.

pub mod scalar;
#[cfg(target_arch = "wasm32")]
pub mod vector;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use scalar::*;
#[cfg(target_arch = "wasm32")]
pub(crate) use vector::*;
