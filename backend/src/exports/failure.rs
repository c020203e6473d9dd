//! Failures as text, one field a line: code, message, reason, index and suggestion. An empty
//! or missing field does not apply.

use super::exchange::{Reply, reply};
use ulid_wasm::internal::{code, diagnosis};
use ulid_wasm::{Case, Error, ParseError, Ulid};

#[inline(never)]
pub fn fail(code: &str, message: &str) -> Reply {
    -reply(|output| {
        output.push_line(code.as_bytes());
        output.push(message.as_bytes());
    })
}

pub fn bad_argument(message: &str) -> Reply {
    fail("ARG_INVALID", message)
}

pub fn not_a_string() -> Reply {
    fail("ULID_INVALID", "An ID must be a string.\ntype")
}

#[inline(never)]
pub fn not_generated(error: Error) -> Reply {
    // Two of the crate's messages have more to say in JavaScript.
    let message = match error {
        Error::TimeMalformed => "A time is a whole number of milliseconds or a valid Date.",
        Error::NoRandomness => {
            "crypto.getRandomValues is missing or failed. Use Node 20 or later, or a polyfill."
        }
        _ => error.message(),
    };
    fail(code(error), message)
}

pub fn not_parsed(error: ParseError, suggestion: Option<Ulid>) -> Reply {
    let (reason, index) = diagnosis(error);
    let (start, rest) = error.message();
    -reply(|output| {
        output.push_line(b"ULID_INVALID");
        output.push(start.as_bytes());
        if let Some((number, end)) = rest {
            output.push_number(number);
            output.push(end.as_bytes());
        }
        output.push_line(b"");
        output.push_line(reason.as_bytes());
        if let Some(index) = index {
            output.push_number(index);
        }
        output.push_line(b"");
        if let Some(id) = suggestion {
            output.push(&id.encode(Case::Upper));
        }
    })
}
