//! The scanner, one chunk at a time. JavaScript keeps what it needs between chunks.

use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::buffers::answer;
use super::options::Options;
use crate::tools::{Found, find};
use crate::wasm::exchange::Reply;

/// The question is the options, the last 128 bytes so far, and the new chunk. The answer is as
/// [`Hits`] writes it.
#[wasm_bindgen(js_name = scanChunk)]
pub fn scan_chunk(line: f64) -> Reply {
    answer(|question, answer| {
        let (options, window) = Options::split(question);
        let mut hits = Hits::new(answer);
        let line = find(&options.search(), window, line as u64, &mut |found| hits.push(found, 0));
        hits.finish(line);
        Ok(())
    })
}

/// Writes records of 24 bytes, then the hits' texts end to end. The first record has the count of
/// hits and the line reached. Each hit's has its time, its line, and a byte each for the length of
/// its text, the row of its kind and its marks.
pub struct Hits<'a> {
    records: &'a mut Vec<u8>,
    texts: Vec<u8>,
}

const RECORD_BYTES: usize = 24;

impl<'a> Hits<'a> {
    pub fn new(answer: &'a mut Vec<u8>) -> Self {
        answer.resize(RECORD_BYTES, 0);
        Self { records: answer, texts: Vec::new() }
    }

    pub fn push(&mut self, found: &Found, marks: u8) {
        let small =
            u64::from_le_bytes([found.text.len() as u8, found.row as u8, marks, 0, 0, 0, 0, 0]);
        let record = [(found.time as f64).to_bits(), (found.line as f64).to_bits(), small];
        self.records.extend_from_slice(bytemuck::bytes_of(&record));
        self.texts.extend_from_slice(found.text);
    }

    pub fn finish(self, line: u64) {
        let totals = [(self.records.len() / RECORD_BYTES - 1) as f64, line as f64, 0.0];
        self.records[..RECORD_BYTES].copy_from_slice(bytemuck::bytes_of(&totals));
        self.records.extend_from_slice(&self.texts);
    }
}
