//! Batches of IDs.

use alloc::string::String;
use alloc::vec::Vec;
use std::sync::{Mutex, PoisonError};

use js_sys::Date;
use wasm_bindgen::JsValue;

use super::failure;
use crate::error::error_code;
use crate::generator::{LastMade, StepFacts, is_far_ahead};
use crate::{Case, Error, Generator, Step, Time, Ulid};

const MAX_COUNT: f64 = 1e6;

/// The sequence that calls without a time continue.
struct Live {
    last: Option<Ulid>,
    /// The wall clock when that was made.
    made_at: Time,
}

static LIVE: Mutex<Live> = Mutex::new(Live { last: None, made_at: Time::MIN });

/// `count` IDs of one millisecond. By default there is one, in upper case, and they count up.
/// JavaScript can also pass the last three arguments as one object.
///
/// ```no_run
/// let ids = ulid_wasm::bindings::generate(Some(3.0), None, None, None).unwrap();
/// assert!(ids[0] < ids[1]);
/// ```
///
/// # Errors
///
/// An `Error` whose `code` is that of the npm package: for a wrong count or time, for no randomness,
/// or if too few IDs are left in the millisecond.
pub fn generate(
    count: Option<f64>,
    monotonic: Option<bool>,
    lowercase: Option<bool>,
    time: Option<f64>,
) -> Result<Vec<String>, JsValue> {
    let count = checked_count(count)?;
    let ids = batch(count, monotonic.unwrap_or(true), time)
        .map_err(|error| failure(error_code(error), error.message()))?;
    let case = if lowercase == Some(true) { Case::Lower } else { Case::Upper };
    Ok(ids.iter().map(|id| id.encode(case).map(char::from).iter().collect()).collect())
}

pub(super) fn checked_count(count: Option<f64>) -> Result<u32, JsValue> {
    let count = count.unwrap_or(1.0);
    if count > MAX_COUNT || f64::from(count as u32) != count {
        return Err(failure("COUNT_INVALID", "A count is a whole number from 0 to 1,000,000."));
    }
    Ok(count as u32)
}

fn batch(count: u32, monotonic: bool, given: Option<f64>) -> Result<Vec<Ulid>, Error> {
    let time = Time::new(given.unwrap_or_else(Date::now))?;
    if !monotonic || count == 0 {
        return (0..count).map(|_| Ok(Ulid::new(time, draw()?))).collect();
    }
    let first = match given {
        Some(_) => Generator::new().reserve(time, count - 1, &mut draw)?,
        None => reserve_live(count, time)?,
    };
    Ok((0..count).map(|index| Ulid(first.0 + u128::from(index))).collect())
}

/// The first of the next `count` IDs of the live sequence.
fn reserve_live(count: u32, now: Time) -> Result<Ulid, Error> {
    let mut live = LIVE.lock().unwrap_or_else(PoisonError::into_inner);
    let last_made = if live.made_at == now { LastMade::Now } else { LastMade::Earlier };
    let mut generator = Generator {
        last: live.last.filter(|&last| !is_far_ahead(last, now)),
        step: StepFacts::live(last_made).next_step(Step::One),
        ..Generator::NEW
    };
    let first = generator.reserve(now, count - 1, &mut draw)?;
    *live = Live { last: generator.last, made_at: now };
    Ok(first)
}

fn draw() -> Result<u128, Error> {
    Ulid::try_generate().map(Ulid::random)
}
