//! `generate`, `generateText` and `decode` for users of the bare wasm-bindgen output. Like the npm
//! entries, they narrow their arguments, call the numeric exports and build the result.

use core::cell::Cell;

use base64ct::{Base64, Encoding};
use js_sys::{Array, Date, JsString, Object};
use uuid::Uuid;
use wasm_bindgen::prelude::*;

use super::convert::read_id;
use super::exchange::{INPUT, INPUT_BYTES, OUTPUT, Reply};
use super::host::Global;
use super::new_ids::{LOWERCASE, ORDERED, check_batch, fill};
use crate::{Case, Line, Ulid};

/// The last ID of the sequence that calls without a time continue.
static LIVE: Global<Cell<[u8; INPUT_BYTES]>> = Global(Cell::new([0; INPUT_BYTES]));

#[wasm_bindgen]
extern "C" {
    /// Throws for anything but a `Date`. Unlike `instanceof`, it knows those of other realms.
    #[wasm_bindgen(catch, js_namespace = ["Date", "prototype", "getTime"], js_name = call)]
    fn date_millis(value: &JsValue) -> Result<f64, JsValue>;

    /// An exception that passed through Rust would leak its stack.
    #[wasm_bindgen(catch, js_namespace = Date, js_name = now)]
    fn clock() -> Result<f64, JsValue>;

    /// An object to set properties on.
    pub type Record;

    /// Sets a property.
    #[wasm_bindgen(method, indexing_setter)]
    pub fn set(this: &Record, key: &str, value: &JsValue);
}

/// What an export throws: an `Error` with a `code`.
pub struct Failure(pub Record);

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.into()
    }
}

/// An array of `count` IDs that share one millisecond.
///
/// # Errors
///
/// As [`generate_text`].
#[wasm_bindgen]
pub fn generate(
    count: &JsValue,
    monotonic: &JsValue,
    lowercase: &JsValue,
    time: &JsValue,
) -> Result<Array, Failure> {
    let lines = generate_text(count, monotonic, lowercase, time)?.split("\n");
    lines.pop();
    Ok(lines)
}

/// `count` IDs that share one millisecond, each followed by a line feed.
///
/// # Errors
///
/// A wrong argument, no randomness, or too few IDs left in the millisecond. The sequence is then
/// as it was.
#[wasm_bindgen(js_name = generateText)]
pub fn generate_text(
    count: &JsValue,
    monotonic: &JsValue,
    lowercase: &JsValue,
    time: &JsValue,
) -> Result<JsString, Failure> {
    let count = if count.is_undefined() { 1.0 } else { count.as_f64().unwrap_or(f64::NAN) };
    let (monotonic, lowercase) = (flag(monotonic, true), flag(lowercase, false));
    text(check_batch(count, monotonic.is_some(), lowercase.is_some()))?;
    let bit = |flag, bit| if flag == Some(true) { bit } else { 0 };
    let mode = bit(monotonic, ORDERED) | bit(lowercase, LOWERCASE);

    let now = clock().map_err(|thrown| Failure(thrown.unchecked_into()))?;
    let is_live = time.is_undefined() && monotonic == Some(true);
    let time = if time.is_undefined() { now } else { millis(time) };
    let mut last = if is_live { LIVE.get() } else { [0; INPUT_BYTES] };
    let (mut ids, mut left) = (JsString::from(""), count as usize);
    loop {
        INPUT.replace(last);
        let reply = fill(time, now, left, mode, 0);
        ids = ids.concat(&*text(reply)?);
        let made = reply as usize / size_of::<Line>();
        if let Some(line) = OUTPUT.borrow().lines[..made].last() {
            last[..line.len()].copy_from_slice(line);
        }
        left -= made;
        if left == 0 {
            break;
        }
    }
    if is_live {
        LIVE.set(last);
    }
    Ok(ids)
}

/// Everything that an ID holds. Surrounding white space is ignored.
///
/// # Errors
///
/// Code `ULID_INVALID`, with `reason`, and with `index` and `suggestion` where they apply.
#[wasm_bindgen]
pub fn decode(id: &JsValue) -> Result<Record, Failure> {
    let length = id.dyn_ref().map_or(-1, |id| put(&JsString::trim(id)));
    let id = read_id(length).map_err(failure)?;
    let (ulid, uuid) = (id.encode(Case::Upper), id.to_uuid());
    let time = JsValue::from(f64::from(id.time()));
    let buffer = &mut Uuid::encode_buffer();

    let decoded: Record = Object::new().unchecked_into();
    decoded.set("ulid", &string(&ulid));
    decoded.set("time", &time);
    decoded.set("iso", &Date::new(&time).to_iso_string());
    decoded.set("random", &string(&ulid[Ulid::TIME_LEN..]));
    decoded.set("hex", &string(uuid.simple().encode_lower(buffer).as_bytes()));
    decoded.set("base64", &Base64::encode(uuid.as_bytes(), buffer).unwrap_or_default().into());
    decoded.set("uuid", &string(uuid.hyphenated().encode_lower(buffer).as_bytes()));
    Ok(decoded)
}

fn flag(value: &JsValue, default: bool) -> Option<bool> {
    if value.is_undefined() { Some(default) } else { value.as_bool() }
}

fn millis(value: &JsValue) -> f64 {
    value.as_f64().or_else(|| date_millis(value).ok()).unwrap_or(f64::NAN)
}

/// Puts the start of a text into the input, and returns its whole length.
fn put(text: &JsString) -> i32 {
    let mut bytes = [0; INPUT_BYTES];
    for (byte, unit) in bytes.iter_mut().zip(text.iter()) {
        *byte = unit.min(0xFF) as u8;
    }
    INPUT.replace(bytes);
    text.length() as i32
}

fn string(bytes: &[u8]) -> JsString {
    str::from_utf8(bytes).unwrap_or_default().into()
}

fn output(length: Reply) -> JsString {
    string(&OUTPUT.borrow().lines.as_flattened()[..length as usize])
}

/// The text of a reply, or the error that it describes.
fn text(reply: Reply) -> Result<JsString, Failure> {
    if reply < 0 { Err(failure(reply)) } else { Ok(output(reply)) }
}

fn failure(reply: Reply) -> Failure {
    let error: Record = js_sys::Error::new("").unchecked_into();
    let names = ["code", "message", "reason", "index", "suggestion"];
    for (name, field) in names.into_iter().zip(output(-reply).split("\n")) {
        if field.is_truthy() {
            error.set(
                name,
                &if name == "index" { field.unchecked_into_f64().into() } else { field },
            );
        }
    }
    Failure(error)
}
