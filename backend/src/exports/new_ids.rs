//! New IDs, a block at a time. Nothing is kept between calls: the caller passes back its last ID.

use wasm_bindgen::prelude::*;

use super::exchange::{INPUT, OUTPUT, OUTPUT_LINES, Reply};
use super::failure::{bad_argument, fail, not_generated};
use super::host::Crypto;
use ulid_wasm::internal::{Encoder, Line, next_uuid7};
use ulid_wasm::{Case, Error, Generator, OnOverflow, Random, Step, Time, Ulid};

// The bits of a mode. `js/new-ids.js` has the same list.
const ORDERED: u32 = 1;
const LOWERCASE: u32 = 2;
const RANDOM_STEP: u32 = 4;
const FRESH_ON_OVERFLOW: u32 = 8;
const CUSTOM_PRNG: u32 = 16;
const UUID_V7: u32 = 32;
const UUID_TEXT: u32 = 64;
const LOWER_HALF: u32 = 128;

/// Where the digits from a custom `prng` start in the input.
const DIGITS_START: usize = 32;
const MAX_COUNT: f64 = 1_000_000.0;

/// Checks the count of a batch. NaN stands for anything that is not a number.
#[wasm_bindgen(js_name = checkCount)]
pub fn check_count(count: f64) -> Reply {
    if count <= MAX_COUNT && f64::from(count as u32) == count {
        return 0;
    }
    fail("COUNT_INVALID", "A count is a whole number from 0 to 1,000,000.")
}

/// Checks the arguments of `generate`, given whether each flag is a boolean.
#[wasm_bindgen(js_name = checkBatch)]
pub fn check_batch(count: f64, monotonic_is_boolean: bool, lowercase_is_boolean: bool) -> Reply {
    match check_count(count) {
        0 if !monotonic_is_boolean => bad_argument("monotonic must be true or false."),
        0 if !lowercase_is_boolean => bad_argument("lowercase must be true or false."),
        reply => reply,
    }
}

/// Replies with up to `wanted` lines of IDs, all of one millisecond. If they are [`ORDERED`], they
/// follow the ID in the input, where there is one.
///
/// With a custom `prng`, the input also holds the `digits` that it has given so far, and an empty
/// reply asks for 16 more. That way the `prng` never runs in the middle of a call.
#[wasm_bindgen]
pub fn fill(time: f64, now: f64, wanted: usize, mode: u32, digits: usize) -> Reply {
    let has_prng = mode & CUSTOM_PRNG != 0;
    // A copy, because the random source can run JavaScript, which may write the input.
    let input = *INPUT.borrow();
    let mut supplied = Supplied(input[DIGITS_START..].get(..digits).unwrap_or_default());
    let has = |bit| mode & bit != 0;
    let crypto = &mut || Ok(Crypto(now).draw()? & !(u128::from(has(LOWER_HALF)) << 79));
    let random: &mut dyn Random = if has_prng { &mut supplied } else { crypto };
    let generator = Generator {
        last: if has(ORDERED) { Ulid::parse(&input[..Ulid::LEN]).ok() } else { None },
        step: if has(RANDOM_STEP) { Step::Random } else { Step::One },
        on_overflow: if has(FRESH_ON_OVERFLOW) { OnOverflow::Fresh } else { OnOverflow::Fail },
    };
    let case = if has(LOWERCASE) { Case::Lower } else { Case::Upper };
    let length = Time::new(time).and_then(|time| {
        let lines = &mut OUTPUT.borrow_mut().lines;
        match wanted.min(OUTPUT_LINES) {
            0 => Ok(0),
            wanted if has(UUID_V7) => write_uuids(generator, time, mode, random, wanted, lines),
            wanted => {
                write_ulids(generator, time, has(ORDERED), case, random, &mut lines[..wanted])
            }
        }
    });
    match length {
        Ok(length) => length as Reply,
        Err(Error::NoRandomness) if has_prng => 0,
        Err(error) => not_generated(error),
    }
}

/// Returns how many bytes it wrote. Fails only if the first ID cannot be made: nobody may ever ask
/// for the later ones.
fn write_ulids(
    mut generator: Generator,
    time: Time,
    is_ordered: bool,
    case: Case,
    random: &mut dyn Random,
    lines: &mut [Line],
) -> Result<usize, Error> {
    let first = generator.next(time, random)?;
    let encoder = Encoder::new(first.time(), case);
    let is_run = is_ordered
        && generator.step == Step::One
        && first.checked_add(lines.len() as u64).is_some();
    let mut made = if is_run { lines.len() } else { 1 };
    encoder.write_run(first.random(), &mut lines[..made]);
    while let Some(line) = lines.get_mut(made) {
        let next =
            if is_ordered { generator.next(time, random).map(|id| id.0) } else { random.draw() };
        let Ok(bits) = next else { break };
        encoder.write(bits, line);
        made += 1;
    }
    Ok(made * size_of::<Line>())
}

/// As [`write_ulids`], for version 7 UUIDs: as UUID text, or as lower-case Base32 for a TypeID.
fn write_uuids(
    mut generator: Generator,
    time: Time,
    mode: u32,
    random: &mut dyn Random,
    wanted: usize,
    lines: &mut [Line; OUTPUT_LINES],
) -> Result<usize, Error> {
    let mut length = 0;
    for _ in 0..wanted {
        let id = match next_uuid7(&mut generator, time, random) {
            Ok(id) => id,
            Err(error) if length == 0 => return Err(error),
            Err(_) => break,
        };
        if mode & ORDERED == 0 {
            generator.last = None;
        }
        let free = &mut lines.as_flattened_mut()[length..];
        length += match (mode & UUID_TEXT, free.first_chunk_mut()) {
            (0, Some(line)) => {
                Encoder::new(id.time(), Case::Lower).write(id.0, line);
                line.len()
            }
            _ => write_uuid_line(id.0, free),
        };
    }
    Ok(length)
}

/// The `uuid` crate's encoder would take the main entry past its size budget.
fn write_uuid_line(bits: u128, out: &mut [u8]) -> usize {
    const SHAPE: &[u8] = b"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx\n";
    let (mut high, mut low) = ((bits >> 64) as u64, bits as u64);
    for (byte, &shape) in out.iter_mut().zip(SHAPE) {
        *byte = shape;
        if shape == b'x' {
            *byte = Case::Lower.alphabet()[(high >> 60) as usize];
            (high, low) = (high << 4 | low >> 60, low << 4);
        }
    }
    SHAPE.len()
}

/// What a custom `prng` gave. As in the `ulid` package, the first digit is the last character.
struct Supplied<'a>(&'a [u8]);

impl Random for Supplied<'_> {
    fn draw(&mut self) -> Result<u128, Error> {
        let digits: &[u8; Ulid::LEN - Ulid::TIME_LEN];
        (digits, self.0) = self.0.split_first_chunk().ok_or(Error::NoRandomness)?;
        Ok(digits.iter().rfold(0, |bits, &digit| bits << 5 | u128::from(digit)))
    }
}
