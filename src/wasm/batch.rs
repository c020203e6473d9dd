//! `generate` and `generateText`.

use core::cell::{Cell, RefCell};

use js_sys::{Array, Date, JsString};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::failure::Failure;
use super::host::{self, Crypto, Global};
use crate::{Encoder, Error, Generator, Line, Random, Time, Ulid};

/// Lines turned into a string at a time, so that memory does not grow with the count.
const CHUNK_LINES: usize = 1024;
/// Not on the stack, where every call would have to clear it.
static CHUNK: Global<RefCell<[Line; CHUNK_LINES]>> =
    Global(RefCell::new([[0; size_of::<Line>()]; CHUNK_LINES]));

/// The sequence that calls without a time continue.
static LIVE: Global<Cell<Generator>> = Global(Cell::new(Generator::NEW));

/// An array of `count` IDs that share one millisecond.
///
/// # Errors
///
/// As [`generate_text`].
#[wasm_bindgen]
pub fn generate(
    count: &JsValue,
    monotonic: &JsValue,
    lowercase: &JsValue,
    time: &JsValue,
) -> Result<Array, Failure> {
    Ok(split_lines(&generate_text(count, monotonic, lowercase, time)?))
}

pub(super) fn split_lines(text: &JsString) -> Array {
    let lines = text.split("\n");
    lines.pop();
    lines
}

/// `count` IDs that share one millisecond, each followed by a line feed.
///
/// # Errors
///
/// A wrong argument, no randomness, or too few IDs left in the millisecond. The sequence is then
/// as it was.
#[wasm_bindgen(js_name = generateText)]
pub fn generate_text(
    count: &JsValue,
    monotonic: &JsValue,
    lowercase: &JsValue,
    time: &JsValue,
) -> Result<JsString, Failure> {
    let count = arguments::count(count)?;
    let monotonic = arguments::flag(monotonic, true, "monotonic must be true or false.")?;
    let lowercase = arguments::flag(lowercase, false, "lowercase must be true or false.")?;
    let case = arguments::case(lowercase);
    let now = Date::now();
    let own_sequence = Cell::new(Generator::NEW);
    let (time, sequence) = if time.is_undefined() {
        (Time::new(now)?, &*LIVE)
    } else {
        (arguments::time(time)?, &own_sequence)
    };

    // Busy only if a replaced `getRandomValues` asks this library for an ID.
    let mut chunk = CHUNK.try_borrow_mut().map_err(|_| Error::NoRandomness)?;
    let mut crypto = Crypto(now);
    let mut first = None;
    if monotonic && count > 0 {
        let mut generator = sequence.get();
        first = Some(generator.reserve(time, count - 1, &mut crypto)?);
        sequence.set(generator);
    }

    let encoder = Encoder::new(first.map_or(time, Ulid::time), case);
    let mut text = None;
    let mut done = 0;
    while done < count as usize {
        let lines = &mut chunk[..CHUNK_LINES.min(count as usize - done)];
        match first {
            Some(first) => encoder.write_run(first.random() + done as u128, lines),
            None => lines
                .iter_mut()
                .try_for_each(|line| crypto.draw().map(|bits| encoder.write(bits, line)))?,
        }
        let part = host::ascii(lines.as_flattened());
        text = Some(match text {
            Some(text) => JsString::concat(&text, &part),
            None => part,
        });
        done += lines.len();
    }
    Ok(text.unwrap_or_else(|| host::ascii(&[])))
}
