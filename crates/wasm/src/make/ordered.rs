//! The module for every other way to make an ID: in order, as a UUIDv7, or from given bits.

use ulid_wasm::internal::{Encoder, is_far_ahead, next_uuid7};
use ulid_wasm::{Case, Error, Generator, OnOverflow, Step, Time, Ulid};
use wasm_bindgen::prelude::*;

use super::buffers::reply;
use super::source::Source;
use crate::protocol::*;

const UUID_SHAPE: &[u8; 37] = b"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx\n";

/// Writes the ID that has this time and the random part of the one in the input.
#[wasm_bindgen]
pub fn encode(time: f64) -> i32 {
    reply(|input, output| {
        Encoder::new(checked(time)?, Case::Upper).write(input.id, &mut output.as_chunks_mut().0[0]);
        Ok(Ulid::LEN)
    })
}

#[inline(never)]
fn checked(time: f64) -> Result<Time, Error> {
    Time::new(time)
}

/// Writes up to `wanted` lines of IDs, all of one millisecond, and leaves the last in the input.
/// Only a failure to make the first is reported: nobody may ever ask for the later ones.
#[wasm_bindgen]
pub fn fill(time: f64, now: f64, wanted: usize, mode: usize, digits: usize) -> i32 {
    let has = |bit| mode & bit != 0;
    reply(|input, output| {
        let time = checked(time)?;
        let last = Ulid(input.id);
        let is_following = has(HAS_LAST) && !(has(FOLLOWS_CLOCK) && is_far_ahead(last, time));
        let mut generator = Generator {
            last: is_following.then_some(last),
            step: if has(RANDOM_STEP) { Step::Random } else { Step::One },
            on_overflow: if has(FRESH_ON_OVERFLOW) { OnOverflow::Fresh } else { OnOverflow::Fail },
        };
        let random = &mut Source::new(mode, now, &input.digits, digits);
        let mut encoder = None;
        let mut length = 0;
        for made in 0..wanted {
            let next = if has(UUID_V7) {
                next_uuid7(&mut generator, time, random)
            } else {
                generator.next(time, random)
            };
            let id = match next {
                Ok(id) => id,
                Err(error) if made == 0 => return Err(error),
                Err(_) => break,
            };
            input.id = id.0;
            generator.last = has(ORDERED).then_some(id);

            let free = output.get_mut(length..).unwrap_or_default();
            if has(UUID_TEXT) {
                length += write_uuid(id.0, free);
                continue;
            }
            let case = if has(LOWERCASE) { Case::Lower } else { Case::Upper };
            let encoder = encoder.get_or_insert_with(|| Encoder::new(id.time(), case));
            let is_run = mode & (ORDERED | RANDOM_STEP | UUID_V7) == ORDERED && made == 0;
            let run_end = id.checked_add(wanted as u64 - 1).filter(|_| is_run);
            let count = if run_end.is_some() { wanted } else { 1 };
            let Some(lines) = free.as_chunks_mut().0.get_mut(..count) else { break };
            encoder.write_run(id.0, lines);
            length += size_of_val(lines);
            if let Some(end) = run_end {
                input.id = end.0;
                break;
            }
        }
        Ok(length)
    })
}

/// The `uuid` crate's encoder would be a third of the module.
fn write_uuid(bits: u128, out: &mut [u8]) -> usize {
    let bytes = bits.to_le_bytes();
    let mut digits_left = 32;
    for (byte, &shape) in out.iter_mut().zip(UUID_SHAPE) {
        *byte = shape;
        if shape == b'x' {
            digits_left -= 1;
            let digit = bytes[digits_left / 2 % 16] >> (digits_left % 2 * 4) & 0xF;
            *byte = Case::Lower.alphabet()[usize::from(digit)];
        }
    }
    UUID_SHAPE.len()
}
