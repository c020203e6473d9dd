//! The module that reads IDs. Every app that calls `isValid` ships it, so it has no encoder and no
//! words, and nothing in it can panic.

use core::cell::Cell;

use ulid_wasm::internal::{REPAIRS, prefix_length, successor, with_uuid_bits};
use ulid_wasm::{ParseError, Ulid};
use uuid::Version;
use wasm_bindgen::prelude::*;

use crate::protocol::{OVERFLOW, VALID};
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

/// The time of the ID in the input, or -1 if it is not valid.
#[wasm_bindgen(js_name = idToTime)]
pub fn id_to_time() -> f64 {
    // Inlined here, the parser need not assemble the random part.
    input().first_chunk().and_then(Ulid::try_parse).map_or(-1.0, |id| id.time().into())
}

/// Puts the bits of the ID in the input into the output, as a valid UUID if `version` is 4 or 7.
/// Returns [`VALID`], [`OVERFLOW`], or the position of a bad character.
#[wasm_bindgen(js_name = idToBytes)]
pub fn id_to_bytes(version: u32) -> usize {
    let id = match Ulid::parse(&input()[..Ulid::LEN]) {
        Ok(id) => id,
        Err(ParseError::Character { index, .. }) => return index,
        Err(_) => return OVERFLOW,
    };
    let id = match version {
        4 => with_uuid_bits(id, Version::Random),
        7 => with_uuid_bits(id, Version::SortRand),
        _ => id,
    };
    OUTPUT.set(id.0);
    VALID
}

/// Whether the input is the end of a prefix and a word as long as a ULID.
#[wasm_bindgen(js_name = isPrefixed)]
pub fn is_prefixed() -> bool {
    prefix_length(input()) > 0
}

/// What a character that is often mistyped stands for, or 0 if it is dropped. Any other stands for itself.
#[wasm_bindgen]
#[allow(clippy::manual_contains, reason = "`contains` would bring in a search for long texts")]
pub fn repair(character: u8) -> u8 {
    let repair = REPAIRS.iter().find(|(typos, _)| typos.iter().any(|&typo| typo == character));
    repair.map_or(character, |(_, meant)| meant.bytes().next().unwrap_or(0))
}

/// The upper-case symbol after this one, or 0 if there is none.
#[wasm_bindgen(js_name = nextSymbol)]
pub fn next_symbol(symbol: u8) -> u8 {
    successor(symbol).unwrap_or(0)
}
