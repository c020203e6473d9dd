//! `inspect`.

use alloc::format;
use alloc::string::String;

use js_sys::{Array, Date, JsString};
use uuid::Uuid;
use wasm_bindgen::prelude::*;

use crate::tools::{self, Kind, Unrecognized};
use crate::wasm::arguments;
use crate::wasm::failure::Failure;
use crate::wasm::host::{self, Record};
use crate::{ParseError, Time, Ulid};

/// Room for any ID with its prefix and wrapping. A longer text is not copied into wasm.
const MAX_LENGTH: u32 = 256;

/// Says what an ID is.
///
/// # Errors
///
/// What `decode` throws if the text is close to a ULID, with `text` for the part that `index`
/// counts in. Otherwise `UUID_INVALID` or `ID_UNRECOGNIZED`.
#[wasm_bindgen]
pub fn inspect(text: &JsValue) -> Result<Record, Failure> {
    let text = arguments::trimmed(text)?;
    if text.length() > MAX_LENGTH {
        return Err(Failure::parse(ParseError::Length(text.length() as usize), &[]));
    }
    let text = String::from(text);
    let now = Time::new(Date::now() as u64 as f64).unwrap_or(Time::MIN);
    let found = tools::inspect(&text, now).map_err(refusal)?;
    let time = found.time.map(|time| time as f64);
    let notes = found.notes.iter().map(|note| note.describe(|time| host::iso(time as f64).into()));

    let result = Record::new();
    result.set_text("kind", name(found.kind));
    result.set("time", &time.map_or(JsValue::NULL, JsValue::from));
    result.set("iso", &time.map_or(JsValue::NULL, |time| host::iso(time).into()));
    result.set_text("hex", &hex::encode(&found.bytes));
    result.set("base64", &host::base64(&found.bytes));
    result.set("notes", &notes.map(JsValue::from).collect::<Array>());
    if let Ok(uuid) = Uuid::from_slice(&found.bytes) {
        result.set("ulid", &JsString::from(Ulid(uuid.as_u128())));
        result.set("uuid", &host::uuid_text(uuid));
    }
    if let Kind::Uuid(version) = found.kind {
        result.set("version", &(version as f64).into());
    }
    if let Some(prefix) = found.prefix {
        result.set_text("prefix", prefix);
    }
    Ok(result)
}

fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Ulid => "ulid",
        Kind::Uuid(_) => "uuid",
        Kind::Bytes => "bytes",
        Kind::Ksuid => "ksuid",
        Kind::ObjectId => "objectid",
    }
}

fn refusal(unrecognized: Unrecognized) -> Failure {
    match unrecognized {
        Unrecognized::NearUlid(text) => {
            let Err(failure) = arguments::id(&text.into()) else {
                return refusal(Unrecognized::Other(text));
            };
            failure.0.set_text("text", text);
            failure
        }
        Unrecognized::NearUuid(_) => Failure::new(
            "UUID_INVALID",
            "This is close to a UUID, which has groups of 8, 4, 4, 4 and 12 hex digits.",
        ),
        Unrecognized::Other(text) => {
            let message = format!(
                "No known kind of ID matches this text of length {}. A ULID has 26 characters, \
                 a UUID 36 or 32, a KSUID 27 and an ObjectId 24. A Nano ID (21) holds no time.",
                text.chars().count()
            );
            Failure::new("ID_UNRECOGNIZED", &message)
        }
    }
}
