//! Work on 16 bytes at once. Each vector routine has a scalar twin, which native builds and the
//! JavaScript engine use and the tests compare it with.

pub mod scalar;
#[cfg(target_arch = "wasm32")]
pub mod vector;

#[cfg(not(target_feature = "simd128"))]
pub use scalar::*;
#[cfg(target_feature = "simd128")]
pub use vector::*;
