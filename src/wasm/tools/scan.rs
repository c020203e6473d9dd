//! The streaming scanner.

use alloc::vec::Vec;

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::tools::{Hit, Scanner};
use crate::wasm::host;

/// Collects hits until JavaScript takes them, as one string and one array of numbers.
#[wasm_bindgen]
#[derive(Default)]
pub struct RawScanner {
    scanner: Scanner,
    hits: Vec<Hit>,
}

#[wasm_bindgen]
impl RawScanner {
    /// A scanner at the start of its input.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Scans a chunk, and returns the time and the line of each of its hits.
    pub fn push(&mut self, chunk: &[u8]) -> Vec<f64> {
        self.hits.clear();
        self.scanner.push(chunk, |hit| self.hits.push(hit));
        self.hits.iter().flat_map(|hit| [hit.id.time().into(), hit.line as f64]).collect()
    }

    /// The IDs of the last chunk's hits, end to end.
    pub fn ids(&self) -> JsString {
        let texts: Vec<_> = self.hits.iter().map(|hit| hit.text).collect();
        host::ascii(texts.as_flattened())
    }
}
