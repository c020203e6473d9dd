//! Every log job gives the same result however its input is cut. A scan finds every plain ULID, and
//! only what `identify` reads the same way. The first eight bytes are the sizes of the chunks.

#![no_main]

mod jobs;

use jobs::{everything, plausible, run};
use ulid_wasm::Ulid;
use ulid_wasm::tools::identify;
use ulid_wasm::tools::job::Selection;
use ulid_wasm::tools::kinds::reading;

const SCAN: &str = r#"{"scan":{"local":false,"json":false,"showsKind":true,"file":""}}"#;
const OTHER_JOBS: [&str; 5] = [
    r#"{"grep":{"coloured":false,"inverted":false,"numbering":""}}"#,
    r#"{"grep":{"coloured":false,"inverted":true}}"#,
    r#"{"annotate":{"local":false,"coloured":false}}"#,
    r#"{"histogram":{"local":false,"interval":60000,"distinct":true}}"#,
    r#"{"audit":{}}"#,
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((sizes, log)) = data.split_at_checked(8) else { return };
    let narrowed = Selection {
        prefix: (sizes[0] % 2 == 1).then(|| "order".into()),
        field: (sizes[1] % 2 == 1).then(|| "id".into()),
        ..everything()
    };
    run(&narrowed, OTHER_JOBS[usize::from(sizes[2]) % OTHER_JOBS.len()], log, sizes);

    let hits = String::from_utf8(run(&everything(), SCAN, log, sizes).0).unwrap();
    let hits: Vec<Vec<_>> = hits.lines().map(|hit| hit.split('\t').collect()).collect();
    for hit in &hits {
        let [text, _, _, kind] = hit[..] else { panic!("{hit:?}") };
        let discord = reading("discord").filter(|_| kind == "snowflake");
        assert_eq!(identify(text, discord, plausible()).unwrap().kind.name, kind);
    }
    // After a space, no escape can take the start of a word.
    let log = String::from_utf8_lossy(log).replace("\r\n", "\n");
    for (text, line) in log.split(['\r', '\n']).zip(1..) {
        for word in text.split(' ').filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit())) {
            let time = Ulid::parse(word.as_bytes()).map(Ulid::timestamp_ms);
            if time.is_ok_and(|time| plausible().contains(time as i64)) {
                assert!(hits.iter().any(|hit| hit[0] == word && hit[2] == line.to_string()));
            }
        }
    }
});
