//! The `ulid` package's helpers for Base32 text of any length. The text stays in JavaScript.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::{arguments, host};
use crate::base32::{REPAIRS, successor};

/// Applies [`REPAIRS`], and leaves everything else as it is.
#[wasm_bindgen(js_name = fixULIDBase32)]
pub fn fix_ulid_base32(text: &JsValue) -> Result<JsString, Failure> {
    let mut text = arguments::string(text)?.clone();
    for (slips, meant) in REPAIRS {
        for &slip in slips {
            text = text.replace_all(char::from(slip).encode_utf8(&mut [0; 4]), meant);
        }
    }
    Ok(text)
}

/// Adds 1 to upper-case text. Only the characters that change are checked.
#[wasm_bindgen(js_name = incrementBase32)]
pub fn increment_base32(text: &JsValue) -> Result<JsString, Failure> {
    let incremented = text.dyn_ref().and_then(|text: &JsString| {
        let length = text.length();
        let carry_ends = (0..length).rfind(|&index| arguments::byte_at(text, index) != b'Z')?;
        let symbol = successor(arguments::byte_at(text, carry_ends))?;
        Some(text.slice(0, carry_ends).concat(&host::ascii(&[symbol])).pad_end(length, "0"))
    });
    incremented.ok_or_else(|| {
        Failure::new("B32_ENC_INVALID", "Only upper-case Base32 that is not all Z can go up by 1.")
    })
}
