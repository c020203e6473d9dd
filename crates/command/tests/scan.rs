use fastrand::Rng;
use serde_json::{Value, json};
use ulid_scan::plausible_at;
use ulid_wasm::tools::identify;

use crate::jobs::{NOW, in_chunks, request};
use crate::{A, V7, run};

fn scan() -> Value {
    request(json!({ "scan": { "local": false, "json": true, "showsKind": true } }))
}

fn hits(output: &[u8]) -> Vec<Value> {
    serde_json::Deserializer::from_slice(output).into_iter().map(Result::unwrap).collect()
}

#[test]
fn a_scan_finds_the_same_at_every_alignment_and_chunk_size() {
    for padding in 0..40 {
        let log = format!("{}{A}\nx{A} {A}0\n\n\x1b[1;32m{A} %2F{A} ", "\n".repeat(padding));
        let lines: Vec<_> =
            hits(&run(&scan(), &log).1.output).iter().map(|hit| hit["line"].clone()).collect();
        assert_eq!(lines, [1, 4, 4].map(|line| line + padding));
    }
}

#[test]
fn a_uuid_may_follow_any_letter_but_a_hex_digit() {
    assert_eq!(hits(&run(&scan(), &format!("0931Z{V7} 0931f{V7}")).1.output).len(), 1);
}

#[test]
fn every_hit_is_identified_the_same_way() {
    let rng = &mut Rng::with_seed(2);
    let mut log = String::new();
    for _ in 0..30_000 {
        let alphabet =
            rng.choice(["0123456789abcdef", "0123456789ABCDEFGHJKMNPQRSTVWXYZ", "01acgxAV"]);
        log += rng.choice([" ", " 0", " 01", " 0x", " c", " cl", " 1A", " AV"]).unwrap();
        log.extend(
            (0..rng.usize(8..33))
                .map(|_| char::from(*rng.choice(alphabet.unwrap().as_bytes()).unwrap())),
        );
    }
    let hits = hits(&in_chunks(&scan(), log.as_bytes(), std::iter::empty()).output);
    assert!(hits.len() > 500);
    for hit in hits {
        let found = identify(hit["id"].as_str().unwrap(), None, plausible_at(NOW)).unwrap();
        assert_eq!(
            (Some(found.kind.name), found.id.time),
            (hit["kind"].as_str(), hit["time"].as_i64())
        );
    }
}

#[test]
fn a_listed_id_is_found_at_every_alignment_and_chunk_size() {
    let mut request = scan();
    request["query"]["ids"] = json!([A, "175928847299117063"]);
    for padding in 0..30 {
        let spellings = "AVY+OrXT1nZMYe+5kwK9Ww==\r\n1759288472991170630 175928847299117063\rAVY-OrXT1nZMYe-5kwK9Ww";
        let log = format!("{}usr{A}\n{spellings}", " ".repeat(padding));
        let lines: Vec<_> =
            hits(&run(&request, &log).1.output).iter().map(|hit| hit["line"].clone()).collect();
        assert_eq!(lines, [1, 2, 3, 4]);
    }
}
