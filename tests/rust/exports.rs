use js_sys::Reflect;
use ulid_wasm::bindings::{decode, generate};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{A, id};

fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

fn batch(count: f64, time: Option<f64>) -> Result<Vec<String>, JsValue> {
    generate(Some(count), None, None, time)
}

#[wasm_bindgen_test]
fn a_batch_counts_up_with_the_browsers_clock_and_randomness() {
    let start = web_sys::window().unwrap().performance().unwrap().time_origin().floor();
    let ids: Vec<_> = batch(3000.0, None).unwrap().iter().map(|text| id(text)).collect();
    assert_eq!(ids.len(), 3000);
    assert!(ids.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0));
    assert!((start..=js_sys::Date::now()).contains(&ids[0].time().into()));
}

#[wasm_bindgen_test]
fn a_batch_with_a_time_has_that_time() {
    batch(1.0, None).unwrap();
    assert!(batch(1.0, Some(150_000.0)).unwrap()[0].starts_with("0000004JFG"));
}

#[wasm_bindgen_test]
fn wrong_arguments_are_errors_with_codes() {
    let decoded = |id: JsValue| decode(&id).unwrap_or_else(|error| error);
    assert_eq!(get(&batch(1.5, None).unwrap_err(), "code"), "COUNT_INVALID");
    assert_eq!(get(&decoded(42.into()), "reason"), "type");
    assert_eq!(get(&decoded(A.into()), "iso"), "2016-07-30T23:54:10.259Z");
}

#[wasm_bindgen_test]
fn batches_follow_a_clock_that_was_far_ahead() {
    js_sys::eval("globalThis.realNow = Date.now; Date.now = () => 4e12").unwrap();
    let ahead = batch(1.0, None);
    js_sys::eval("Date.now = realNow").unwrap();
    assert_eq!(id(&ahead.unwrap()[0]).timestamp_ms(), 4_000_000_000_000);
    assert!(f64::from(id(&batch(1.0, None).unwrap()[0]).time()) <= js_sys::Date::now());
}
