//! Calls on one ID or time that are not in a hurry.

use js_sys::JsString;
use uuid::Version;
use wasm_bindgen::prelude::*;

use super::arguments;
use super::failure::Failure;
use super::host::{self, Record};
use crate::Ulid;

/// Everything that an ID holds. Surrounding white space is ignored.
///
/// # Errors
///
/// Code `ULID_INVALID`, with `reason`, and with `index` and `suggestion` where they apply.
#[wasm_bindgen]
pub fn decode(id: &JsValue) -> Result<Record, Failure> {
    let id = arguments::id(&arguments::trimmed(id)?)?;
    let (text, uuid) = (JsString::from(id), host::uuid_text(id.to_uuid()));
    let time = f64::from(id.time());

    let decoded = Record::new();
    decoded.set("ulid", &text);
    decoded.set("time", &time.into());
    decoded.set("iso", &host::iso(time));
    decoded.set("random", &text.slice(Ulid::TIME_LEN as u32, Ulid::LEN as u32));
    decoded.set("hex", &uuid.replace_all("-", ""));
    decoded.set("base64", &host::base64(id.to_uuid().as_bytes()));
    decoded.set("uuid", &uuid);
    Ok(decoded)
}

/// Throws what [`decode`] would, but trims nothing.
#[wasm_bindgen(js_name = checkId)]
pub fn check_id(id: &JsValue) -> Result<(), Failure> {
    arguments::id(arguments::string(id)?).map(drop)
}

/// The least or the greatest ID of a millisecond.
#[wasm_bindgen]
pub fn bound(time: &JsValue, greatest: bool) -> Result<JsString, Failure> {
    let random = if greatest { Ulid::RANDOM_MAX } else { 0 };
    Ok(Ulid::new(arguments::time(time)?, random).into())
}

/// A lower-case UUID of version 4 or 7.
#[wasm_bindgen(js_name = ulidToLossyUUID)]
pub fn ulid_to_lossy_uuid(id: &JsValue, version: &JsValue) -> Result<JsString, Failure> {
    let id = arguments::id(arguments::string(id)?)?;
    let uuid = id.to_lossy_uuid(match version.as_f64() {
        Some(4.0) => Version::Random,
        Some(7.0) => Version::SortRand,
        _ => return Err(Failure::argument("version must be 4 or 7.")),
    });
    Ok(host::uuid_text(uuid))
}
