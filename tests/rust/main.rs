//! The same tests run natively, on the scalar routines, and in a browser, on the vector ones.

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod codec;
mod constants;
#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(unix)]
mod fork;
mod kinds;
mod order;
#[cfg(all(feature = "serde", not(target_arch = "wasm32")))]
mod serde_forms;
mod std_api;
#[cfg(target_arch = "wasm32")]
mod twins;
mod typed;

use ulid_wasm::{Time, Ulid};

ulid_wasm::id_type!(OrderId, "order");

const A: &str = "01ARZ3NDEKTSV4RRFFQ69G5FAV";

fn id(text: &str) -> Ulid {
    Ulid::parse(text.as_bytes()).unwrap()
}

fn at(millis: u32) -> Time {
    Time::new(millis.into()).unwrap()
}

/// Seeded values of every magnitude.
fn values() -> impl Iterator<Item = u128> {
    let mut rng = fastrand::Rng::with_seed(26);
    (0..2000).map(move |_| rng.u128(..) >> (rng.u32(..128) * rng.u32(..2))).chain([0, u128::MAX])
}
