//! The hot paths. JavaScript puts its input in one fixed buffer and reads the result from there,
//! so only numbers cross the boundary. A refusal has no reason: `checkId` gives that.

use core::cell::RefCell;

use uuid::Uuid;
use wasm_bindgen::prelude::*;

use super::host::Global;
use crate::{Case, Line, Ulid, lanes};

/// The most IDs that one call prepares. A string cut from a block keeps the block alive, and 32
/// IDs stay under 1 KiB.
pub const BLOCK_IDS: usize = 32;

/// Text comes in as UTF-16 units, which JavaScript copies fastest, and goes out as ASCII.
static BUFFER: Global<RefCell<[u16; BLOCK_IDS * size_of::<Line>() / 2]>> =
    Global(RefCell::new([0; BLOCK_IDS * size_of::<Line>() / 2]));

/// Sixteen characters of the incoming text, from `start` on.
#[inline(always)]
fn read(start: usize) -> [u8; 16] {
    BUFFER.borrow()[start..].first_chunk().map_or([0; 16], lanes::narrow)
}

/// The incoming text, as far as the longest spelling of a UUID goes.
pub fn read_text() -> [u8; 48] {
    bytemuck::cast([read(0), read(16), read(32)])
}

pub fn read_id() -> Option<Ulid> {
    Ulid::from_ends(&read(0), &read(Ulid::TIME_LEN))
}

pub fn write(bytes: &[u8]) {
    bytemuck::cast_slice_mut(&mut *BUFFER.borrow_mut())[..bytes.len()].copy_from_slice(bytes);
}

/// Where the buffer is in memory.
#[wasm_bindgen(js_name = exchangeAddress)]
pub fn exchange_address() -> usize {
    BUFFER.as_ptr().expose_provenance()
}

/// The time of the ID in the buffer, or -1 if it is none.
#[wasm_bindgen(js_name = idToTime)]
pub fn id_to_time() -> f64 {
    // Not `read_id`: inlined here, the parser need not assemble the random part.
    Ulid::from_ends(&read(0), &read(Ulid::TIME_LEN)).map_or(-1.0, |id| id.time().into())
}

/// Turns an ID into its 16 bytes.
#[wasm_bindgen(js_name = idToBytes)]
pub fn id_to_bytes() -> bool {
    read_id().map(|id| write(id.to_uuid().as_bytes())).is_some()
}

/// Turns 16 bytes, one in each unit, into their ID.
#[wasm_bindgen(js_name = bytesToId)]
pub fn bytes_to_id() {
    write_id(Uuid::from_bytes(read(0)));
}

/// Turns an ID into upper-case UUID text.
#[wasm_bindgen(js_name = idToUuid)]
pub fn id_to_uuid() -> bool {
    let Some(id) = read_id() else { return false };
    write(id.to_uuid().hyphenated().encode_upper(&mut Uuid::encode_buffer()).as_bytes());
    true
}

/// Turns a UUID of `length` characters, in any of its four spellings, into an ID.
#[wasm_bindgen(js_name = uuidToId)]
pub fn uuid_to_id(length: usize) -> bool {
    let mut text = read_text();
    // For `URN:UUID:`, which the parser knows in lower case only.
    text[.."urn:uuid".len()].make_ascii_lowercase();
    let uuid = text.get(..length).and_then(|text| Uuid::try_parse_ascii(text).ok());
    uuid.map(write_id).is_some()
}

#[inline(never)]
fn write_id(bits: Uuid) {
    write(&Ulid(bits.as_u128()).encode(Case::Upper));
}
