//! The two growing buffers that carry requests and responses.

use alloc::string::String;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};

use serde::Serialize;
use ulid_scan::write_json;
use wasm_bindgen::prelude::*;

use crate::runtime::Global;

/// The length of a response. It is negative if the response is a [`Failure`].
pub type Reply = i32;

/// What JavaScript makes a `ULIDError` of.
#[derive(Serialize)]
pub struct Failure {
    pub code: &'static str,
    pub message: String,
}

impl Failure {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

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
pub fn respond(write: impl FnOnce(&[u8], &mut Vec<u8>) -> Result<(), Failure>) -> Reply {
    let mut response = RESPONSE.borrow_mut();
    response.clear();
    let Err(failure) = write(&REQUEST.borrow()[..REQUEST_LENGTH.get()], &mut response) else {
        return response.len() as Reply;
    };
    response.clear();
    write_json(&failure, &mut response);
    -(response.len() as Reply)
}
