//! Checks on what callers pass. Nothing is coerced.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use crate::{Case, Error, ParseError, Time, Ulid};

const MAX_COUNT: f64 = 1_000_000.0;
/// Longer strings are refused unread: even trimming one makes the engine flatten it.
const MAX_UNTRIMMED: u32 = 1_000_000;
/// Room for an ID with a hyphen after every character.
const MAX_REPAIRABLE: usize = 64;

#[wasm_bindgen]
extern "C" {
    /// Throws for anything but a `Date`. Unlike `instanceof`, it knows those of other realms.
    #[wasm_bindgen(catch, js_namespace = ["Date", "prototype", "getTime"], js_name = call)]
    fn date_millis(value: &JsValue) -> Result<f64, JsValue>;
}

pub fn count(value: &JsValue) -> Result<u32, Failure> {
    match value.as_f64() {
        None if value.is_undefined() => Ok(1),
        Some(count) if count <= MAX_COUNT && f64::from(count as u32) == count => Ok(count as u32),
        _ => Err(Failure::new("COUNT_INVALID", "A count is a whole number from 0 to 1,000,000.")),
    }
}

pub fn flag(value: &JsValue, default: bool, refusal: &str) -> Result<bool, Failure> {
    let flag = if value.is_undefined() { Some(default) } else { value.as_bool() };
    flag.ok_or_else(|| Failure::argument(refusal))
}

pub fn case(lowercase: bool) -> Case {
    if lowercase { Case::Lower } else { Case::Upper }
}

pub fn time(value: &JsValue) -> Result<Time, Error> {
    Time::new(value.as_f64().or_else(|| date_millis(value).ok()).unwrap_or(f64::NAN))
}

/// The time that `ulid` and factories take from an object, which is `now` unless it is a `Date`.
#[wasm_bindgen(js_name = timeOfObject)]
pub fn time_of_object(object: &JsValue, now: f64) -> f64 {
    date_millis(object).unwrap_or(now)
}

pub fn string(value: &JsValue) -> Result<&JsString, Failure> {
    value.dyn_ref().ok_or_else(Failure::not_a_string)
}

pub fn trimmed(value: &JsValue) -> Result<JsString, Failure> {
    let text = string(value)?;
    match text.length() {
        ..=MAX_UNTRIMMED => Ok(text.trim()),
        length => Err(Failure::parse(ParseError::Length(length as usize), &[])),
    }
}

/// One byte for one UTF-16 unit, so positions agree. Saturating keeps `Ł` (0x141) from being `A`.
pub fn byte_at(text: &JsString, index: u32) -> u8 {
    text.char_code_at(index) as u8
}

pub fn id(text: &JsString) -> Result<Ulid, Failure> {
    let length = text.length() as usize;
    let mut buffer = [0; MAX_REPAIRABLE];
    let Some(bytes) = buffer.get_mut(..length) else {
        return Err(Failure::parse(ParseError::Length(length), &[]));
    };
    for (index, byte) in (0..).zip(&mut *bytes) {
        *byte = byte_at(text, index);
    }
    Ulid::parse(bytes).map_err(|error| Failure::parse(error, bytes))
}
