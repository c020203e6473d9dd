use ulid_wasm::internal::parse_constant;
use ulid_wasm::{Ulid, ulid};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{A, at, id, values};

#[wasm_bindgen_test(unsupported = test)]
fn a_constant_has_the_value_that_parsing_gives() {
    assert_eq!(ulid!(A), id(A));
    for id in values().map(Ulid) {
        assert_eq!(parse_constant(&String::from(id).to_lowercase()), id);
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn a_constant_is_as_strict_as_parsing() {
    for text in [&A[1..], &A.replace('S', "U"), &A.replacen('0', "8", 1), &A.replace("AV", "é")] {
        assert!(std::panic::catch_unwind(|| parse_constant(text)).is_err(), "{text}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_bounds_of_two_milliseconds_leave_no_gap() {
    assert_eq!(Ulid::max_at(at(5)).0 + 1, Ulid::min_at(at(6)).0);
    assert_eq!((Ulid::min_at(at(0)), Ulid::max_at(ulid_wasm::Time::MAX)), (Ulid::MIN, Ulid::MAX));
}
