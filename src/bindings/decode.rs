//! Reading an ID.

use alloc::string::ToString;
use alloc::vec::Vec;

use js_sys::{JsString, Object};
use wasm_bindgen::prelude::*;

use super::{failure, with_fields};
use crate::error::diagnosis;
use crate::forms::Forms;
use crate::prefix::prefix_length;
use crate::{ParseError, Ulid};

/// As in the npm package, a longer text gets no suggestion.
const MAX_EXPLAINED: usize = 128;
/// A longer text is refused as it is.
const MAX_TRIMMED: u32 = 1_000_000;

/// Everything that an ID holds: `ulid`, `time`, `iso`, `random`, `hex`, `base64` and `uuid`.
///
/// ```no_run
/// assert!(ulid_wasm::bindings::decode(&"01ARZ3NDEKTSV4RRFFQ69G5FAV".into()).is_ok());
/// ```
///
/// # Errors
///
/// Code `ULID_INVALID`, with `reason`, and with `index` and `suggestion` where they apply.
#[wasm_bindgen]
pub fn decode(id: &JsValue) -> Result<JsValue, JsValue> {
    let id = parse(id)?;
    let mut forms = Forms::BLANK;
    forms.write(id);
    let text = |ascii: &[u8]| JsValue::from(str::from_utf8(ascii).unwrap_or_default());
    let fields = [
        ("ulid", text(&forms.ulid[..Ulid::LEN])),
        ("time", f64::from(id.time()).into()),
        ("iso", text(forms.iso.trim_ascii_start())),
        ("random", text(&forms.ulid[Ulid::TIME_LEN..Ulid::LEN])),
        ("hex", text(&forms.hex)),
        ("base64", text(&forms.base64)),
        ("uuid", text(&forms.uuid)),
    ];
    Ok(with_fields(Object::new().into(), &fields))
}

/// White space, lengths and positions are JavaScript's, and so count UTF-16 units.
fn parse(value: &JsValue) -> Result<Ulid, JsValue> {
    let Some(text) = value.dyn_ref::<JsString>() else {
        let error = failure("ULID_INVALID", "An ID must be a string.");
        return Err(with_fields(error, &[("reason", "type".into())]));
    };
    let text = if text.length() <= MAX_TRIMMED { &text.trim() } else { text };
    let length = text.length() as usize;
    if length > MAX_EXPLAINED {
        return Err(refusal(ParseError::Length(length), None));
    }
    let bytes: Vec<u8> = text.iter().map(|unit| unit.try_into().unwrap_or(u8::MAX)).collect();
    Ulid::parse(&bytes).map_err(|error| {
        let behind_prefix = Ulid::parse(&bytes[prefix_length(&bytes)..]).ok();
        refusal(error, behind_prefix.or_else(|| Ulid::suggest(&bytes)))
    })
}

fn refusal(error: ParseError, suggestion: Option<Ulid>) -> JsValue {
    let (reason, index) = diagnosis(error);
    let suggestion = suggestion.map(|id| id.to_string());
    let details =
        [("reason", reason.into()), ("index", index.into()), ("suggestion", suggestion.into())];
    with_fields(failure("ULID_INVALID", &error.to_string()), &details)
}
