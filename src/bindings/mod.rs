//! `generate` and `decode` as exports to JavaScript, for a module that you build with wasm-bindgen.
//!
//! They take the same arguments as in the npm package, and give the same results and error codes.

mod arguments;
mod decode;
mod generate;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

pub use decode::decode;
pub use generate::generate;

fn failure(code: &str, message: &str) -> JsValue {
    with_fields(js_sys::Error::new(message).into(), &[("code", code.into())])
}

fn with_fields(object: JsValue, fields: &[(&str, JsValue)]) -> JsValue {
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).unwrap_throw();
    }
    object
}
