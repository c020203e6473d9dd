//! Recognising never panics, and does not mind quotes. What it finds is in order, and reads the same alone.

#![no_main]

use ulid_wasm::internal::mentions;
use ulid_wasm::tools::identify;
use ulid_wasm::tools::kinds::Plausible;
use ulid_wasm::{Time, Ulid};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let plausible = Plausible::at(Time::new(1.8e12).unwrap());
    let id_of = |text| {
        identify(text, None, plausible)
            .map(|found| found.id)
            .map_err(|refusal| refusal.describe(text))
    };
    let quoted = format!(" \"{text}\",");
    assert_eq!(id_of(text), id_of(&quoted));

    let mut end = text.as_ptr();
    for mention in mentions(text, plausible) {
        assert!(end <= mention.text.as_ptr());
        end = mention.text.as_bytes().as_ptr_range().end;
        match mention.found {
            Ok(located) => {
                assert_eq!(id_of(located.word), Ok(located.id));
                let bytes = located.id.bytes();
                assert_eq!(
                    bytes.iter().fold(0, |value, &byte| value << 8 | u128::from(byte)),
                    located.id.value
                );
                // Beyond this, JavaScript could not write the date.
                assert!(located.id.time.is_none_or(|time| time.abs() < 8_640_000_000_000_000));
            }
            Err(damage) => {
                assert!(Ulid::parse(damage.text.as_bytes()).is_err());
                assert!(damage.index.is_none_or(|index| index < damage.text.chars().count()));
                assert!(
                    damage
                        .suggestion
                        .is_none_or(|repaired| identify(&repaired, None, plausible).is_ok())
                );
            }
        }
    }
});
