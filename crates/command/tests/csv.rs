use serde_json::{Value, json};
use ulid_command::Command;
use ulid_wasm::Ulid;

use crate::jobs::{HOST, request};
use crate::{A, run};

const HEX: &str = "01563e3ab5d3d6764c61efb99302bd5b";

fn to_hex() -> Value {
    let format = json!({ "spelling": "hex", "prefix": "", "lowercase": false });
    request(json!({ "convert": { "columns": ["id"], "format": format } }))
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
    let backfill = request(
        json!({ "backfill": { "column": "at", "newColumn": "id", "local": false, "format": format } }),
    );
    let (output, _) = run(&backfill, "at\nnoon\nnever\n2016-07-30 23:54:10.259\n");
    let ids = output.lines().skip(1).map(|row| row.split_once(',').unwrap().1.parse().ok());
    let times: Vec<_> = ids.map(|id| id.map(Ulid::timestamp_ms)).collect();
    assert_eq!(times, [Some(150_000), None, Some(1_469_922_850_259)]);
}

#[test]
fn a_row_is_written_as_soon_as_it_has_come() {
    for (header, row) in [("id\n", format!("{A}\n")), ("n,id\r\n", format!("1,{A}\r\n"))] {
        let mut job = Command::open(to_hex().to_string().as_bytes(), HOST).unwrap();
        let mut output = Vec::new();
        for chunk in [header, &row, &row[..9], &row[9..]] {
            job.feed(Some(chunk.as_bytes()), &mut output);
        }
        assert_eq!(output, [header, &row, &row].concat().replace(A, HEX).as_bytes());
    }
}
