//! The command's rules for the cells of a list, for the page.

use ulid_wasm::internal::{is_empty_cell, is_header, unwrapped};
use wasm_bindgen::prelude::*;

use crate::common::buffers::{Reply, respond};
use crate::protocol::{EMPTY_CELL, HEADER_CELL};

/// The request is a cell without an ID. The response is a byte that says what it is, or 0.
#[wasm_bindgen(js_name = classifyCell)]
pub fn classify_cell() -> Reply {
    respond(|cell, response| {
        let text = unwrapped(str::from_utf8(cell).unwrap_or_default());
        let class = match text {
            _ if is_empty_cell(text) => EMPTY_CELL,
            _ if is_header(text) => HEADER_CELL,
            _ => 0,
        };
        response.push(class as u8);
        Ok(())
    })
}
