//! The module that checks IDs. Every app that calls `isValid` ships it, so it has no encoder and no
//! error messages, and nothing in it can panic.
//!
//! Its exports keep nothing on the stack in memory, so an exception cannot leave it damaged.

use core::cell::Cell;

use ulid_wasm::internal::{REPAIRS, diagnose, prefix_length, successor, with_uuid_bits};
use ulid_wasm::{ParseError, Ulid};
use uuid::Version;
use wasm_bindgen::prelude::*;

use crate::protocol::OVERFLOW;
use crate::runtime::Global;

/// An ID, or one with the character before it. There is a byte for each UTF-16 unit, so that
/// positions agree. A unit above 0xFF arrives as 0xFF.
type Input = [u8; Ulid::LEN + 1];

static INPUT: Global<Cell<Input>> = Global(Cell::new([0; size_of::<Input>()]));
/// JavaScript sees its least significant byte first, as wasm has no byte swap.
static OUTPUT: Global<Cell<u128>> = Global(Cell::new(0));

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

#[inline(always)]
fn input() -> &'static Input {
    // SAFETY: only JavaScript writes the input, and no export of this module calls JavaScript.
    unsafe { &*INPUT.as_ptr() }
}

#[inline(always)]
fn id_text() -> &'static [u8; Ulid::LEN] {
    let [text @ .., _] = input();
    text
}

/// The time of the ID in the input, or -1 if it is not valid.
#[wasm_bindgen(js_name = decodeTime)]
pub fn decode_time() -> f64 {
    // Inlined here, the parser need not assemble the random part.
    Ulid::try_parse(id_text()).map_or(-1.0, |id| id.time().into())
}

/// Puts the bits of the ID in the input into the output, as a valid UUID if `version` is 4 or 7.
/// Returns whether the ID is valid.
#[wasm_bindgen(js_name = toBytes)]
pub fn to_bytes(version: u32) -> bool {
    let Some(id) = Ulid::try_parse(id_text()) else { return false };
    let id = match version {
        4 => with_uuid_bits(id, Version::Random),
        7 => with_uuid_bits(id, Version::SortRand),
        _ => id,
    };
    OUTPUT.set(id.0);
    true
}

/// For an input that is not valid: the position of its first bad character, or else [`OVERFLOW`].
#[wasm_bindgen(js_name = findFault)]
pub fn find_fault() -> usize {
    match diagnose(id_text()) {
        ParseError::Character { index, .. } => index,
        _ => OVERFLOW,
    }
}

/// Whether the input is the end of a prefix and a word as long as a ULID.
#[wasm_bindgen(js_name = isPrefixed)]
pub fn is_prefixed() -> bool {
    prefix_length(input()) > 0
}

/// What a character that is often mistyped stands for, or 0 if it is dropped. Any other stands for itself.
#[wasm_bindgen(js_name = fixBase32)]
#[allow(clippy::manual_contains, reason = "`contains` would bring in a search for long texts")]
pub fn fix_base32(character: u8) -> u8 {
    let repair = REPAIRS.iter().find(|(typos, _)| typos.iter().any(|&typo| typo == character));
    repair.map_or(character, |(_, meant)| meant.bytes().next().unwrap_or(0))
}

/// The upper-case symbol after this one, or 0 if there is none.
#[wasm_bindgen(js_name = incrementBase32)]
pub fn increment_base32(symbol: u8) -> u8 {
    successor(symbol).unwrap_or(0)
}
