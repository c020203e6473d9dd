use ulid_wasm::tools::{Auditor, Full, Kind, Maker, OtherKind, Scanner, Sighting, inspect};
use ulid_wasm::{Time, Ulid};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{A, values};

#[wasm_bindgen_test(unsupported = test)]
fn the_scanner_finds_the_same_at_every_alignment_and_chunk_size() {
    for padding in 0..40 {
        let log = format!("{}{A}\nx{A} {A}0\n\n\x1b[1;32m{A} %2F{A} ", "\n".repeat(padding));
        for size in 1..70 {
            let (mut scanner, mut lines) = (Scanner::default(), Vec::new());
            for chunk in log.as_bytes().chunks(size) {
                scanner.push(chunk, |hit| lines.push(hit.line - padding as u64));
            }
            assert_eq!(lines, [1, 4, 4]);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_full_auditor_refuses_and_keeps_its_report() {
    let sighting = Sighting::new(A.as_bytes().try_into().unwrap(), 0).unwrap();
    let mut auditor = Auditor::new(2);
    assert_eq!([(); 3].map(|()| auditor.push(sighting)), [Ok(()), Ok(()), Err(Full)]);
    assert_eq!((auditor.report().count, auditor.report().duplicates.count), (2, 1));
}

#[wasm_bindgen_test(unsupported = test)]
fn what_is_made_is_recognized_with_its_time() {
    let now = Time::new(1_791_795_600_000.0).unwrap();
    let mut bits = values().map(|value| value & Ulid::RANDOM_MAX);
    for (made, kind) in [
        (OtherKind::Uuid1, Kind::Uuid(1)),
        (OtherKind::Uuid7, Kind::Uuid(7)),
        (OtherKind::Ksuid, Kind::Ksuid),
        (OtherKind::ObjectId, Kind::ObjectId),
    ] {
        let (mut maker, mut text) = (Maker::NEW, Vec::new());
        maker.write(made, now, &mut || Ok(bits.next().unwrap()), &mut text).unwrap();
        let found = inspect(str::from_utf8(&text).unwrap(), now).unwrap();
        assert_eq!((found.kind, found.time), (kind, Some(1_791_795_600_000)));
    }
}
