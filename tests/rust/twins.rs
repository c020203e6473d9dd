use ulid_wasm::Case;
use ulid_wasm::internal::{scalar, vector};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::values;

#[wasm_bindgen_test]
fn vector_equals_scalar() {
    for value in values() {
        for alphabet in [Case::Upper.alphabet(), Case::Lower.alphabet()] {
            let mut symbols = vector::symbols(value, alphabet);
            assert_eq!(symbols, scalar::symbols(value, alphabet));
            assert_eq!(vector::bits(&symbols), scalar::bits(&symbols));
            symbols[value as usize % 16] = (value >> 8) as u8;
            assert_eq!(vector::bits(&symbols), scalar::bits(&symbols));
        }
        let bytes = value.to_le_bytes();
        assert_eq!(vector::classify(&bytes), scalar::classify(&bytes));
        assert_eq!(vector::equal(&bytes, bytes[3]), scalar::equal(&bytes, bytes[3]));
    }
}
