//! The scanner, one chunk at a time. JavaScript keeps what it needs between chunks.

use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::buffers::answer;
use crate::tools::Scanner;
use crate::wasm::exchange::Reply;

/// The question is the last 128 bytes so far, and the new chunk. The answer is numbers of 8 bytes,
/// then the hits' IDs end to end. The numbers are the count of hits and the line reached, and then
/// the time and the line of each hit.
#[wasm_bindgen(js_name = scanChunk)]
pub fn scan_chunk(line: f64) -> Reply {
    answer(|question, answer| {
        let Some((context, chunk)) = question.split_first_chunk() else { return Ok(()) };
        let (mut scanner, mut hits) = (Scanner::resume(context, line as u64), Vec::new());
        scanner.push(chunk, |hit| hits.push(hit));
        let numbers = hits.iter().flat_map(|hit| [hit.id.time().into(), hit.line as f64]);
        let totals = [hits.len() as f64, scanner.state().1 as f64];
        answer.extend(totals.into_iter().chain(numbers).flat_map(f64::to_le_bytes));
        answer.extend(hits.iter().flat_map(|hit| hit.text));
        Ok(())
    })
}
