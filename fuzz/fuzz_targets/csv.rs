//! The jobs that read a column give the same result however the input is cut, and without a problem
//! they lose nothing. The first eight bytes are the sizes of the chunks.

#![no_main]

mod jobs;

use jobs::{everything, run};

const HEADERS: [&str; 4] = ["", "id\n", "name,id,note\r\n", "\u{feff}Title\n\"id\";note\n"];
const TO_ULID: &str =
    r#"{"convert":{"column":"id","format":{"spelling":"ulid","prefix":"","lowercase":false}}}"#;
const ANNOTATE: &str = r#"{"annotate":{"local":false,"coloured":false,"column":"id"}}"#;
const NO_PROBLEMS: &[u8] = b"[]";

/// What no spelling of an ID contains.
fn structure(file: &[u8]) -> Vec<u8> {
    file.iter().copied().filter(|byte| b",;\t\r\n\" ".contains(byte)).collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((sizes, rows)) = data.split_at_checked(8) else { return };
    let file = [HEADERS[usize::from(sizes[0]) % HEADERS.len()].as_bytes(), rows].concat();

    let (converted, problems) = run(&everything(), TO_ULID, &file, sizes);
    if problems == NO_PROBLEMS {
        assert_eq!(structure(&converted), structure(&file));
        assert_eq!(run(&everything(), TO_ULID, &converted, sizes).0, converted);
    }
    let (annotated, problems) = run(&everything(), ANNOTATE, &file, sizes);
    if problems == NO_PROBLEMS {
        // Cells past the header's width make way for the new column if they hold only white space.
        let mut written = annotated.iter();
        let mut kept =
            file.iter().filter(|byte| !byte.is_ascii_whitespace() && !b",;\"".contains(byte));
        assert!(kept.all(|byte| written.any(|other| other == byte)));
    }
    run(&everything(), r#"{"audit":{"column":"id"}}"#, &file, sizes);
});
