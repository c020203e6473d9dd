//! What the command's Rust imports from `js/cli/host.js`.

use ulid_command::Host;
use wasm_bindgen::prelude::*;

use crate::random::draw;

#[wasm_bindgen]
extern "C" {
    /// A number or a message.
    #[wasm_bindgen(js_namespace = host, js_name = readTime)]
    fn read_time(text: &str, line: f64) -> JsValue;

    #[wasm_bindgen(js_namespace = host, js_name = zoneOffset)]
    fn zone_offset(time: f64) -> i32;
}

pub const HOST: Host = Host {
    zone: |time| zone_offset(time as f64).into(),
    read_time: |text, line| {
        let answer = read_time(text, line as f64);
        answer.as_f64().ok_or_else(|| answer.as_string().unwrap_or_default())
    },
    // A backfill has one key for its whole run, so it gains nothing by dropping bytes each millisecond.
    random: || draw(0.0),
};
