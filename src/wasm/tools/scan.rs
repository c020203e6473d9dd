//! The scanner, one chunk at a time. JavaScript keeps what it needs between chunks.

use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::buffers::answer;
use super::options::Options;
use crate::Ulid;
use crate::tools::{Found, find};
use crate::wasm::exchange::Reply;

/// The question is the options, the last 128 bytes so far, and the new chunk. The answer is as
/// [`Hits`] writes it.
#[wasm_bindgen(js_name = scanChunk)]
pub fn scan_chunk(line: f64) -> Reply {
    answer(|question, answer| {
        let (options, window) = Options::split(question);
        let mut hits = Hits::new();
        let line = find(&options.search(), window, line as u64, &mut |found| hits.push(found, 0));
        hits.finish(line, answer);
        Ok(())
    })
}

/// Writes records of 24 bytes, then the hits' texts end to end. The first record has the count of
/// hits and the line reached. Each hit's has its time, its line, and a byte each for the length of
/// its text, the row of its kind and its marks.
pub struct Hits {
    records: Vec<[u64; 3]>,
    texts: Vec<u8>,
}

impl Hits {
    pub fn new() -> Self {
        Self { records: Vec::with_capacity(1024), texts: Vec::with_capacity(1024 * Ulid::LEN) }
    }

    #[inline(always)]
    pub fn push(&mut self, found: &Found, marks: u8) {
        let small = found.text.len() as u64 | (found.row as u64) << 8 | u64::from(marks) << 16;
        self.records.push([(found.time as f64).to_bits(), (found.line as f64).to_bits(), small]);
        self.texts.extend_from_slice(found.text);
    }

    pub fn finish(self, line: u64, answer: &mut Vec<u8>) {
        let totals = [self.records.len() as f64, line as f64, 0.0];
        for part in [bytemuck::bytes_of(&totals), bytemuck::cast_slice(&self.records), &self.texts]
        {
            answer.extend_from_slice(part);
        }
    }
}
