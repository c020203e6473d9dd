use serde_json::json;
use ulid_wasm::Ulid;

use crate::jobs::request;
use crate::{A, V7, run};

#[test]
fn matching_lines_keep_their_endings() {
    let mut grep =
        request(json!({ "grep": { "coloured": false, "numbered": true, "inverted": false } }));
    grep["query"]["to"] = json!(1_500_000_000_000_i64);
    let (lines, _) = run(&grep, &format!("a {A} {A}\r\n{V7}\r{A}\r\rnone\nlast {A}"));
    assert_eq!(lines, format!("1:a {A} {A}\r\n3:{A}\r6:last {A}\n"));
}

#[test]
fn an_annotation_colours_and_dates_each_id() {
    let (text, _) = run(
        &request(json!({ "annotate": { "local": true, "coloured": true } })),
        &format!("x={V7}-y"),
    );
    assert_eq!(text, format!("x=\x1b[1;35m{V7}\x1b[0m [2022-02-22T15:52:22.000-03:30]-y"));
}

#[test]
fn dates_are_spelt_as_in_javascript() {
    let (first, last) = (Ulid(31), Ulid(u128::MAX));
    let annotate = request(json!({ "annotate": { "local": false, "coloured": false } }));
    let (text, _) = run(&annotate, &format!("{first} {last}"));
    assert_eq!(
        text,
        format!("{first} [1970-01-01T00:00:00.000Z] {last} [+010889-08-02T05:31:50.655Z]")
    );
}

#[test]
fn a_histograms_weeks_start_on_monday() {
    const WEEK: u64 = 604_800_000;
    const MONDAY: u64 = 1_469_404_800_000;
    let ids = [MONDAY - 1, MONDAY, MONDAY + WEEK - 1]
        .map(|time| Ulid::from_parts(time, 31).unwrap().to_string());
    let histogram =
        request(json!({ "histogram": { "local": false, "interval": WEEK, "distinct": false } }));
    assert_eq!(
        run(&histogram, &ids.join(" ")).1.summary["intervals"],
        json!([[MONDAY - WEEK, 1], [MONDAY, 2]])
    );
}

#[test]
fn ids_that_overlap_are_annotated_however_the_input_is_cut() {
    let log = format!("{}Q{V7}\n", &A[..17]);
    let annotate = request(json!({ "annotate": { "local": false, "coloured": true } }));
    assert_eq!(run(&annotate, &log).0.matches("Z]").count(), 2);
}
