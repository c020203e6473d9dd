//! MongoDB's ObjectId: seconds, a random value and a counter, as 24 hex digits.

use alloc::vec::Vec;

use uuid::Uuid;

use super::Note;
use super::digits::{is_all_digits, is_all_hex, without_hex_mark};
use super::{Id, IdGenerator, IdKind, Plausible, Request};
use crate::Error;

pub static KIND: IdKind = IdKind {
    name: "objectid",
    label: "ObjectId",
    lengths: &[24, 26, 27],
    read,
    generators: &[IdGenerator {
        name: "objectid",
        label: "ObjectId",
        times: Some(0..=(1000 << 32) - 1),
        make,
    }],
    ignores_case: true,
    is_common: true,
    is_lookalike,
    ..IdKind::PLAIN
};

pub fn read(text: &[u8], _: Plausible) -> Option<Id> {
    let mut bytes = [0; 16];
    hex::decode_to_slice(without_hex_mark(text), &mut bytes[4..]).ok()?;
    let value = u128::from_be_bytes(bytes);
    Some(Id {
        notes: [Some(Note::WholeSeconds), None],
        ..Id::new(value, 12, Some((value >> 64) as i64 * 1000))
    })
}

/// A long number, or the end of an AWS X-Ray trace ID: `1-`, eight hex digits, `-` and 24 more.
fn is_lookalike(before: &[u8], word: &[u8], _: &Id) -> bool {
    let is_trace =
        |start: &[u8; 11]| matches!(start, [b'1', b'-', time @ .., b'-'] if is_all_hex(time));
    is_all_digits(word) || before.last_chunk().is_some_and(is_trace)
}

/// The random value and the counter are one number, drawn once. The counter starts in its lower
/// half, and after millions of IDs carries into the random value instead of wrapping.
fn make(request: &mut Request, out: &mut Vec<u8>) -> Result<(), Error> {
    const DRAWN: u128 = 1 << 64;
    let tail = match request.state.process {
        0 => request.random.draw()? as u64 & !(1 << 23),
        last => (last as u64).wrapping_add(1),
    };
    request.state.process = DRAWN | u128::from(tail);
    let id = Uuid::from_u64_pair(request.time.millis() / 1000, tail);
    out.extend(id.simple().encode_lower(&mut Uuid::encode_buffer()).bytes().skip(8));
    Ok(())
}
