use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ulid_wasm::{Error, ParseError, SharedGenerator, Time, Ulid};
use uuid::Uuid;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{A, id, values};

#[wasm_bindgen_test(unsupported = test)]
fn conversions_are_lossless() {
    for id in values().map(Ulid::from) {
        assert_eq!(Ulid::from(Uuid::from(id)), id);
        assert_eq!(Ulid::from(<[u8; 16]>::from(id)), id);
        assert_eq!(id.to_string().parse(), Ok(id));
        assert_eq!(Ulid::from_parts(id.timestamp_ms(), id.random()), Ok(id));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn display_is_padded() {
    assert_eq!(
        format!("{:>28}|{:-<27}", id(A), Ulid::default()),
        format!("  {A}|{}-", "0".repeat(26))
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn an_error_from_a_str_counts_characters() {
    assert!(matches!(
        A.replacen('A', "А", 1).parse::<Ulid>(),
        Err(ParseError::Character { index: 2, .. })
    ));
    assert_eq!("ééé".parse::<Ulid>(), Err(ParseError::Length(3)));
}

#[wasm_bindgen_test(unsupported = test)]
fn parts_that_do_not_fit_are_refused() {
    assert_eq!(Ulid::from_parts(1 << 48, 0), Err(Error::TimeTooLarge));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_system_time_converts_both_ways() {
    let time = UNIX_EPOCH + Duration::from_millis(1_469_922_850_259);
    assert_eq!(SystemTime::from(id(A)), time);
    assert_eq!(Time::try_from(time + Duration::from_micros(999)), Ok(id(A).time()));
}

#[wasm_bindgen_test(unsupported = test)]
fn generated_ids_are_recent_and_differ() {
    let ids: std::collections::HashSet<_> = (0..5000).map(|_| Ulid::generate()).collect();
    assert_eq!(ids.len(), 5000);
    assert!(ids.iter().all(|id| id.timestamp_ms() > 1_700_000_000_000));
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn threads_that_share_a_generator_each_get_rising_unique_ids() {
    let generator = SharedGenerator::new();
    let make = || (0..5000).map(|_| generator.generate().unwrap()).collect::<Vec<_>>();
    let lists = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(make)).map(|thread| thread.join().unwrap())
    });
    assert!(lists.iter().all(|ids| ids.is_sorted()));
    assert_eq!(lists.iter().flatten().collect::<std::collections::HashSet<_>>().len(), 20_000);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_shared_generator_can_resume_after_an_id() {
    let last = Ulid::new(Time::MAX, 7);
    let resume = || SharedGenerator::with(ulid_wasm::Generator::after(last)).generate().unwrap();
    let (one, other) = (resume(), resume());
    assert!(last < one && last < other);
    assert_ne!(one, other);
}

#[cfg(feature = "serde")]
#[wasm_bindgen_test(unsupported = test)]
fn serde_uses_text_where_readable_and_bytes_elsewhere() {
    use serde_test::{Configure, Token, assert_tokens};
    assert_tokens(&id(A).readable(), &[Token::Str(A)]);
    assert_tokens(
        &Ulid(1).compact(),
        &[Token::Bytes(&[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1])],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn debug_prints_an_id_as_its_text() {
    assert_eq!(format!("{:?}", Some(crate::id(crate::A))), format!("Some({})", crate::A));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_new_generator_is_the_default_one() {
    assert_eq!(ulid_wasm::Generator::new(), ulid_wasm::Generator::default());
    assert_eq!(ulid_wasm::Generator::new().last, None);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_refusal_is_an_error_that_names_its_cause() {
    use ulid_wasm::tools::{identify, kinds::Plausible};
    let refusal = identify("see 01ARZ3NDEKTSV4RRFFQ69G5FAU", None, Plausible::at(Time::MAX));
    let error: Box<dyn std::error::Error> = refusal.unwrap_err().into();
    assert!(error.to_string().starts_with("Character 26 is not in the ULID alphabet"));
}

#[wasm_bindgen_test(unsupported = test)]
fn uuid7s_are_valid_and_rise_by_random_steps() {
    let uuids: Vec<_> = (0..5000).map(|_| ulid_wasm::uuid7()).collect();
    assert!(uuids.iter().all(|uuid| uuid.get_version_num() == 7));
    assert!(uuids.iter().all(|uuid| uuid.get_variant() == uuid::Variant::RFC4122));
    assert!(uuids.windows(2).all(|pair| pair[0].as_u128() + 1 < pair[1].as_u128()));
}
