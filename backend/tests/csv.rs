use serde_json::{Value, json};
use ulid_npm_backend::job::Job;
use ulid_wasm::Ulid;

use crate::jobs::request;
use crate::{A, run};

const HEX: &str = "01563e3ab5d3d6764c61efb99302bd5b";

fn to_hex() -> Value {
    let format = json!({ "spelling": "hex", "prefix": "", "lowercase": false });
    request(json!({ "convert": { "column": "id", "format": format } }))
}

/// A file whose rows go on past the part that is held to find the header.
fn long(rows: &str) -> String {
    format!("note;id\r\n{};\r\n{rows}", "x".repeat(260 * 1024))
}

#[test]
fn converting_changes_its_column_and_no_other_byte() {
    let file =
        format!("\u{feff}Title\r\n\r\nnote;\"ID\"\r\n\"a;\r\n\"\"b\"\"\"; \"{A}\"\r\n;\r\nc;{A}");
    let (output, outcome) = run(&to_hex(), &file);
    assert_eq!((output, outcome.problems.len()), (file.replace(A, HEX), 0));
}

#[test]
fn rows_may_be_cut_anywhere() {
    let file = long(&format!("\"a\r\nb\";{A}\r\nc;\"{A}\"\r\n"));
    let outcome = crate::jobs::run(&to_hex(), file.as_bytes(), [&[1][..], &[7]]);
    assert_eq!(outcome.output, file.replace(A, HEX).as_bytes());
}

#[test]
fn a_bad_cell_is_kept_and_named_by_its_line() {
    let file = "id,note\n,\"two\nlines\"\nnope,x\n";
    let (output, outcome) = run(&to_hex(), file);
    assert_eq!((&*output, &outcome.problems[0]["line"]), (file, &json!(4)));
}

#[test]
fn a_backfill_gives_each_row_an_id_of_its_time() {
    let format = json!({ "spelling": "ulid", "prefix": "", "lowercase": false });
    let backfill =
        request(json!({ "backfill": { "column": "at", "newColumn": "id", "format": format } }));
    let mut job = Job::open(backfill.to_string().as_bytes(), |_| 0).unwrap();
    job.feed(Some(b"at\nnoon\nnever\n"), &mut Vec::new());
    job.feed(None, &mut Vec::new());
    let (times, mut out) = ([150_000.0, f64::NAN].map(f64::to_le_bytes), Vec::new());
    job.supply_times(times.as_flattened(), &mut || Ok(7), &mut out).unwrap();
    let id = Ulid::parse(&out["at,id\nnoon,".len()..][..Ulid::LEN]).unwrap();
    assert_eq!(
        (id.timestamp_ms(), &*out),
        (150_000, format!("at,id\nnoon,{id}\nnever,\n").as_bytes())
    );
}
