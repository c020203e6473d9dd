//! Seeded properties of the table of kinds.

use fastrand::Rng;
use ulid_wasm::tools::kinds::{KINDS, Memory, Plausible, Request, ULID_ROW, UUID_ROW};
use ulid_wasm::tools::{Finder, Refusal, Search, identify};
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
                let (time, memory, mut text) = (recent(rng), &mut Memory::default(), Vec::new());
                let random = &mut || Ok(rng.u128(..=Ulid::RANDOM_MAX));
                generator
                    .write(&mut Request { time, is_dated: true, memory, random }, &mut text)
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
fn every_hit_is_identified_the_same_way() {
    let rng = &mut Rng::with_seed(2);
    let mut words: Vec<_> = generated(rng).into_iter().map(|(text, ..)| text).collect();
    for _ in 0..20_000 {
        let alphabet =
            rng.choice(["0123456789abcdef", "0123456789ABCDEFGHJKMNPQRSTVWXYZ", "01acgxAV"]);
        let start = rng.choice(["", "0", "01", "0x", "c", "cl", "1A", "AV"]).unwrap();
        let rest = (0..rng.usize(8..33)).map(|_| rng.choice(alphabet.unwrap().as_bytes()).unwrap());
        words.push(start.chars().chain(rest.map(|&byte| char::from(byte))).collect());
    }
    let (search, mut hits) = (Search::new(u32::MAX, None, plausible(), false), 0);
    Finder::default().push(&search, (words.join(" ") + " ").as_bytes(), &mut |hit| {
        let found = identify(str::from_utf8(hit.text).unwrap(), None, plausible()).unwrap();
        assert_eq!((found.kind.name, found.id.time), (hit.kind().name, Some(hit.time)));
        hits += 1;
    });
    assert!(hits > 1500);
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
        assert_eq!((damage.index, damage.suggestion), (index, Some(text)));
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
    assert_eq!([KINDS[ULID_ROW].name, KINDS[UUID_ROW].name], ["ulid", "uuid"]);
    assert!(KINDS.iter().flat_map(|kind| kind.lengths).all(|length| (10..64).contains(length)));
}
