//! `inspect` and `inspectAll`. A request is the name of a reading or nothing, a line feed, and a text.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;
use ulid_scan::inspection::Inspection;
use ulid_scan::{Dates, plausible_at, write_json};
use ulid_wasm::internal::{Located, Mention, diagnosis, locate, locate_listed, mentions};
use ulid_wasm::tools::Refusal;
use ulid_wasm::tools::kinds::{Plausible, Reading, reading};
use wasm_bindgen::prelude::*;

use super::buffers::{Reply, respond};

/// Of `found` and `error`, it has one. Positions are in UTF-16 units.
#[derive(Serialize)]
struct Entry<'a> {
    index: usize,
    text: &'a str,
    found: Option<Inspection<'a>>,
    error: Option<Failure<'a>>,
}

#[derive(Default, Serialize)]
struct Failure<'a> {
    code: &'a str,
    message: String,
    reason: Option<&'a str>,
    index: Option<usize>,
    suggestion: Option<String>,
    text: Option<&'a str>,
}

/// The entry for the one ID of a text, which `is_listed` if it is an entry of a list.
#[wasm_bindgen]
pub fn inspect(is_listed: bool, now: f64) -> Reply {
    with_text(|text, reading, response| {
        let plausible = plausible_at(now as i64);
        let located =
            if is_listed { locate_listed(text, plausible) } else { locate(text, plausible) };
        write_entry(0, text, located, reading, plausible, response);
    })
}

/// A line with the entry for each ID of a text. The reading dates the kinds that have it.
#[wasm_bindgen(js_name = inspectAll)]
pub fn inspect_all(now: f64) -> Reply {
    with_text(|text, reading, response| {
        let plausible = plausible_at(now as i64);
        let mut counted = 0;
        let mut index = 0;
        for Mention { text: written, found } in mentions(text, plausible) {
            let start = written.as_ptr().addr() - text.as_ptr().addr();
            index += units(&text.as_bytes()[counted..start]);
            counted = start;
            let reading =
                reading.filter(|own| found.as_ref().is_ok_and(|located| located.kind().has(own)));
            write_entry(
                index,
                written,
                found.map_err(Refusal::Damaged),
                reading,
                plausible,
                response,
            );
            response.push(b'\n');
        }
    })
}

/// How many UTF-16 units some UTF-8 makes: one for each character, and two for one of four bytes.
fn units(text: &[u8]) -> usize {
    text.iter().map(|&byte| usize::from(byte >> 6 != 0b10) + usize::from(byte >= 0xF0)).sum()
}

fn with_text(write: impl FnOnce(&str, Option<Reading>, &mut Vec<u8>)) -> Reply {
    respond(|request, response| {
        let mut lines = request
            .splitn(2, |&byte| byte == b'\n')
            .map(|line| str::from_utf8(line).unwrap_or_default());
        let reading = lines.next().and_then(reading);
        let text = lines.next().unwrap_or_default();
        write(text, reading, response);
        Ok(())
    })
}

fn write_entry(
    index: usize,
    text: &str,
    located: Result<Located, Refusal>,
    reading: Option<Reading>,
    plausible: Plausible,
    out: &mut Vec<u8>,
) {
    let dates = &mut Dates::default();
    let entry = match located.and_then(|located| Inspection::of(located, reading, plausible, dates))
    {
        Ok(found) => Entry { index, text, found: Some(found), error: None },
        Err(refusal) => Entry { index, text, found: None, error: Some(failure(refusal, text)) },
    };
    write_json(&entry, out);
}

fn failure<'a>(refusal: Refusal<'a>, text: &str) -> Failure<'a> {
    let message = refusal.describe(text);
    match refusal {
        Refusal::Damaged(damage) => Failure {
            code: if damage.ulid_error.is_some() { "ULID_INVALID" } else { "UUID_INVALID" },
            message,
            reason: damage.ulid_error.map(|error| diagnosis(error).0),
            index: damage
                .index
                .map(|index| damage.text.chars().take(index).map(char::len_utf16).sum()),
            suggestion: damage.suggestion,
            text: Some(damage.text),
        },
        Refusal::WrongReading(_) => Failure { code: "ARG_INVALID", message, ..Failure::default() },
        _ => Failure { code: "ID_UNRECOGNIZED", message, ..Failure::default() },
    }
}
