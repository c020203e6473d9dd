//! IDs for `ulid` and factories, prepared a few at a time. Nothing is kept here between calls:
//! JavaScript passes back the last ID it handed out, so a factory has nothing to free.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::arguments;
use super::exchange::{self, BLOCK_IDS};
use super::failure::Failure;
use super::host::Crypto;
use crate::{Encoder, Error, Generator, Line, OnOverflow, Random, Step, Time, Ulid};

/// Writes 1 to `wanted` lines of IDs into the exchange buffer, and returns how many. If `ordered`, they
/// follow the ID that the buffer holds, where it holds one.
///
/// `fractions` is absent for system randomness. For a custom `prng` it is its values so far, none
/// at first: a result of 0 asks for 16 more. So no foreign code runs in the middle of a call.
///
/// # Errors
///
/// A bad time or fraction, or whatever keeps the first ID from being made.
#[wasm_bindgen(js_name = fillBlock)]
#[expect(clippy::too_many_arguments, reason = "plain numbers cross the boundary fastest")]
pub fn fill_block(
    time: f64,
    now: f64,
    wanted: usize,
    ordered: bool,
    lowercase: bool,
    random_step: bool,
    fresh_on_overflow: bool,
    fractions: Option<Array>,
) -> Result<usize, Failure> {
    let time = Time::new(time)?;
    let mut generator = Generator {
        last: exchange::read_id(),
        step: if random_step { Step::Random } else { Step::One },
        on_overflow: if fresh_on_overflow { OnOverflow::Fresh } else { OnOverflow::Fail },
    };
    let random: &mut dyn Random = match &fractions {
        Some(fractions) => &mut Supplied::new(fractions)?,
        None => &mut Crypto(now),
    };
    let mut next = || match ordered {
        true => generator.next(time, random),
        false => Ok(Ulid::new(time, random.draw()?)),
    };

    let first = match next() {
        Err(Error::NoRandomness) if fractions.is_some() => return Ok(0),
        first => first?,
    };
    let encoder = Encoder::new(first.time(), arguments::case(lowercase));
    let mut block = [[0; size_of::<Line>()]; BLOCK_IDS];
    let wanted = wanted.clamp(1, BLOCK_IDS);
    let is_run = ordered && !random_step && first.checked_add(wanted as u64).is_some();
    let mut made = if is_run { wanted } else { 1 };
    encoder.write_run(first.random(), &mut block[..made]);
    while made < wanted {
        // Nobody has asked for this ID yet, so a failure only ends the block.
        let Ok(id) = next() else { break };
        encoder.write(id.random(), &mut block[made]);
        made += 1;
    }
    exchange::write(block[..made].as_flattened());
    Ok(made)
}

/// What a custom `prng` gave, as draws of 16 fractions each. A random step that overflows into
/// fresh bits takes two.
struct Supplied([Option<u128>; 2]);

impl Supplied {
    /// As in the `ulid` package, the first fraction is the last character, and 1 is read as 0.
    fn new(fractions: &Array) -> Result<Self, Failure> {
        let mut draws = [None; 2];
        for index in (0..fractions.length().min(32)).rev() {
            let fraction = fractions.get(index).as_f64().filter(|f| (0.0..=1.0).contains(f));
            let fraction = fraction
                .ok_or_else(|| Failure::argument("A prng must return a number from 0 to 1."))?;
            let bits = draws[index as usize / 16].get_or_insert(0);
            *bits = *bits << 5 | u128::from((fraction * 32.0) as u8 % 32);
        }
        Ok(Self(draws))
    }
}

impl Random for Supplied {
    fn draw(&mut self) -> Result<u128, Error> {
        self.0.iter_mut().find_map(Option::take).ok_or(Error::NoRandomness)
    }
}
