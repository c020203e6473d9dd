use ulid_wasm::internal::Encoder;
use ulid_wasm::{Case, Error, ParseError, Time, Ulid};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{A, at, id, values};

#[wasm_bindgen_test(unsupported = test)]
fn known_text_has_its_known_value() {
    assert_eq!(id(A), Ulid(0x01563e3a_b5d3_d676_4c61_efb99302bd5b));
    assert_eq!(id(A).time().millis(), 1_469_922_850_259);
    assert_eq!(Ulid(u128::MAX).to_string(), "7ZZZZZZZZZZZZZZZZZZZZZZZZZ");
}

#[wasm_bindgen_test(unsupported = test)]
fn values_survive_the_round_trip_and_sort_as_their_texts() {
    for (a, b) in values().map(Ulid).zip(values().skip(1).map(Ulid)) {
        for case in [Case::Upper, Case::Lower] {
            assert_eq!(Ulid::parse(&a.encode(case)), Ok(a));
            assert_eq!(a.encode(case).cmp(&b.encode(case)), a.cmp(&b));
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_byte_at_every_position_is_judged_rightly() {
    for index in 0..Ulid::LEN {
        for byte in 0..=u8::MAX {
            let mut text = A.as_bytes().to_vec();
            text[index] = byte;
            let expected = match byte.to_ascii_uppercase() {
                b'I' | b'L' | b'O' | b'U' => Err(ParseError::Character { index, byte }),
                b'8' | b'9' | b'A'..=b'Z' if index == 0 => Err(ParseError::Overflow),
                b'0'..=b'9' | b'A'..=b'Z' => Ok(text.to_ascii_uppercase()),
                _ => Err(ParseError::Character { index, byte }),
            };
            assert_eq!(Ulid::parse(&text).map(|id| id.encode(Case::Upper).to_vec()), expected);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_repair_is_offered_only_where_it_gives_an_id() {
    assert_eq!(Ulid::suggest(b"oLARZ3NDEK-TSV4RRFF-Q69G5FAV"), Some(id(A)));
    for hopeless in ["", &A[1..], &format!("{A}0"), &A.replace('V', "U"), &A.replace('0', "8")] {
        assert_eq!(Ulid::suggest(hopeless.as_bytes()), None, "{hopeless}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_run_equals_its_ids_written_one_by_one() {
    let encoder = Encoder::new(at(7), Case::Lower);
    for first in [0, 31, (1 << 40) - 50, (1 << 64) - 3, Ulid::RANDOM_MAX - 99] {
        let mut lines = [[0; 27]; 100];
        encoder.write_run(first, &mut lines);
        for (line, random) in lines.iter().zip(first..) {
            let text = Ulid::new(at(7), random).encode(Case::Lower);
            assert_eq!(line[..], [&text[..], b"\n"].concat());
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn times_are_checked_not_coerced() {
    assert_eq!(Time::new(281_474_976_710_655.0), Ok(Time::MAX));
    assert_eq!(Time::new(281_474_976_710_656.0), Err(Error::TimeTooLarge));
    assert_eq!(Time::new(-0.5), Err(Error::TimeNegative));
    assert_eq!(Time::new(1.5), Err(Error::TimeMalformed));
    assert_eq!(Time::new(f64::NAN), Err(Error::TimeMalformed));
}
