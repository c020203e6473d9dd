//! The export `generate`. It checks its own arguments, as wasm-bindgen would coerce them.

use alloc::string::String;
use alloc::vec::Vec;

use js_sys::{Date, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::failure;
use super::generate::{checked_count, generate};

const OPTIONS: [&str; 3] = ["monotonic", "lowercase", "time"];

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export function generate(count?: number, monotonic?: boolean, lowercase?: boolean, time?: number | Date): string[];
export function generate(count: number | undefined, options: { monotonic?: boolean; lowercase?: boolean; time?: number | Date }): string[];
";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn type_tag_of(value: &JsValue) -> JsValue;
}

#[wasm_bindgen(js_name = generate, skip_typescript)]
pub fn generate_from_js(
    count: JsValue,
    monotonic: JsValue,
    lowercase: JsValue,
    time: JsValue,
) -> Result<Vec<String>, JsValue> {
    let [monotonic, lowercase, time] = options_of(monotonic, lowercase, time)?;
    let count = number_of(&count);
    // As in the npm package, a wrong count is reported before a wrong flag.
    checked_count(count)?;
    let millis = time.dyn_ref().map(Date::get_time).or_else(|| number_of(&time));
    generate(count, flag_of(&monotonic)?, flag_of(&lowercase)?, millis)
}

/// The three options, whether they came as an object or one by one.
fn options_of(first: JsValue, second: JsValue, third: JsValue) -> Result<[JsValue; 3], JsValue> {
    if !first.is_object() {
        return Ok([first, second, third]);
    }
    if !second.is_undefined() || !third.is_undefined() {
        return Err(failure(
            "ARG_INVALID",
            "Give the options either as one object, or one by one.",
        ));
    }
    let is_plain = type_tag_of(&first) == "[object Object]";
    let is_known = |name: JsValue| OPTIONS.iter().any(|known| name == *known);
    if !is_plain || !Object::keys(first.unchecked_ref::<Object>()).iter().all(is_known) {
        let message = "The options must be an object, with any of monotonic, lowercase, time.";
        return Err(failure("ARG_INVALID", message));
    }
    let [monotonic, lowercase, time] = OPTIONS.map(|name| Reflect::get(&first, &name.into()));
    Ok([monotonic?, lowercase?, time?])
}

/// Nothing if the argument was left out, and NaN for any other value that is not a number.
fn number_of(value: &JsValue) -> Option<f64> {
    (!value.is_undefined()).then(|| value.as_f64().unwrap_or(f64::NAN))
}

fn flag_of(value: &JsValue) -> Result<Option<bool>, JsValue> {
    let flag = value.as_bool();
    if flag.is_none() && !value.is_undefined() {
        return Err(failure("ARG_INVALID", "monotonic and lowercase must be true or false."));
    }
    Ok(flag)
}
