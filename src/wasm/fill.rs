//! New IDs, a block at a time. Nothing is kept between calls: the caller passes back its last ID.

use uuid::Version;
use wasm_bindgen::prelude::*;

use super::exchange::{OUTPUT, OUTPUT_LINES, Reply, input};
use super::failure::{bad_argument, fail, not_generated};
use super::host::Crypto;
use crate::{Case, Encoder, Error, Generator, Line, OnOverflow, Random, Step, Time, Ulid};

// The bits of a mode. `js/fill.js` has the same list.
pub const ORDERED: u32 = 1;
pub const LOWERCASE: u32 = 2;
const RANDOM_STEP: u32 = 4;
const FRESH_ON_OVERFLOW: u32 = 8;
const CUSTOM_PRNG: u32 = 16;
const UUID_V7: u32 = 32;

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
    let mut supplied = Supplied(input()[DIGITS_START..].get(..digits).unwrap_or_default());
    let random: &mut dyn Random = match mode & UUID_V7 {
        _ if has_prng => &mut supplied,
        0 => &mut Crypto(now),
        _ => &mut || Crypto(now).draw().map(as_uuid_v7),
    };
    let made = Time::new(time).and_then(|time| {
        write_lines(time, mode, random, &mut OUTPUT.borrow_mut().lines[..wanted.min(OUTPUT_LINES)])
    });
    match made {
        Ok(lines) => (lines * size_of::<Line>()) as Reply,
        Err(Error::NoRandomness) if has_prng => 0,
        Err(error) => not_generated(error),
    }
}

/// Fails only if the first ID cannot be made. Nobody may ever ask for the later ones.
fn write_lines(
    time: Time,
    mode: u32,
    random: &mut dyn Random,
    lines: &mut [Line],
) -> Result<usize, Error> {
    if lines.is_empty() {
        return Ok(0);
    }
    let has = |bit| mode & bit != 0;
    let mut generator = Generator {
        last: if has(ORDERED) { Ulid::parse(&input()[..Ulid::LEN]).ok() } else { None },
        step: if has(RANDOM_STEP) { Step::Random } else { Step::One },
        on_overflow: if has(FRESH_ON_OVERFLOW) { OnOverflow::Fresh } else { OnOverflow::Fail },
    };
    let first = generator.next(time, random)?;
    let encoder =
        Encoder::new(first.time(), if has(LOWERCASE) { Case::Lower } else { Case::Upper });

    let is_run =
        has(ORDERED) && !has(RANDOM_STEP) && first.checked_add(lines.len() as u64).is_some();
    let mut made = if is_run { lines.len() } else { 1 };
    encoder.write_run(first.random(), &mut lines[..made]);
    while let Some(line) = lines.get_mut(made) {
        let next =
            if has(ORDERED) { generator.next(time, random).map(|id| id.0) } else { random.draw() };
        let Ok(bits) = next else { break };
        encoder.write(bits, line);
        made += 1;
    }
    Ok(made)
}

/// Also clears the bit below the variant, so that counting up never carries into that.
fn as_uuid_v7(random: u128) -> u128 {
    Ulid(random).with_uuid_bits(Version::SortRand).0 & !(1 << 61)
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
