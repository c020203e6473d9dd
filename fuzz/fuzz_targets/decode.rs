//! The parser accepts exactly the valid texts, and its reasons and repairs hold.

#![no_main]

use ulid_wasm::{Case, ParseError, Ulid};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let is_symbol = |byte: &u8| Case::Upper.alphabet().contains(&byte.to_ascii_uppercase());
    match Ulid::parse(text) {
        Ok(id) => {
            assert!(id.encode(Case::Upper).eq_ignore_ascii_case(text));
            assert_eq!(Ulid::suggest(text), Some(id));
        }
        Err(ParseError::Length(length)) => assert!(length == text.len() && length != Ulid::LEN),
        Err(ParseError::Character { index, .. }) => {
            assert_eq!(text.iter().position(|byte| !is_symbol(byte)), Some(index));
        }
        Err(ParseError::Overflow) => assert!(text.iter().all(is_symbol) && text[0] > b'7'),
    }
    if Ulid::suggest(text).is_some() {
        assert_eq!(text.iter().filter(|&&byte| byte != b'-').count(), Ulid::LEN);
    }
});
