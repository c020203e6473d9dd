//! `generate` and `decode` as exports to JavaScript, for a module that you build with wasm-bindgen.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use std::sync::{Mutex, PoisonError};

use base64ct::{Base64, Encoding};
use js_sys::{Date, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::error::{diagnosis, error_code};
use crate::generator::is_far_ahead;
use crate::{Case, Error, Generator, ParseError, Step, Time, Ulid};

/// The sequence that calls without a time continue.
static LIVE: Mutex<Generator> = Mutex::new(Generator::NEW);

/// `count` IDs of one millisecond. By default there is one, in upper case, and they count up.
///
/// # Errors
///
/// An `Error` whose `code` is that of the npm package: for a wrong count or time, for no randomness,
/// or if too few IDs are left in the millisecond.
#[wasm_bindgen]
pub fn generate(
    count: Option<f64>,
    monotonic: Option<bool>,
    lowercase: Option<bool>,
    time: Option<f64>,
) -> Result<Vec<String>, JsValue> {
    let count = count.unwrap_or(1.0);
    if count > 1e6 || f64::from(count as u32) != count {
        return Err(failure(
            "COUNT_INVALID",
            "A count is a whole number from 0 to 1,000,000.",
            &[],
        ));
    }
    let ids = batch(count as u32, monotonic.unwrap_or(true), time)
        .map_err(|error| failure(error_code(error), error.message(), &[]))?;
    let case = if lowercase == Some(true) { Case::Lower } else { Case::Upper };
    Ok(ids.iter().map(|id| id.encode(case).map(char::from).iter().collect()).collect())
}

fn batch(count: u32, monotonic: bool, given: Option<f64>) -> Result<Vec<Ulid>, Error> {
    let time = Time::new(given.unwrap_or_else(Date::now))?;
    let random = &mut || Ulid::try_generate().map(Ulid::random);
    if !monotonic || count == 0 {
        return (0..count).map(|_| Ok(Ulid::new(time, random()?))).collect();
    }
    let mut live = LIVE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut own = Generator::NEW;
    let generator = if given.is_some() { &mut own } else { &mut *live };
    generator.last.take_if(|last| is_far_ahead(*last, time));
    // Behind the last ID, another copy of this process may be counting on from it too.
    let is_behind = generator.last.is_some_and(|last| time < last.time());
    generator.step = if is_behind { Step::Random } else { Step::One };
    let first = generator.reserve(time, count - 1, random)?;
    Ok((0..count).map(|index| Ulid(first.0 + u128::from(index))).collect())
}

/// Everything that an ID holds: `ulid`, `time`, `iso`, `random`, `hex`, `base64` and `uuid`.
///
/// # Errors
///
/// Code `ULID_INVALID`, with `reason`, and with `index` and `suggestion` where they apply.
#[wasm_bindgen]
pub fn decode(id: &JsValue) -> Result<JsValue, JsValue> {
    let Some(text) = id.as_string() else {
        return Err(failure(
            "ULID_INVALID",
            "An ID must be a string.",
            &[("reason", "type".into())],
        ));
    };
    let id: Ulid = text.trim().parse().map_err(|error: ParseError| {
        let (reason, index) = diagnosis(error);
        let suggestion = Ulid::suggest(text.trim().as_bytes()).map(|id| id.to_string());
        let details =
            [("reason", reason.into()), ("index", index.into()), ("suggestion", suggestion.into())];
        failure("ULID_INVALID", &error.to_string(), &details)
    })?;
    let ulid = id.to_string();
    let uuid = id.to_uuid();
    let time = JsValue::from(f64::from(id.time()));
    let fields = [
        ("ulid", ulid.as_str().into()),
        ("time", time.clone()),
        ("iso", Date::new(&time).to_iso_string().into()),
        ("random", ulid[Ulid::TIME_LEN..].into()),
        ("hex", uuid.simple().to_string().into()),
        ("base64", Base64::encode(uuid.as_bytes(), &mut [0; 24]).ok().into()),
        ("uuid", uuid.to_string().into()),
    ];
    Ok(with(Object::new().into(), &fields))
}

fn failure(code: &str, message: &str, details: &[(&str, JsValue)]) -> JsValue {
    with(with(js_sys::Error::new(message).into(), &[("code", code.into())]), details)
}

fn with(object: JsValue, fields: &[(&str, JsValue)]) -> JsValue {
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).unwrap_throw();
    }
    object
}
