//! Seeded properties of the table of kinds.

use fastrand::Rng;
use ulid_wasm::internal::{BYTES_ROW, GeneratorState, OBJECT_ID_ROW, Request, ULID_ROW, UUID_ROW};
use ulid_wasm::tools::kinds::{KINDS, Plausible};
use ulid_wasm::tools::{Refusal, identify};
use ulid_wasm::{Time, Ulid};
use wasm_bindgen_test::wasm_bindgen_test;

const NOW: u64 = 1_791_795_600_000;

fn at(millis: u64) -> Time {
    Time::new(millis as f64).unwrap()
}

fn plausible() -> Plausible {
    Plausible::at(at(NOW))
}

/// A whole second since 2015, which every kind can hold.
fn recent(rng: &mut Rng) -> Time {
    at(rng.u64(1_420_070_400..NOW / 1000) * 1000)
}

/// IDs from every generator that takes a time, with the name of their kind and that time.
fn generated(rng: &mut Rng) -> Vec<(String, &'static str, Time)> {
    let mut ids = Vec::new();
    for kind in KINDS {
        for generator in kind.generators.iter().filter(|generator| generator.times.is_some()) {
            for _ in 0..300 {
                let time = recent(rng);
                let state = &mut GeneratorState::default();
                let mut text = Vec::new();
                let random = &mut || Ok(rng.u128(..=Ulid::RANDOM_MAX));
                generator
                    .write(&mut Request { time, is_dated: true, state, random }, &mut text)
                    .unwrap();
                ids.push((String::from_utf8(text).unwrap(), kind.name, time));
            }
        }
    }
    ids
}

#[wasm_bindgen_test(unsupported = test)]
fn each_generated_kind_is_recognised_as_itself_with_its_time() {
    for (text, kind, time) in generated(&mut Rng::with_seed(1)) {
        let found = identify(&text, None, plausible()).unwrap();
        assert_eq!((found.kind.name, found.id.time), (kind, Some(time.millis() as i64)), "{text}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn no_damage_to_one_character_of_a_ulid_gives_another_kind() {
    let rng = &mut Rng::with_seed(3);
    for round in 0..24 {
        let time = if round % 3 == 0 { at(rng.u64(..1 << 48)) } else { recent(rng) };
        let text = Ulid::new(time, rng.u128(..)).to_string();
        let text = if round % 2 == 0 { text } else { text.to_lowercase() };
        for index in 0..=Ulid::LEN {
            for typed in ["", "0", "v", "V", "U", "o", " ", "-", "_", ".", "\u{200b}", "К"] {
                for removed in [0, 1] {
                    let damaged =
                        [&text[..index], typed, text.get(index + removed..).unwrap_or("")].concat();
                    let kind = identify(&damaged, None, plausible())
                        .map_or("ulid", |found| found.kind.name);
                    assert_eq!(kind, "ulid", "{damaged}");
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_stray_sign_anywhere_in_a_ulid_is_found_and_repaired() {
    let rng = &mut Rng::with_seed(4);
    for index in 1..Ulid::LEN {
        let text = Ulid::new(recent(rng), rng.u128(..)).to_string();
        let damaged = format!("see {}.{} here", &text[..index], &text[index..]);
        let Err(Refusal::Damaged(damage)) = identify(&damaged, None, plausible()) else {
            panic!("{damaged}")
        };
        assert_eq!((damage.index, damage.suggestion), (Some(index), Some(text)));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn half_a_ulid_in_a_sentence_is_not_another_kind() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..100 {
        let text = format!("see {} here", &Ulid::new(recent(rng), rng.u128(..)).to_string()[..13]);
        assert!(identify(&text, None, plausible()).is_err(), "{text}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_table_fits_the_scanner() {
    assert!(KINDS.len() <= 16);
    let names = [ULID_ROW, UUID_ROW, BYTES_ROW, OBJECT_ID_ROW].map(|row| KINDS[row].name);
    assert_eq!(names, ["ulid", "uuid", "bytes", "objectid"]);
    assert!(KINDS.iter().flat_map(|kind| kind.lengths).all(|length| (10..64).contains(length)));
}
