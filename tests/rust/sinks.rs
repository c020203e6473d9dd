use ulid_wasm::tools::kinds::Plausible;
use ulid_wasm::tools::sinks::{
    Annotation, Dates, Histogram, LineAudit, MatchingLines, Pipeline, Sink,
};
use ulid_wasm::tools::{Auditor, Search};
use ulid_wasm::{Time, Ulid};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::A;

const V7: &str = "017f22e2-79b0-7cc3-98c4-dc0c0c07398f";

fn plausible() -> Plausible {
    Plausible::at(Time::new(1.8e12).unwrap())
}

/// What a sink writes for a log that comes in chunks of this size.
fn in_chunks<S: Sink>(log: &str, size: usize, mut sink: S) -> (String, S) {
    let mut pipeline = Pipeline::new(Search::new(u32::MAX, None, plausible(), false));
    let mut out = Vec::new();
    for chunk in log.as_bytes().chunks(size).map(Some).chain([None]) {
        pipeline.push(chunk, &mut sink, &mut out).unwrap();
    }
    (String::from_utf8(out).unwrap(), sink)
}

/// What a sink writes for a log, which must not depend on how the log is cut.
fn output<S: Sink>(log: &str, new_sink: impl Fn() -> S) -> (String, S) {
    let whole = in_chunks(log, log.len(), new_sink());
    for size in 1..70 {
        assert_eq!(in_chunks(log, size, new_sink()).0, whole.0, "in chunks of {size}");
    }
    whole
}

#[wasm_bindgen_test(unsupported = test)]
fn matching_lines_keep_their_endings() {
    let log = format!("a {A} {A}\r\n{V7}\r{A}\r\rnone\nlast {A}");
    let (lines, _) =
        output(&log, || MatchingLines::new(0..1_500_000_000_000, false, Some(Vec::new())));
    assert_eq!(lines, format!("1:a {A} {A}\r\n3:{A}\r6:last {A}\n"));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_annotation_colours_and_dates_each_id() {
    let (text, _) =
        output(&format!("x={V7}-y"), || Annotation::new(Dates::new(Some(|_| -210)), true));
    assert_eq!(text, format!("x=\x1b[1;35m{V7}\x1b[0m [2022-02-22T15:52:22.000-03:30]-y"));
}

#[wasm_bindgen_test(unsupported = test)]
fn dates_are_spelt_as_in_javascript() {
    let mut out = Vec::new();
    for time in [0, Time::MAX.millis() as i64] {
        Dates::new(None).write(time, &mut out);
    }
    assert_eq!(out, b"1970-01-01T00:00:00.000Z+010889-08-02T05:31:50.655Z");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_histograms_weeks_start_on_monday() {
    const WEEK: i64 = 604_800_000;
    const MONDAY: i64 = 1_469_404_800_000;
    let ids = [MONDAY - 1, MONDAY, MONDAY + WEEK - 1]
        .map(|time| Ulid::new(Time::from_millis(time as u64).unwrap(), 31));
    let log = ids.map(|id| id.to_string()).join(" ");
    for size in 1..log.len() {
        let (_, sink) = in_chunks(&log, size, Histogram::new(Dates::new(None), WEEK));
        assert_eq!(Vec::from_iter(sink.counts().clone()), [(MONDAY - WEEK, 1), (MONDAY, 2)]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_audit_counts_lines_without_an_id_and_names_broken_ones() {
    let (cut, long) = (&A[..21], "x ".repeat(3000));
    let log = format!("id,name\r\n{A},a\r\n\r\n{cut},b\r\n{long}\n{long}{A}");
    let (broken, sink) = output(&log, || LineAudit::new(Auditor::new(9), plausible()));
    assert_eq!(broken, format!("4\t{cut}\n"));
    assert_eq!((sink.auditor.report().count, sink.lines_without_id), (2, 3));
}
