//! The module of `ulid()`, which is all that many apps call: IDs with fresh random bits.

use ulid_wasm::internal::{Encoder, Line};
use ulid_wasm::{Case, Random, Time};
use wasm_bindgen::prelude::*;

use super::buffers::reply;
use super::random_bits::RandomBits;

/// Writes up to `wanted` lines of IDs, all of one millisecond. Only a failure to make the first is
/// reported: nobody may ever ask for the later ones.
#[wasm_bindgen]
pub fn ulid(time: f64, now: f64, wanted: usize, is_seeded: bool, digits: usize) -> i32 {
    reply(|input, output| {
        let encoder = Encoder::new(Time::new(time)?, Case::Upper);
        let seeded = is_seeded.then(|| input.first_digits(digits));
        let mut random = RandomBits { now, seeded, leaves_room: false };
        let mut length = 0;
        for line in output.as_chunks_mut().0.iter_mut().take(wanted) {
            match random.draw() {
                Ok(bits) => encoder.write(bits, line),
                Err(error) if length == 0 => return Err(error),
                Err(_) => break,
            }
            length += size_of::<Line>();
        }
        Ok(length)
    })
}
