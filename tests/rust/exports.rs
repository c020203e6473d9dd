use js_sys::{Function, JsString, Reflect};
use ulid_wasm::wasm::{decode, generate};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::HtmlIFrameElement;

use crate::{A, id};

const NONE: &JsValue = &JsValue::UNDEFINED;

fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

fn batch(count: f64, time: &JsValue) -> Result<Vec<String>, JsValue> {
    let ids = generate(&count.into(), NONE, NONE, time)?;
    Ok(ids.iter().map(|id| id.unchecked_into::<JsString>().into()).collect())
}

#[wasm_bindgen_test]
fn a_batch_counts_up_with_the_browsers_clock_and_randomness() {
    let start = js_sys::Date::now();
    let ids: Vec<_> = batch(3000.0, NONE).unwrap().iter().map(|text| id(text)).collect();
    assert_eq!(ids.len(), 3000);
    assert!(ids.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0));
    assert!((start..=js_sys::Date::now()).contains(&ids[0].time().into()));
}

#[wasm_bindgen_test]
fn a_date_from_an_iframe_is_a_time() {
    let document = web_sys::window().unwrap().document().unwrap();
    let frame: HtmlIFrameElement = document.create_element("iframe").unwrap().unchecked_into();
    document.body().unwrap().append_child(&frame).unwrap();
    let class: Function = get(&frame.content_window().unwrap(), "Date").unchecked_into();
    let date = Reflect::construct(&class, &js_sys::Array::of1(&150_000.into())).unwrap();
    assert!(batch(1.0, &date).unwrap()[0].starts_with("0000004JFG"));
}

#[wasm_bindgen_test]
fn wrong_arguments_are_errors_with_codes() {
    let decoded = |id: JsValue| decode(&id).map_or_else(JsValue::from, JsValue::from);
    assert_eq!(get(&batch(1.5, NONE).unwrap_err(), "code"), "COUNT_INVALID");
    assert_eq!(get(&decoded(42.into()), "reason"), "type");
    assert_eq!(get(&decoded(A.into()), "iso"), "2016-07-30T23:54:10.259Z");
}
