//! Inspection never panics, gives bytes that fit the kind, and does not mind quotes.

#![no_main]
#![allow(deprecated, reason = "released items must keep working")]

use ulid_wasm::tools::kinds::Plausible;
use ulid_wasm::tools::{Kind, Refusal, Unrecognized, identify, inspect};
use ulid_wasm::{Time, Ulid};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let now = Time::new(1.8e12).unwrap();
    match identify(text, None, Plausible::at(now)) {
        Ok(found) => assert_eq!(found.id.bytes().len(), found.id.size),
        Err(Refusal::Damaged(damage)) => assert!(damage.index < damage.text.chars().count()),
        Err(refusal) => assert!(refusal.describe(text).ends_with('.')),
    }
    let result = inspect(text, now);
    assert_eq!(result, inspect(&format!(" \"{text}\","), now));
    match result {
        Ok(found) => {
            let length = match found.kind {
                Kind::Ksuid => 20,
                Kind::ObjectId => 12,
                _ => 16,
            };
            assert_eq!(found.bytes.len(), length);
            // Beyond this, JavaScript could not write the date.
            assert!(found.time.is_none_or(|time| time.abs() < 8_640_000_000_000_000));
        }
        Err(Unrecognized::NearUlid(near)) => assert!(Ulid::parse(near.as_bytes()).is_err()),
        Err(_) => {}
    }
});
