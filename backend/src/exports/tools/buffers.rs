//! The two growing buffers that carry the tools' texts. Failures still use the fixed output.

use alloc::vec::Vec;
use core::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;

use crate::exports::exchange::Reply;
use crate::exports::host::Global;

static REQUEST: Global<RefCell<Vec<u8>>> = Global(RefCell::new(Vec::new()));
/// The buffer never shrinks, so that it need not be zeroed again for each chunk.
static REQUEST_LENGTH: Global<Cell<usize>> = Global(Cell::new(0));
static RESPONSE: Global<RefCell<Vec<u8>>> = Global(RefCell::new(Vec::new()));

/// Makes room for a request of this length, and says where JavaScript is to write it.
#[wasm_bindgen(js_name = requestAddress)]
pub fn request_address(length: usize) -> usize {
    let mut request = REQUEST.borrow_mut();
    if request.len() < length {
        request.resize(length, 0);
    }
    REQUEST_LENGTH.set(length);
    request.as_mut_ptr().expose_provenance()
}

/// Where JavaScript reads the last response.
#[wasm_bindgen(js_name = responseAddress)]
pub fn response_address() -> usize {
    RESPONSE.borrow().as_ptr().expose_provenance()
}

/// Replies with the length of what `write` makes of the request, or with its failure.
pub fn respond(write: impl FnOnce(&[u8], &mut Vec<u8>) -> Result<(), Reply>) -> Reply {
    let mut response = RESPONSE.borrow_mut();
    response.clear();
    write(&REQUEST.borrow()[..REQUEST_LENGTH.get()], &mut response)
        .map_or_else(|failure| failure, |()| response.len() as Reply)
}
