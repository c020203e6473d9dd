//! Every log job gives the same result however its input is cut. A scan finds every plain ULID, and
//! only what `identify` reads the same way. The first eight bytes are the sizes of the chunks.

#![no_main]

#[path = "../../crates/command/tests/jobs.rs"]
mod jobs;

use jobs::{NOW, request, run};
use serde_json::json;
use ulid_scan::plausible_at;
use ulid_wasm::Ulid;
use ulid_wasm::tools::identify;
use ulid_wasm::tools::kinds::reading;

const LISTED: [&str; 2] = ["01ARZ3NDEKTSV4RRFFQ69G5FAV", "175928847299117063"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((sizes, log)) = data.split_at_checked(8) else { return };
    let is_set = |index: usize| sizes[index] % 2 == 1;
    let mut narrowed = request(match sizes[2] % 4 {
        0 => {
            json!({ "grep": { "coloured": false, "numbered": is_set(3), "inverted": is_set(4), "context": is_set(5).then_some([sizes[6] % 3, sizes[7] % 3]) } })
        }
        1 => json!({ "annotate": { "local": false, "coloured": false } }),
        2 => json!({ "histogram": { "local": false, "interval": 60000, "distinct": true } }),
        _ => json!({ "audit": {} }),
    });
    narrowed["query"]["prefixes"] = json!(is_set(0).then_some("order").as_slice());
    narrowed["query"]["fields"] = json!(is_set(1).then_some("id").as_slice());
    narrowed["query"]["ids"] = json!((sizes[2] > 127).then_some(LISTED));
    run(&narrowed, log, [sizes]);

    let mut scan = request(json!({ "scan": { "local": false, "json": false, "showsKind": true } }));
    scan["query"]["reading"] = "discord".into();
    let hits = String::from_utf8(run(&scan, log, [sizes]).output).unwrap();
    let hits: Vec<Vec<_>> = hits.lines().map(|hit| hit.split('\t').collect()).collect();
    for hit in &hits {
        let [text, _, _, kind] = hit[..] else { panic!("{hit:?}") };
        let discord = reading("discord").filter(|_| kind == "snowflake");
        let own = identify(text, discord, plausible_at(NOW)).unwrap().kind.name;
        // Beside stored ULIDs, a UUID may be taken for one.
        assert!(own == kind || (own, kind) == ("uuid", "bytes"), "{hit:?}");
    }
    // After a space, no escape can take the start of a word.
    let log = String::from_utf8_lossy(log).replace("\r\n", "\n");
    for (text, line) in log.split(['\r', '\n']).zip(1..) {
        for word in text.split(' ').filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit())) {
            let time = Ulid::parse(word.as_bytes()).map(Ulid::timestamp_ms);
            if time.is_ok_and(|time| plausible_at(NOW).contains(time as i64)) {
                assert!(hits.iter().any(|hit| hit[0] == word && hit[2] == line.to_string()));
            }
        }
    }
});
