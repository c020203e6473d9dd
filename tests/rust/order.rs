use ulid_wasm::internal::next_uuid7;
use ulid_wasm::{Error, Generator, OnOverflow, Step, Ulid};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::at;

const MAX: u128 = Ulid::RANDOM_MAX;

#[wasm_bindgen_test(unsupported = test)]
fn the_order_table_holds_under_a_scripted_clock() {
    let no_randomness = Err(Error::NoRandomness);
    let script = [
        ("the first call", 5, Ok(100), Ok((5, 100))),
        ("the same millisecond", 5, no_randomness, Ok((5, 101))),
        ("the clock stepped back", 2, no_randomness, Ok((5, 102))),
        ("a failing source", 6, no_randomness, Err(Error::NoRandomness)),
        ("after a failure", 5, no_randomness, Ok((5, 103))),
        ("a later millisecond", 7, Ok(u64::MAX.into()), Ok((7, u64::MAX.into()))),
        ("a carry past 64 bits", 7, no_randomness, Ok((7, 1 << 64))),
        ("near the end", 8, Ok(MAX - 1), Ok((8, MAX - 1))),
        ("the last of a millisecond", 8, no_randomness, Ok((8, MAX))),
        ("exhausted", 8, Ok(1), Err(Error::Exhausted)),
        ("still exhausted", 3, Ok(1), Err(Error::Exhausted)),
        ("the next millisecond", 9, Ok(1), Ok((9, 1))),
    ];
    let mut generator = Generator::NEW;
    for (situation, clock, draw, expected) in script {
        let expected = expected.map(|(time, random)| Ulid::new(at(time), random));
        assert_eq!(generator.next(at(clock), &mut || draw), expected, "{situation}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_batch_is_reserved_whole_or_not_at_all() {
    let before = Generator::after(Ulid::new(at(1), MAX - 10));
    let mut generator = before;
    assert_eq!(generator.reserve(at(1), 10, &mut || Ok(0)), Err(Error::Exhausted));
    assert_eq!(generator, before);
    assert_eq!(generator.reserve(at(1), 9, &mut || Ok(0)), Ok(Ulid::new(at(1), MAX - 9)));
    assert_eq!(generator.last, Some(Ulid::new(at(1), MAX)));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_random_step_is_from_1_to_2_to_the_48() {
    let mut generator = Generator { step: Step::Random, ..Generator::after(Ulid(0)) };
    assert_eq!(generator.next(at(0), &mut || Ok(0)), Ok(Ulid(1)));
    assert_eq!(generator.next(at(0), &mut || Ok(MAX)), Ok(Ulid(1 + (1 << 48))));
}

#[wasm_bindgen_test(unsupported = test)]
fn fresh_bits_on_overflow_stay_in_the_millisecond() {
    let exhausted = Generator::after(Ulid::new(at(9), MAX));
    let mut generator = Generator { on_overflow: OnOverflow::Fresh, ..exhausted };
    assert_eq!(generator.next(at(4), &mut || Ok(42)), Ok(Ulid::new(at(9), 42)));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_largest_random_steps_do_not_use_up_the_last_room() {
    let nearly_full = Generator::after(Ulid::new(at(9), MAX - (1 << 40)));
    let mut generator = Generator { step: Step::Random, ..nearly_full };
    assert!((0..100_000).all(|_| generator.next(at(0), &mut || Ok(MAX)).is_ok()));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_uuid7_carries_past_its_variant_and_runs_out_at_its_version() {
    let after = |last| next_uuid7(&mut Generator::after(Ulid(last)), at(0), &mut || Ok(0));
    assert_eq!(after(0x7000_bfff_ffff_ffff_ffff), Ok(Ulid(0x7001_8000_0000_0000_0000)));
    assert_eq!(after(0x7fff_bfff_ffff_ffff_ffff), Err(Error::Exhausted));
}
