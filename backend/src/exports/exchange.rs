//! The two fixed buffers through which bytes cross the boundary.

use core::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::host::Global;
use ulid_wasm::internal::Line;

/// Room for an ID with a hyphen after every character.
pub const INPUT_BYTES: usize = 64;
/// The most IDs that one call writes.
pub const OUTPUT_LINES: usize = 1024;

/// One byte for each UTF-16 unit, so that positions agree. A unit above 0xFF arrives as 0xFF.
pub static INPUT: Global<RefCell<[u8; INPUT_BYTES]>> = Global(RefCell::new([0; INPUT_BYTES]));

pub static OUTPUT: Global<RefCell<Output>> =
    Global(RefCell::new(Output { lines: [[0; size_of::<Line>()]; OUTPUT_LINES], length: 0 }));

/// How many bytes of output an export wrote. Negative if they describe a failure.
pub type Reply = i32;

/// Where JavaScript writes.
#[wasm_bindgen(js_name = inputAddress)]
pub fn input_address() -> usize {
    INPUT.as_ptr().expose_provenance()
}

/// Where JavaScript reads.
#[wasm_bindgen(js_name = outputAddress)]
pub fn output_address() -> usize {
    OUTPUT.as_ptr().expose_provenance()
}

#[repr(C)]
pub struct Output {
    pub lines: [Line; OUTPUT_LINES],
    length: usize,
}

impl Output {
    #[inline(never)]
    pub fn push(&mut self, bytes: &[u8]) {
        let free = &mut self.lines.as_flattened_mut()[self.length..];
        free[..bytes.len()].copy_from_slice(bytes);
        self.length += bytes.len();
    }

    #[inline(never)]
    pub fn push_line(&mut self, bytes: &[u8]) {
        self.push(bytes);
        self.push(b"\n");
    }

    pub fn push_number(&mut self, number: usize) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(&[b'0' + (number % 10) as u8]);
    }
}

/// Replies with what `write` pushes.
pub fn reply(write: impl FnOnce(&mut Output)) -> Reply {
    let mut output = OUTPUT.borrow_mut();
    output.length = 0;
    write(&mut output);
    output.length as Reply
}

#[inline(never)]
pub fn reply_with(bytes: &[u8]) -> Reply {
    reply(|output| output.push(bytes))
}
