//! The module for every other way to make an ID: in order, as a UUIDv7, or from given bits.

use ulid_wasm::internal::{Encoder, LastMade, StepFacts, is_far_ahead, next_uuid7, write_uuid};
use ulid_wasm::{Case, Error, Generator, OnOverflow, Step, Time, Ulid};
use wasm_bindgen::prelude::*;

use super::buffers::{Output, reply};
use super::random_bits::RandomBits;
use crate::protocol::*;

/// Writes the ID that has this time and the random part of the one in the input.
#[wasm_bindgen(js_name = fromParts)]
pub fn from_parts(time: f64) -> i32 {
    reply(|input, output| {
        Encoder::new(checked(time)?, Case::Upper).write(input.id, &mut output.as_chunks_mut().0[0]);
        Ok(Ulid::LEN)
    })
}

/// Writes up to `wanted` lines of IDs, all of one millisecond, and leaves the last in the input.
/// Only a failure to make the first is reported: nobody may ever ask for the later ones.
///
/// With [`HAS_LAST`], they follow the ID in the input, which was made when the wall clock showed
/// `last_made_at`. This serves `generate`, factories, `uuid7` and ID types.
#[wasm_bindgen]
pub fn generate(
    time: f64,
    now: f64,
    last_made_at: f64,
    wanted: usize,
    mode: usize,
    digits: usize,
) -> i32 {
    let mode = Mode(mode);
    reply(|input, output| {
        let time = checked(time)?;
        if wanted == 0 {
            return Ok(0);
        }
        let generator = mode.generator(Ulid(input.id), time, last_made_at == now);
        let seeded = mode.has(SEEDED).then(|| input.first_digits(digits));
        let random = RandomBits { now, seeded, leaves_room: mode.has(RANDOM_STEPS) };
        let mut ids = Ids { mode, time, generator, random };
        let first = ids.next()?;
        let written = match first.checked_add(wanted as u64 - 1) {
            Some(last) if mode.counts_by_one() => write_run(first, last, mode, output),
            _ => write_each(first, &mut ids, wanted, output),
        };
        input.id = written.last.0;
        Ok(written.length)
    })
}

#[inline(never)]
fn checked(time: f64) -> Result<Time, Error> {
    Time::new(time)
}

/// The bits that `js/loaders/protocol.js` describes.
#[derive(Clone, Copy)]
struct Mode(usize);

impl Mode {
    #[inline(always)]
    fn has(self, bit: usize) -> bool {
        self.0 & bit != 0
    }

    fn case(self) -> Case {
        if self.has(LOWERCASE) { Case::Lower } else { Case::Upper }
    }

    fn usual_step(self) -> Step {
        if self.has(RANDOM_STEPS) { Step::Random } else { Step::One }
    }

    /// Whether each ID after the first is the one before plus 1.
    fn counts_by_one(self) -> bool {
        self.has(ORDERED) && !self.has(RANDOM_STEPS) && !self.has(UUID_V7)
    }

    /// The generator of the first ID.
    fn generator(self, last: Ulid, time: Time, is_last_new: bool) -> Generator {
        let last_made = match is_last_new {
            _ if self.has(LAST_IS_GIVEN) => LastMade::Elsewhere,
            true => LastMade::Now,
            false => LastMade::Earlier,
        };
        let facts = StepFacts { last_made, is_dated: self.has(DATED), is_seeded: self.has(SEEDED) };
        let is_given_up = self.has(FOLLOWS_CLOCK) && is_far_ahead(last, time);
        Generator {
            last: (self.has(HAS_LAST) && !is_given_up).then_some(last),
            step: facts.next_step(self.usual_step()),
            on_overflow: if self.has(FRESH_ON_OVERFLOW) {
                OnOverflow::Fresh
            } else {
                OnOverflow::Fail
            },
        }
    }
}

/// The IDs of one call.
struct Ids<'a> {
    mode: Mode,
    time: Time,
    generator: Generator,
    random: RandomBits<'a>,
}

impl Ids<'_> {
    #[inline(never)]
    fn next(&mut self) -> Result<Ulid, Error> {
        let id = if self.mode.has(UUID_V7) {
            next_uuid7(&mut self.generator, self.time, &mut self.random)?
        } else {
            self.generator.next(self.time, &mut self.random)?
        };
        self.generator.last = self.mode.has(ORDERED).then_some(id);
        self.generator.step = self.mode.usual_step();
        Ok(id)
    }
}

struct Written {
    last: Ulid,
    /// In bytes.
    length: usize,
}

/// Writes all the IDs from `first` to `last`, which is much faster than making each.
fn write_run(first: Ulid, last: Ulid, mode: Mode, output: &mut Output) -> Written {
    let count = (last.0 - first.0) as usize + 1;
    let lines = output.as_chunks_mut().0.get_mut(..count).unwrap_or_default();
    Encoder::new(first.time(), mode.case()).write_run(first.0, lines);
    Written { last, length: size_of_val(lines) }
}

/// Writes `first` and the IDs after it, until there are enough or one cannot be made.
fn write_each(first: Ulid, ids: &mut Ids, wanted: usize, output: &mut Output) -> Written {
    let encoder = Encoder::new(first.time(), ids.mode.case());
    let mut written = Written { last: first, length: 0 };
    for count in 1..=wanted {
        let free = output.get_mut(written.length..).unwrap_or_default();
        written.length += if ids.mode.has(UUID_TEXT) {
            write_uuid_line(written.last, free)
        } else {
            write_ulid_line(written.last.0, &encoder, free)
        };
        if count == wanted {
            break;
        }
        let Ok(next) = ids.next() else { break };
        written.last = next;
    }
    written
}

/// Returns the length of the line. A run of one spares the module a second copy of the encoder.
fn write_ulid_line(random: u128, encoder: &Encoder, free: &mut [u8]) -> usize {
    let Some(line) = free.first_chunk_mut() else { return 0 };
    encoder.write_run(random, core::slice::from_mut(line));
    line.len()
}

/// Returns the length of the line.
fn write_uuid_line(id: Ulid, free: &mut [u8]) -> usize {
    let Some([text @ .., end]) = free.first_chunk_mut::<37>() else { return 0 };
    write_uuid(&id.0.to_le_bytes(), text);
    *end = b'\n';
    text.len() + 1
}
