//! Exports that read or convert one ID. Those that take a `length` read that many characters of the
//! input; a negative one stands for a value that is not a string.

use uuid::Version;
use wasm_bindgen::prelude::*;

use super::exchange::{INPUT, Reply, reply, reply_with};
use super::failure::{bad_argument, fail, not_a_string, not_generated, not_parsed};
use ulid_wasm::internal::{REPAIRS, successor, with_uuid_bits};
use ulid_wasm::{Case, ParseError, Time, Ulid};

/// The time of the 26 characters in the input, or -1 if they are not a valid ULID.
#[wasm_bindgen(js_name = idToTime)]
pub fn id_to_time() -> f64 {
    // SAFETY: nothing writes the input while this export runs, as it calls no other code. JavaScript
    // goes on using the instance after an exception here, so no borrow may be left counted.
    let input = unsafe { &*INPUT.as_ptr() };
    // Not `read_id`: inlined here, the parser need not assemble the random part.
    input.first_chunk().and_then(Ulid::try_parse).map_or(-1.0, |id| id.time().into())
}

fn with_id(length: i32, answer: impl FnOnce(Ulid) -> Reply) -> Reply {
    read_id(length).map_or_else(|failure| failure, answer)
}

#[inline(never)]
fn read_id(length: i32) -> Result<Ulid, Reply> {
    let length = usize::try_from(length).map_err(|_| not_a_string())?;
    let input = INPUT.borrow();
    let Some(text) = input.get(..length) else {
        return Err(not_parsed(ParseError::Length(length), None));
    };
    Ulid::parse(text).map_err(|error| not_parsed(error, Ulid::suggest(text)))
}

/// The 16 bytes of an ID, least significant first, as wasm has no byte swap.
#[wasm_bindgen(js_name = idToBytes)]
pub fn id_to_bytes(length: i32) -> Reply {
    with_id(length, |id| reply_with(&id.0.to_le_bytes()))
}

/// As [`id_to_bytes`], with the bits that make a valid UUID of version 4 or 7.
#[wasm_bindgen(js_name = idToUuidBytes)]
pub fn id_to_uuid_bytes(length: i32, version: f64) -> Reply {
    with_id(length, |id| {
        let version = match version {
            4.0 => Version::Random,
            7.0 => Version::SortRand,
            _ => return bad_argument("version must be 4 or 7."),
        };
        reply_with(&with_uuid_bits(id, version).0.to_le_bytes())
    })
}

/// The ID of the 16 bytes in the input, least significant first.
#[wasm_bindgen(js_name = bytesToId)]
pub fn bytes_to_id() -> Reply {
    INPUT.borrow().first_chunk().map_or(0, |&bytes| reply_with_id(Ulid(u128::from_le_bytes(bytes))))
}

#[inline(never)]
fn reply_with_id(id: Ulid) -> Reply {
    reply_with(&id.encode(Case::Upper))
}

/// The least or the greatest ID of a millisecond.
#[wasm_bindgen]
pub fn bound(time: f64, greatest: bool) -> Reply {
    let random = if greatest { Ulid::RANDOM_MAX } else { 0 };
    match Time::new(time) {
        Ok(time) => reply_with_id(Ulid::new(time, random)),
        Err(error) => not_generated(error),
    }
}

/// Two lines for each of [`REPAIRS`]: the typos, and what they stand for.
#[wasm_bindgen]
pub fn repairs() -> Reply {
    reply(|output| {
        for (typos, meant) in REPAIRS {
            output.push_line(typos);
            output.push_line(meant.as_bytes());
        }
    })
}

/// The upper-case symbol after the one in the input.
#[wasm_bindgen(js_name = nextSymbol)]
pub fn next_symbol(length: i32) -> Reply {
    match successor(INPUT.borrow()[0]) {
        Some(symbol) if length == 1 => reply_with(&[symbol]),
        _ => fail("B32_ENC_INVALID", "Only upper-case Base32 that is not all Z can go up by 1."),
    }
}
