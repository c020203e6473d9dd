use serde_json::json;
use ulid_wasm::Ulid;

use crate::jobs::{Outcome, request};
use crate::{A, V7, run};

const V4: &str = "550e8400-e29b-41d4-a716-446655440000";

fn audit(column: Option<&str>, lines: &[&str]) -> Outcome {
    run(&request(json!({ "audit": { "column": column } })), &lines.join("\n")).1
}

#[test]
fn lines_without_an_id_are_counted_and_broken_ones_named() {
    let cut = &A[..21];
    let long = "x ".repeat(3000);
    let Outcome { problems, summary, .. } =
        audit(None, &[&format!("id,name\r\n{A},a\r\n\r\n{cut},b\r\n{long}\n{long}{A}")]);
    assert_eq!(
        json!([problems.len(), problems[0]["line"], problems[0]["text"]]),
        json!([1, 4, cut])
    );
    assert_eq!(json!([summary["report"]["count"], summary["withoutId"]]), json!([2, 3]));
}

#[test]
fn a_uuid_that_lacks_a_digit_is_named() {
    for at in [0, 10, 35] {
        assert_eq!(audit(None, &[V7, &[&V7[..at], &V7[at + 1..]].concat()]).problems[0]["line"], 2);
    }
}

#[test]
fn a_uuid_of_the_far_future_is_counted_as_implausible() {
    assert_eq!(
        audit(None, &["ffffffff-ffff-7cc3-98c4-dc0c0c07398f"]).summary["report"]["implausible"],
        1
    );
}

#[test]
fn random_uuids_are_checked_for_repeats_but_never_dated() {
    for column in [None, Some("id")] {
        let report = &audit(column, &["id", V4, &V4.replace("55", "11"), V4]).summary["report"];
        let found =
            json!([report["count"], report["duplicates"], report["first"], report["outOfOrder"]]);
        assert_eq!(found, json!([3, 1, null, 0]));
    }
}

#[test]
fn the_same_bits_as_a_ulid_and_as_a_uuid_are_a_repeat() {
    let uuid = &A.parse::<Ulid>().unwrap().to_uuid().to_string();
    for pair in [[A, uuid], [uuid, A]] {
        let repeats = &audit(Some("id"), &["id", pair[0], pair[1]]).summary["report"]["examples"]["duplicates"];
        assert_eq!([&repeats[0][0]["id"], &repeats[0][1]["id"]], pair);
    }
}
