//! `generateAs`.

use alloc::vec::Vec;
use core::cell::Cell;

use js_sys::{Array, Date, JsString};
use wasm_bindgen::prelude::*;

use crate::Time;
use crate::tools::{Maker, OtherKind};
use crate::wasm::failure::Failure;
use crate::wasm::host::{self, Crypto, Global};
use crate::wasm::{arguments, batch};

/// Bytes turned into a string at a time, so that memory does not grow with the count.
const CHUNK: usize = 32 * 1024;

static MAKER: Global<Cell<Maker>> = Global(Cell::new(Maker::NEW));

/// An array of `count` IDs of another kind.
///
/// # Errors
///
/// A wrong argument, or no randomness.
#[wasm_bindgen(js_name = generateAs)]
pub fn generate_as(kind: &JsValue, count: &JsValue) -> Result<Array, Failure> {
    let name = kind.dyn_ref::<JsString>().filter(|name| name.length() < 16);
    let kind = name.and_then(|name| OtherKind::named(&name.as_string()?)).ok_or_else(|| {
        Failure::argument("kind must be uuid1, uuid4, uuid7, guid, nanoid, ksuid or objectid.")
    })?;
    let count = arguments::count(count)?;
    let now = Time::new(Date::now())?;

    let mut maker = MAKER.get();
    let mut text = host::ascii(&[]);
    let mut chunk = Vec::new();
    for left in (0..count).rev() {
        maker.write(kind, now, &mut Crypto(now.into()), &mut chunk)?;
        chunk.push(b'\n');
        if chunk.len() >= CHUNK || left == 0 {
            text = text.concat(&host::ascii(&chunk));
            chunk.clear();
        }
    }
    MAKER.set(maker);
    Ok(batch::split_lines(&text))
}
