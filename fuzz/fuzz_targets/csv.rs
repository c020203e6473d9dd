//! The jobs that read a column give the same result however the input is cut, and without a problem
//! they lose nothing. The first eight bytes are the sizes of the chunks.

#![no_main]

#[path = "../../crates/command/tests/jobs.rs"]
mod jobs;

use jobs::{request, run};
use serde_json::json;

const HEADERS: [&str; 4] = ["", "id\n", "name,id,note\r\n", "\u{feff}Title\n\"id\";note\n"];

/// What no spelling of an ID contains.
fn structure(file: &[u8]) -> Vec<u8> {
    file.iter().copied().filter(|byte| b",;|\t\r\n\" ".contains(byte)).collect()
}

/// Leaves out each separator and the white space after it: a blank cell past the header's width
/// makes way for a new column.
fn without_blank_cells(file: &[u8]) -> impl Iterator<Item = &u8> {
    let mut is_blank = false;
    file.iter().filter(move |&&byte| {
        let goes_on = is_blank && (byte.is_ascii_whitespace() || byte == b'"');
        is_blank = goes_on || b",;|\t".contains(&byte);
        !is_blank
    })
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((sizes, rows)) = data.split_at_checked(8) else { return };
    let file = [HEADERS[usize::from(sizes[0]) % HEADERS.len()].as_bytes(), rows].concat();

    let format = json!({ "spelling": "ulid", "prefix": "", "lowercase": false });
    let to_ulid = request(json!({ "convert": { "columns": ["id"], "format": format } }));
    let converted = run(&to_ulid, &file, [sizes]);
    if converted.problems.is_empty() {
        assert_eq!(structure(&converted.output), structure(&file));
        assert_eq!(run(&to_ulid, &converted.output, []).output, converted.output);
    }
    let annotate = json!({ "annotate": { "local": false, "coloured": false, "column": "id" } });
    let annotated = run(&request(annotate), &file, [sizes]);
    if annotated.problems.is_empty() {
        let mut written = annotated.output.iter();
        let mut kept = without_blank_cells(&file).filter(|byte| !b"\" ".contains(byte));
        assert!(kept.all(|byte| written.any(|other| other == byte)));
    }
    run(&request(json!({ "audit": { "column": "id" } })), &file, [sizes]);
});
