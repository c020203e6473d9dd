//! Errors as JavaScript sees them: an `Error` with a `code`. The npm entries give them their class.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::host::Record;
use crate::{Error, ParseError, Ulid};

/// What an export throws.
pub struct Failure(pub Record);

impl Failure {
    #[inline(never)]
    pub fn new(code: &str, message: &str) -> Self {
        let error: Record = js_sys::Error::new(message).unchecked_into();
        error.set_text("code", code);
        Self(error)
    }

    pub fn argument(message: &str) -> Self {
        Self::new("ARG_INVALID", message)
    }

    pub fn not_a_string() -> Self {
        Self::invalid_id("type", "An ID must be a string.")
    }

    /// `text` is what failed to parse, or empty if that was too long to repair.
    pub fn parse(error: ParseError, text: &[u8]) -> Self {
        let (reason, index) = match error {
            ParseError::Length(_) => ("length", None),
            ParseError::Character { index, .. } => ("character", Some(index)),
            ParseError::Overflow => ("overflow", Some(0)),
        };
        let (start, rest) = error.message();
        let failure = Self::invalid_id(reason, start);
        if let Some((number, end)) = rest {
            let message = JsString::from(start).concat(&(number as f64).into()).concat(&end.into());
            failure.0.set("message", &message);
        }
        if let Some(index) = index {
            failure.0.set("index", &(index as f64).into());
        }
        if let Some(id) = Ulid::suggest(text) {
            failure.0.set("suggestion", &JsString::from(id));
        }
        failure
    }

    fn invalid_id(reason: &str, message: &str) -> Self {
        let failure = Self::new("ULID_INVALID", message);
        failure.0.set_text("reason", reason);
        failure
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        // The codes of the `ulid` package, which meets exhaustion as a failed Base32 increment.
        let code = match error {
            Error::TimeMalformed => "ENC_TIME_MALFORMED",
            Error::TimeNegative => "ENC_TIME_NEG",
            Error::TimeTooLarge => "ENC_TIME_SIZE_EXCEED",
            Error::Exhausted => "B32_ENC_INVALID",
            Error::NoRandomness => "PRNG_DETECT",
        };
        Self::new(code, error.message())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.into()
    }
}
