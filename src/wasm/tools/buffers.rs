//! The two growing buffers that carry the tools' texts. Failures still use the fixed output.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::fmt::Arguments;

use wasm_bindgen::prelude::*;

use crate::wasm::exchange::Reply;
use crate::wasm::host::Global;

static QUESTION: Global<RefCell<Vec<u8>>> = Global(RefCell::new(Vec::new()));
static ANSWER: Global<RefCell<Vec<u8>>> = Global(RefCell::new(Vec::new()));

/// Makes room for a question of this length, and says where JavaScript is to write it.
#[wasm_bindgen(js_name = questionAddress)]
pub fn question_address(length: usize) -> usize {
    let mut question = QUESTION.borrow_mut();
    question.resize(length, 0);
    question.as_mut_ptr().expose_provenance()
}

/// Where JavaScript reads the last answer.
#[wasm_bindgen(js_name = answerAddress)]
pub fn answer_address() -> usize {
    ANSWER.borrow().as_ptr().expose_provenance()
}

/// Replies with the length of what `write` makes of the question, or with its failure.
pub fn answer(write: impl FnOnce(&[u8], &mut Vec<u8>) -> Result<(), Reply>) -> Reply {
    let mut answer = ANSWER.borrow_mut();
    answer.clear();
    write(&QUESTION.borrow(), &mut answer)
        .map_or_else(|failure| failure, |()| answer.len() as Reply)
}

/// Appends a line. Structured answers are rows of fields with tabs between them.
#[inline(never)]
pub fn row(answer: &mut Vec<u8>, fields: Arguments) {
    answer.extend_from_slice(alloc::fmt::format(fields).as_bytes());
    answer.push(b'\n');
}

/// The text of bytes that JavaScript or one of our encoders wrote.
pub fn ascii(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}
