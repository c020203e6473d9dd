//! The two fixed buffers through which bytes cross to JavaScript.

use core::cell::UnsafeCell;

use ulid_wasm::Error;
use ulid_wasm::internal::Line;
use wasm_bindgen::prelude::*;

use crate::protocol::*;
use crate::runtime::Global;

#[repr(C)]
pub struct Input {
    /// The ID to follow or to write, least significant byte first, as wasm has no byte swap.
    pub id: u128,
    pub digits: [u8; DIGITS_LENGTH],
}
const _: () = assert!(core::mem::offset_of!(Input, digits) == DIGITS_START);

impl Input {
    pub fn first_digits(&self, count: usize) -> &[u8] {
        &self.digits[..count.min(DIGITS_LENGTH)]
    }
}

pub type Output = [u8; MAX_LINES * size_of::<Line>()];

static INPUT: Global<UnsafeCell<Input>> =
    Global(UnsafeCell::new(Input { id: 0, digits: [0; DIGITS_LENGTH] }));
static OUTPUT: Global<UnsafeCell<Output>> = Global(UnsafeCell::new([0; size_of::<Output>()]));

/// Where JavaScript writes.
#[wasm_bindgen(js_name = inputAddress)]
pub fn input_address() -> usize {
    INPUT.get().expose_provenance()
}

/// Where JavaScript reads.
#[wasm_bindgen(js_name = outputAddress)]
pub fn output_address() -> usize {
    OUTPUT.get().expose_provenance()
}

/// Runs the body of an export. Returns how many bytes of output it wrote, or the negative of a failure.
#[inline(always)]
pub fn reply(write: impl FnOnce(&mut Input, &mut Output) -> Result<usize, Error>) -> i32 {
    // SAFETY: JavaScript calls one export of an instance at a time, and each comes here once.
    let (input, output) = unsafe { (&mut *INPUT.get(), &mut *OUTPUT.get()) };
    let failure = match write(input, output) {
        Ok(length) => return length as i32,
        Err(Error::TimeMalformed) => TIME_MALFORMED,
        Err(Error::TimeNegative) => TIME_NEGATIVE,
        Err(Error::TimeTooLarge) => TIME_TOO_LARGE,
        Err(Error::Exhausted) => EXHAUSTED,
        Err(Error::NoRandomness) => NO_RANDOMNESS,
    };
    -(failure as i32)
}
